#pragma once

#include "simcore/scene/scene.h"

#include <functional>
#include <unordered_map>
#include <unordered_set>

namespace enthalpia::editor {

/// Hands out ids that neither the scene nor an earlier call has.
class FreeIds {
public:
    explicit FreeIds(const Scene& scene);

    /// `wished` if it is free, else the same word with the lowest free number from 2 up.
    std::string take(const std::string& wished);

private:
    std::unordered_set<std::string> m_taken;
    std::unordered_map<std::string, int> m_lastNumbers;
};

/// Gives the new form of a name that a property holds: an id, or a channel. An empty one takes the name away.
using Renaming = std::function<std::string(const Property& property, const std::string& name)>;

/// Passes the item's references, wires and channels through `renaming`.
void rewriteNames(Item& item, const Renaming& renaming);

/// The id in "id" or "id.key", and the same name with another id.
std::string idIn(const std::string& name);
std::string withId(const std::string& name, const std::string& id);

} // namespace enthalpia::editor
