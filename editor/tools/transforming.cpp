#include "editor/tools/transforming.h"

#include "editor/editing/neighbours.h"

namespace enthalpia::editor {

std::vector<const Contour*> loadOf(const Stage& stage)
{
    const Survey& survey = stage.survey();
    const auto isLocked = [&](const Item* item) { return survey.layout().isLocked(*item); };
    std::vector<const Item*> items = survey.layout().withParts(stage.bench().selection());
    std::erase_if(items, isLocked);
    std::vector<const Contour*> load;
    for (const Item* item : withCarried(survey.scene(), survey.layout(), std::move(items))) {
        if (const Contour* contour = survey.contourOf(item->id); contour && !isLocked(item)) {
            load.push_back(contour);
        }
    }
    return load;
}

Transform keptInside(const Stage& stage, const std::vector<const Contour*>& load, Transform transform)
{
    std::optional<Bounds> all;
    for (const Contour* contour : load) {
        const Bounds moved = boundsAround(transform.mapAll(contour->outline));
        all = moved.unitedWith(all.value_or(moved));
    }
    const Vec2 spare = stage.lens.size - all.value_or(Bounds{}).size();
    if (std::min(spare.x, spare.y) < -1e-9) {
        throw InputError(SIM_TEXT("Tools", "Like this it does not fit into the scene."), {});
    }
    transform.shift = transform.shift + plane::shiftInto(all.value_or(Bounds{}), stage.lens.size);
    return transform;
}

void TransformGesture::drag()
{
    Stage::Work work = workNow();
    stage().preview(work, reach());
    m_work = std::move(work);
}

void TransformGesture::release()
{
    if (m_work) {
        stage().commit({m_name}, m_work);
    }
}

Stage::Work TransformGesture::transforming(const Transform& transform) const
{
    return [ids = m_ids, kept = keptInside(stage(), m_load, transform)](Scene& scene) {
        transformItems(scene, ids, kept);
    };
}

} // namespace enthalpia::editor
