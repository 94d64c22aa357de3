#pragma once

#include <QPen>
#include <QWidget>

namespace enthalpia::app {

/// Names a chart's curves. Unlike QLegend it wraps instead of cutting names short, and takes them as plain text.
class Legend : public QWidget {
public:
    Legend();

    using Entries = std::vector<std::pair<QString, QPen>>;

    void setEntries(Entries entries);

    /// As it would look at that width, from the painter's origin.
    void paint(QPainter& painter, int width) const;

    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {200, heightForWidth(width())}; }

private:
    void paintEvent(QPaintEvent* event) override;
    std::vector<QRect> places(int width) const;

    Entries m_entries;
};

} // namespace enthalpia::app
