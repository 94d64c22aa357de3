#include "editor/tools/line_tool.h"

namespace enthalpia::editor {

LineTool::LineTool(Stage& stage, const Offer& offer)
    : Tool(stage), m_offer(&offer), m_pipe(isPipe(*offer.options.kind, stage.registry()))
{
}

void LineTool::mark(Marks& marks) const
{
    const plane::Line drawn = line();
    const Snap end = here();
    if (isLongEnough(drawn)) {
        marks.push_back({Mark::Look::Ghost, drawn});
        marks.push_back({Mark::Look::Tag, {end.place}, tag(drawn)});
    }
    end.mark(marks);
}

QString LineTool::tag(const plane::Line& drawn) const
{
    return lengthText(Path(drawn).length());
}

Snap LineTool::snapped(Vec2 place, std::vector<Vec2> squareWith, std::optional<Vec2> loop) const
{
    return snap(stage(), place, {linesLike(m_pipe), std::move(squareWith), loop});
}

void LineTool::show() const
{
    if (const plane::Line drawn = line(); isLongEnough(drawn)) {
        stage().preview([&](Scene& scene) { addTo(scene, drawn); });
    } else {
        bench().cancelPreview();
    }
}

void LineTool::keep(const plane::Line& drawn)
{
    if (isLongEnough(drawn)) {
        stage().add(m_offer->label, [&](Scene& scene) { return addTo(scene, drawn); });
    }
    reset();
}

bool LineTool::isLongEnough(const plane::Line& drawn) const
{
    return drawn.size() >= 2 && Path(drawn).length() > stage().pixels(6.0);
}

std::string LineTool::addTo(Scene& scene, plane::Line drawn) const
{
    for (Vec2& point : drawn) {
        point = stage().inside(point);
    }
    Item item = options();
    item.set("points", Path(drawn).points());
    return addItem(scene, std::move(item));
}

} // namespace enthalpia::editor
