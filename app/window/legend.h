#pragma once

#include <QPen>
#include <QWidget>

namespace enthalpia::app {

/// Names a chart's curves. Unlike QLegend it wraps instead of cutting names short, and takes them as plain text.
class Legend : public QWidget {
public:
    Legend();

    void add(const QString& name, const QPen& pen);
    void setPen(std::size_t index, const QPen& pen);

    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {200, heightForWidth(width())}; }

private:
    void paintEvent(QPaintEvent* event) override;
    std::vector<QRect> places(int width) const;

    std::vector<std::pair<QString, QPen>> m_entries;
};

} // namespace enthalpia::app
