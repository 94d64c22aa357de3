#include "editor/tools/placing_tool.h"

#include "editor/tools/readings.h"

namespace enthalpia::editor {

void PlacingTool::drag()
{
    stage().preview([this](Scene& scene) { addTo(scene); });
}

void PlacingTool::release()
{
    stage().add(m_offer->label, [this](Scene& scene) { return addTo(scene); });
    stage().toolIsDone = true;
}

std::string PlacingTool::addPart(Scene& scene, const Values& values) const
{
    Item item = m_offer->options;
    for (const auto& [key, value] : values) {
        item.set(key, value);
    }
    std::string id = addItem(scene, std::move(item));
    if (trait::isInstrument(*m_offer->options.kind)) {
        showReading(scene, stage(), id);
    }
    return id;
}

Seat seatOn(const Stage& stage, const Contour& pipe, Vec2 place)
{
    const Path path(pipe.outline);
    double distance = path.distanceClosestTo(place);
    if (std::min(distance, path.length() - distance) < stage.pixels(snapReach)) {
        distance = distance < 0.5 * path.length() ? 0.0 : path.length();
    }
    const double share = path.length() > 0.0 ? std::round(1e4 * distance / path.length()) / 1e4 : 0.0;
    return {&pipe, stage.inside(path.pointAt(distance)), share};
}

std::optional<Seat> seatAt(const Stage& stage, Vec2 place)
{
    const Contour* pipe = pickPipe(stage, place);
    return pipe ? std::optional(seatOn(stage, *pipe, place)) : std::nullopt;
}

} // namespace enthalpia::editor
