#pragma once

#include "simcore/base/path.h"
#include "simcore/scene/scene.h"

#include <functional>

namespace enthalpia::editor {

/// Rounds the coordinates in a value to a micrometre.
Value rounded(Value value);

/// The item of `scene` that a Layout has found, to be changed.
inline Item& writable(Scene& scene, const Item& item)
{
    return scene.items[&item - scene.items.data()];
}

/// New values, gathered while the scene stays as it is and then given all at once or not at all.
class Changes {
public:
    void set(const Item& item, std::string_view key, Value value);

    /// Puts a device, a stretch or a probe where `distanceOf` says that each of its places along `before` is along
    /// `after`. The ends of a stretch keep their order.
    void seat(const Item& rider, const Path& before, const Path& after,
              const std::function<double(double)>& distanceOf);

    /// Moves it along its pipe, as near as it gets to where `map` takes it.
    void slide(const Item& rider, const Path& pipe, const std::function<Vec2(Vec2)>& map);

    /// Throws InputError for a value that its property does not take. A value that is there already is not written.
    void applyTo(Scene& scene);

private:
    struct Change {
        const Item* item = nullptr;
        const Property* property = nullptr;
        Value value;
    };

    std::vector<Change> m_changes;
};

} // namespace enthalpia::editor
