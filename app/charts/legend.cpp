#include "app/charts/legend.h"

#include "app/render/palette.h"

#include <QPainter>

namespace enthalpia::app {
namespace {

constexpr int sampleWidth = 22;
constexpr int textStart = sampleWidth + 6;

} // namespace

Legend::Legend()
{
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFont(labelFont(12));
}

void Legend::setEntries(Entries entries)
{
    if (entries != m_entries) {
        m_entries = std::move(entries);
        updateGeometry();
        update();
    }
}

std::vector<QRect> Legend::places(int width) const
{
    std::vector<QRect> result;
    for (const auto& [name, pen] : m_entries) {
        const QRect room(0, 0, std::max(width - textStart, 1), 0);
        QRect place({}, fontMetrics().boundingRect(room, Qt::TextWordWrap, name).size() + QSize(textStart + 1, 0));
        if (!result.empty()) {
            place.moveTopLeft(result.back().topRight() + QPoint(14, 0));
            if (place.right() > width || std::max(place.height(), result.back().height()) > fontMetrics().height()) {
                place.moveTopLeft({0, result.back().bottom() + 2});
            }
        }
        result.push_back(place);
    }
    return result;
}

int Legend::heightForWidth(int width) const
{
    return m_entries.empty() ? 0 : places(width).back().bottom() + 1;
}

void Legend::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paint(painter, width());
}

void Legend::paint(QPainter& painter, int width) const
{
    painter.setFont(font());
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QRect> boxes = places(width);
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const QPoint start = boxes[i].topLeft() + QPoint(1, fontMetrics().height() / 2 + 1);
        painter.setPen(m_entries[i].second);
        painter.drawLine(start, start + QPoint(sampleWidth, 0));
        painter.setPen(app::palette::ink);
        painter.drawText(boxes[i].adjusted(textStart, 0, 0, 0), Qt::TextWordWrap, m_entries[i].first);
    }
}

} // namespace enthalpia::app
