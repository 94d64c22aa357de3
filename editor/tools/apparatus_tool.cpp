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

    void hover() override
    {
        stage().notice.clear();
        aim();
    }

    void drag() override
    {
        aim();
        PlacingTool::drag();
    }

    void release() override
    {
        aim();
        PlacingTool::release();
    }

    void reset() override { m_ghost.clear(); }
    void mark(Marks& marks) const override { std::ranges::copy(m_ghost, std::back_inserter(marks)); }

private:
    struct Trial {
        Survey survey;
        std::vector<const Contour*> parts;
        Bounds bounds;
    };

    Trial tryAt(Scene scene, Vec2 place) const
    {
        const std::string group = placeApparatus(scene, bench().model(), offer(), place);
        Trial trial{{std::make_shared<Scene>(std::move(scene)), stage().registry()}};
        trial.parts = trial.survey.contoursOf({group});
        trial.bounds = boundsOf(trial.parts).value_or(Bounds{});
        return trial;
    }

    /// A stopper or a condenser fits itself to what it finds at its place. Anything else is docked as it is.
    void aim()
    {
        m_ghost.clear();
        Scene bare{.model = survey().scene().model};
        std::ranges::copy_if(survey().scene().items, std::back_inserter(bare.items),
                             [](const Item& item) { return item.kind->single; });
        const Vec2 foot{0.5 * stage().lens.size.x, 0.0};
        const Trial plain = tryAt(std::move(bare), foot);
        if (const Vec2 size = plain.bounds.size(); size.x > stage().lens.size.x || size.y > stage().lens.size.y) {
            throw InputError(
                SIM_TEXT("Tools", "At %1 it does not fit into this scene. Choose a smaller one, or a larger scene."),
                {sizeText(size).toStdString()});
        }
        m_place = stage().inside(pointer().place);
        Trial trial = tryAt(survey().scene(), m_place);
        const Bounds unfitted{plain.bounds.low + m_place - foot, plain.bounds.high + m_place - foot};
        // Some apparatus moves itself into the scene, which is no fitting.
        const Vec2 offset = trial.bounds.low - unfitted.low;
        const double fitted = std::min(length(offset), length(offset - plane::shiftInto(unfitted, stage().lens.size)));
        if (fitted + length(trial.bounds.size() - plain.bounds.size()) < 1e-5) {
            const Docking::Berth berth =
                Docking(stage(), plain.parts, foot).berthNear(pointer().place - plain.bounds.centre());
            m_place = foot + berth.shift;
            m_ghost = berth.cues;
            trial = tryAt(survey().scene(), m_place);
        }
        const bool fits = length(plane::shiftInto(trial.bounds, stage().lens.size)) < 1e-9;
        for (const Contour* part : trial.parts) {
            const Mark::Look line = fits ? Mark::Look::Ghost : Mark::Look::Faulty;
            m_ghost.push_back({part->isPoint() ? Mark::Look::Point : line, part->outline});
        }
        if (!fits) {
            throw InputError(SIM_TEXT("Tools", "Here it would reach out of the scene."), {});
        }
    }

    std::string addTo(Scene& scene) const override { return placeApparatus(scene, bench().model(), offer(), m_place); }

    Vec2 m_place;
    Marks m_ghost;
};

} // namespace

ToolPointer apparatusTool(Stage& stage, const Offer& offer)
{
    return std::make_unique<ApparatusTool>(stage, offer);
}

} // namespace enthalpia::editor
