#include "editor/tools/docking.h"
#include "editor/tools/placing_tool.h"

namespace enthalpia::editor {
namespace {

class ApparatusTool final : public PlacingTool {
public:
    using PlacingTool::PlacingTool;

    Text hint() const override
    {
        return SIM_TEXT("Tools",
                        "Click to set it down. It snaps onto the bench and walls, into necks and to pipe ends.");
    }

    void hover() override { makeSample(); }

    void press() override
    {
        makeSample();
        PlacingTool::press();
    }

    void reset() override { m_sample.reset(); }

    void mark(Marks& marks) const override
    {
        if (m_sample) {
            const Docking::Berth rest = berth(*m_sample);
            for (const Contour& contour : m_sample->contours()) {
                marks.push_back({contour.isPoint() ? Mark::Look::Point : Mark::Look::Ghost,
                                 plane::shifted(contour.outline, rest.shift)});
            }
            std::ranges::copy(rest.cues, std::back_inserter(marks));
        }
    }

private:
    /// Builds it once, at the origin of an empty scene.
    void makeSample()
    {
        if (m_sample && m_sampled == offer().options) {
            return;
        }
        m_sample.reset();
        auto scene = std::make_shared<Scene>(Scene{.model = survey().scene().model});
        std::ranges::copy_if(survey().scene().items, std::back_inserter(scene->items),
                             [](const Item& item) { return item.kind->single; });
        placeApparatus(*scene, bench().model(), offer(), {});
        m_sample.emplace(std::move(scene), stage().registry());
        m_sampled = offer().options;
    }

    static std::vector<const Contour*> partsOf(const Survey& sample)
    {
        std::vector<const Contour*> parts;
        std::ranges::transform(sample.contours(), std::back_inserter(parts),
                               [](const Contour& contour) { return &contour; });
        return parts;
    }

    Docking::Berth berth(const Survey& sample) const
    {
        const Vec2 middle = boundsOf(partsOf(sample)).value_or(Bounds{}).centre();
        return Docking(stage(), partsOf(sample), {}).berthNear(pointer().place - middle);
    }

    std::string addTo(Scene& scene) const override
    {
        const Vec2 size = m_sample ? boundsOf(partsOf(*m_sample)).value_or(Bounds{}).size() : Vec2{};
        if (size.x > stage().lens.size.x || size.y > stage().lens.size.y) {
            throw InputError(
                SIM_TEXT("Tools", "At %1 it does not fit into this scene. Choose a smaller one, or a larger scene."),
                {sizeText(size).toStdString()});
        }
        return placeApparatus(scene, bench().model(), offer(), m_sample ? berth(*m_sample).shift : pointer().place);
    }

    std::optional<Survey> m_sample;
    Item m_sampled; ///< The options that it was built with.
};

} // namespace

ToolPointer apparatusTool(Stage& stage, const Offer& offer)
{
    return std::make_unique<ApparatusTool>(stage, offer);
}

} // namespace enthalpia::editor
