#include "simcore/lab/instruments/diagram.h"

#include "simcore/lab/world.h"
#include "simcore/model/axes.h"

namespace enthalpia::lab {

Vec2 Drawing::placeOf(Vec2 values) const
{
    const Plot& plot = plots.back();
    return plot.position + Vec2{plot.size.x * std::clamp(shareOf(plot.x, values.x), 0.0, 1.0),
                                plot.size.y * std::clamp(shareOf(plot.y, values.y), 0.0, 1.0)};
}

void Drawing::addCurve(const std::vector<Vec2>& values, Figure look)
{
    for (const Vec2 pair : values) {
        look.points.push_back(placeOf(pair));
    }
    lines.push_back(std::move(look));
}

void Drawing::addKey(Text name, Colour colour)
{
    plots.back().series.push_back({Plot::Series::Look::Curve, colour, name, {}});
}

void Drawing::addMark(Vec2 values, int number)
{
    marks.push_back({number == 0 ? "mark" : "mark " + std::to_string(number), placeOf(values)});
}

void Diagram::drawInto(Drawing& drawing) const
{
    if (item().flag("backdrop")) {
        drawing.backdrops.push_back(
            {.points = {corner(), corner() + Vec2{size().x, 0.0}, corner() + size(), corner() + Vec2{0.0, size().y}},
             .line = Drawing::grey,
             .fill = 0xFFF7F9FA});
    }
    if (!item().label.empty()) {
        const Vec2 top = corner() + Vec2{0.5 * size().x, 0.95 * size().y};
        drawing.captions.push_back({top, top, item().label});
    }
    fill(drawing);
}

void Diagram::addPlot(Drawing& drawing, const Plot::Axis& x, const Plot::Axis& y) const
{
    // Texts keep their size on the screen, where the whole scene is about a thousand pixels wide or 600 high.
    const double pixel = std::max(world().setting.size.x / 1000.0, world().setting.size.y / 600.0);
    const Vec2 before{std::min(68.0 * pixel, 0.3 * size().x), std::min(46.0 * pixel, 0.3 * size().y)};
    const Vec2 after{0.05 * size().x, (item().label.empty() ? 0.05 : 0.1) * size().y};
    drawing.plots.push_back({.position = corner() + before, .size = size() - before - after, .x = x, .y = y});
}

const Part* Diagram::subject(std::string_view key) const
{
    if (!item().word(key).empty()) {
        return world().findPart(item().word(key));
    }
    const std::vector<const Item*> candidates = world().scene.itemsOf(item().property(key).targets.front());
    return candidates.empty() ? nullptr : world().findPart(candidates.front()->id);
}

ItemKind diagramKind(std::string key, Text label, Text help, std::vector<Property> properties,
                     std::vector<ChannelKind> channels)
{
    using namespace property;
    properties.insert(properties.begin(),
                      {live(point("position", SIM_TEXT("Parts", "Bottom left corner"))),
                       live(number("width", SIM_TEXT("Parts", "Width"), Quantity::Length, 0.3, 0.002, 100.0)
                                .withHelp(SIM_TEXT("Parts", "From left to right."))),
                       live(number("height", SIM_TEXT("Parts", "Height"), Quantity::Length, 0.22, 0.002, 100.0)
                                .withHelp(SIM_TEXT("Parts", "From bottom to top.")))});
    properties.push_back(advanced(live(flag("backdrop", SIM_TEXT("Parts", "Backdrop"), true)
                                           .withHelp(SIM_TEXT("Parts", "It hides what lies behind the diagram.")))));
    return {std::move(key), label, help, Shelf::Instruments, std::move(properties), std::move(channels)};
}

void drawDiagrams(const World& world, Frame& frame)
{
    std::optional<Drawing> drawing;
    for (const auto& part : world.parts) {
        if (const auto* diagram = dynamic_cast<const Diagram*>(part.get())) {
            diagram->drawInto(drawing ? *drawing : drawing.emplace());
        }
    }
    if (drawing) {
        frame.layers.push_back({"diagram backdrops", std::move(drawing->backdrops)});
        frame.layers.push_back({"diagram plots", std::move(drawing->plots)});
        frame.layers.push_back({"diagram lines", std::move(drawing->lines)});
        frame.layers.push_back({"diagram marks", std::move(drawing->marks)});
        frame.layers.push_back({"diagram captions", std::move(drawing->captions)});
    }
}

} // namespace enthalpia::lab
