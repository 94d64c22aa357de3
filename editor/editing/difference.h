#pragma once

#include "simcore/scene/scene.h"

namespace enthalpia::editor {

/// What sets one scene apart from another, so that a step of the history holds only the items that it touched.
class Difference {
public:
    /// What turns `from` into `to`.
    Difference(const Scene& from, const Scene& to);

    Scene appliedTo(const Scene& from) const;

private:
    /// Items that `from` has too, and then some that it has not.
    struct Stretch {
        std::size_t first = 0;
        std::size_t count = 0;
        std::vector<Item> added;
    };

    Scene m_heading; ///< Without items.
    std::vector<Stretch> m_stretches;
};

} // namespace enthalpia::editor
