#include "app/canvas/pictures.h"

#include "app/render/captions.h"
#include "app/render/symbols.h"

#include <QPainter>
#include <QPicture>

namespace enthalpia::app {
namespace {

/// To a tenth of a millimetre, and off the round numbers at which things tend to lie.
std::pair<long, long> placeOf(Vec2 point)
{
    return {std::lround(point.x * 1e4 + 0.123), std::lround(point.y * 1e4 + 0.123)};
}

} // namespace

void Pictures::show(std::shared_ptr<const Frame> frame, const View& view)
{
    constexpr std::size_t mostBoxes = 2000;
    if (view.scale != m_view.scale || view.canvas != m_view.canvas || m_symbolBoxes.size() > mostBoxes) {
        m_symbolBoxes.clear();
    }
    m_frame = std::move(frame);
    m_view = view;
    m_indexed = false;
}

std::optional<editor::Bounds> Pictures::at(Vec2 anchor)
{
    if (!std::exchange(m_indexed, true)) {
        index();
    }
    const auto found = m_things.find(placeOf(anchor));
    if (found == m_things.end()) {
        return std::nullopt;
    }
    const auto* symbol = std::get_if<const Symbol*>(&found->second);
    const QRectF box = symbol ? boxOf(**symbol).translated(m_view.map(anchor)) : std::get<QRectF>(found->second);
    if (box.isEmpty()) {
        return std::nullopt;
    }
    return editor::Bounds{m_view.unmap(box.bottomLeft()), m_view.unmap(box.topRight())};
}

void Pictures::index()
{
    m_things.clear();
    for (const Layer& layer : m_frame->layers) {
        if (const auto* symbols = std::get_if<std::vector<Symbol>>(&layer.content)) {
            for (const Symbol& symbol : *symbols) {
                m_things[placeOf(symbol.centre)] = &symbol;
            }
        } else if (const auto* captions = std::get_if<std::vector<Caption>>(&layer.content)) {
            const std::vector<QRectF> boxes = placeCaptions(m_view, *captions);
            for (std::size_t i = 0; i < boxes.size(); ++i) {
                m_things[placeOf((*captions)[i].centre)] = boxes[i];
            }
        }
    }
}

// The symbol is drawn into a recording, which knows its bounds. So no list of sizes has to be kept up.
QRectF Pictures::boxOf(const Symbol& symbol)
{
    constexpr double highAboveBench = 200.0; // px
    const long height = std::lround(std::min(symbol.centre.y * m_view.scale, highAboveBench));
    const auto [entry, isNew] =
        m_symbolBoxes.try_emplace({symbol.look, symbol.size.x, symbol.size.y, symbol.angle, height});
    if (isNew) {
        const QPointF middle = m_view.visible().center();
        View centred = m_view;
        centred.origin += middle - m_view.map(symbol.centre);
        QPicture recording;
        QPainter painter(&recording);
        drawSymbols(painter, centred, {symbol});
        painter.end();
        entry->second = QRectF(recording.boundingRect()).translated(-middle);
    }
    return entry->second;
}

} // namespace enthalpia::app
