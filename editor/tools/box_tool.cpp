#include "editor/tools/docking.h"
#include "editor/tools/placing_tool.h"

namespace enthalpia::editor {
namespace {

class BoxTool final : public PlacingTool {
public:
    using PlacingTool::PlacingTool;

    Text hint() const override
    {
        return SIM_TEXT("Tools", "Click to place it, or drag from one corner to the opposite one.");
    }

    void mark(Marks& marks) const override
    {
        const Bounds bounds = box();
        marks.push_back({Mark::Look::Ghost, plane::rimOf(bounds)});
        marks.push_back({Mark::Look::Tag, {bounds.high}, sizeText(bounds.size())});
    }

private:
    double allowed(const char* key, double wanted) const
    {
        const Property& property = offer().options.property(key);
        return std::clamp(wanted, property.least, property.most);
    }

    /// A size that was chosen in the options holds for a click.
    double usual(const char* key) const
    {
        const bool given = offer().options.values.contains(key);
        return allowed(key, given ? offer().options.optionalNumber(key).value_or(proposed(key)) : proposed(key));
    }

    /// A diagram needs room for its texts.
    double proposed(std::string_view key) const
    {
        if (offer().options.kind->findProperty("backdrop") == nullptr) {
            return 0.5 * stage().usualLength();
        }
        const Vec2 room = stage().lens.size;
        return key == "width" ? std::min(stage().pixels(380.0), room.x) : std::min(stage().pixels(280.0), room.y);
    }

    Bounds box() const
    {
        if (pointer().dragged) {
            const Magnets walls{linesLike(false)};
            const Bounds drawn =
                plane::between(snap(stage(), start(), walls).place, snap(stage(), pointer().place, walls).place);
            const Bounds bounds{drawn.low,
                                drawn.low + Vec2{allowed("width", drawn.size().x), allowed("height", drawn.size().y)}};
            const Vec2 back = plane::shiftInto(bounds, stage().lens.size);
            return {bounds.low + back, bounds.high + back};
        }
        const Contour ghost{.shape = Shape::Box, .bounds = {{}, {usual("width"), usual("height")}}};
        const Vec2 corner = Docking(stage(), {&ghost}, {}).berthNear(start() - ghost.bounds.centre()).shift;
        return {corner, corner + ghost.bounds.high};
    }

    std::string addTo(Scene& scene) const override
    {
        const Bounds bounds = box();
        return addPart(scene, {{"position", stage().inside(bounds.low)},
                               {"width", allowed("width", withoutRoundingNoise(bounds.size().x))},
                               {"height", allowed("height", withoutRoundingNoise(bounds.size().y))}});
    }
};

} // namespace

ToolPointer boxTool(Stage& stage, const Offer& offer)
{
    return std::make_unique<BoxTool>(stage, offer);
}

} // namespace enthalpia::editor
