#pragma once

#include "editor/editing/shapes.h"

namespace enthalpia::editor {

/// Finds, among some items, those near a place, without looking at the others.
class Neighbours {
public:
    struct Entry {
        const Item* item = nullptr;
        Path outline;
        Bounds bounds;
    };

    /// Items without a shape are left out.
    Neighbours(const Layout& layout, const std::vector<const Item*>& items);

    /// Those whose bounds overlap `area`, in the order in which they were given.
    std::vector<const Entry*> near(const Bounds& area) const;

private:
    struct Cells {
        int left = 0;
        int right = 0;
        int bottom = 0;
        int top = 0;
    };

    Cells cellsOf(const Bounds& area) const;

    std::vector<Entry> m_entries;
    Bounds m_all;
    int m_side = 1;                                ///< Cells in a row, and rows.
    std::vector<std::vector<std::size_t>> m_cells; ///< Indices of entries.
    std::vector<std::size_t> m_large;              ///< Those that would fill too many cells.
};

double distanceTo(const Path& path, Vec2 point);

/// `items`, which are in the scene's order, with what those among them carry.
std::vector<const Item*> withCarried(const Scene& scene, const Layout& layout, std::vector<const Item*> items);

} // namespace enthalpia::editor
