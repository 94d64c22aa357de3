#include "app/render/renderer.h"

#include "app/render/captions.h"
#include "app/render/dots.h"
#include "app/render/field.h"
#include "app/render/pipes.h"
#include "app/render/symbols.h"

#include <QPainter>

namespace enthalpia::app {
namespace {

template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

void drawRoom(QPainter& painter, const View& view)
{
    const double width = view.canvas.width();
    const double top = view.origin.y();
    painter.fillRect(QRectF(0.0, 0.0, width, top), palette::background);
    painter.fillRect(QRectF(0.0, top, width, view.canvas.height() - top), palette::bench);
    painter.fillRect(QRectF(0.0, top, width, 5.0), palette::bench.darker(112));
    painter.fillRect(QRectF(0.0, top, width, 1.0), palette::bench.darker(145));
}

bool showsTemperatures(const Layer& layer)
{
    const auto* pipes = std::get_if<std::vector<PipeShape>>(&layer.content);
    const auto* field = std::get_if<FieldLayer>(&layer.content);
    return (pipes && !pipes->empty()) || (field && !field->temperatures.empty());
}

} // namespace

void Renderer::draw(QPainter& painter, const Frame& frame, QSizeF canvas)
{
    const View view = View::fitting(frame.size, canvas);
    const TemperatureScale scale(frame);
    painter.save();
    drawRoom(painter, view);
    painter.setRenderHint(QPainter::Antialiasing);
    if (std::ranges::any_of(frame.layers, showsTemperatures)) {
        drawLegend(painter, view, scale);
    }
    for (std::size_t index = 0; index < frame.layers.size(); ++index) {
        const Overloaded drawLayer{
            [&](const FieldLayer& field) { drawField(painter, view, scale, field); },
            [&](const LiquidLayer& liquid) { m_liquids[index].draw(painter, view, frame.size, liquid); },
            [&](const std::vector<Dot>& dots) { drawDots(painter, view, dots); },
            [&](const std::vector<WallShape>& walls) { m_walls[index].draw(painter, view, walls); },
            [&](const std::vector<PipeShape>& pipes) { drawPipes(painter, view, scale, pipes); },
            [&](const std::vector<Symbol>& symbols) { drawSymbols(painter, view, symbols); },
            [&](const std::vector<Wire>& wires) { drawWires(painter, view, wires); },
            [&](const std::vector<Caption>& captions) { drawCaptions(painter, view, m_curves, captions); },
        };
        std::visit(drawLayer, frame.layers[index].content);
    }
    painter.restore();
}

} // namespace enthalpia::app
