#include "editor/salvage.h"

namespace enthalpia::editor {

Salvage salvage(Scene scene, double interval, std::span<const ModelKind> models)
{
    constexpr std::size_t mostErrors = 20;
    Salvage result;
    while (result.errors.size() < mostErrors) {
        try {
            result.experiment = std::make_unique<Experiment>(Document{scene}, interval, models);
            return result;
        } catch (const InputError& error) {
            result.errors.push_back(error.problem());
        }
        const auto faulty = std::ranges::find(scene.items, result.errors.back().item, &Item::id);
        if (faulty == scene.items.end()) {
            break;
        }
        if (!faulty->kind->single) {
            removeItems(scene, {faulty->id});
        } else if (faulty->values.erase(result.errors.back().key) == 0) {
            break;
        }
    }
    Scene bare{scene.model, scene.title, scene.description};
    addSingleItems(bare, modelKind(scene.model, models).registry);
    result.experiment = std::make_unique<Experiment>(Document{bare}, interval, models);
    return result;
}

} // namespace enthalpia::editor
