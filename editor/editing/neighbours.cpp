#include "editor/editing/neighbours.h"

#include <algorithm>

namespace enthalpia::editor {
namespace {

template <typename T>
void sortAndDropRepeats(std::vector<T>& things)
{
    std::ranges::sort(things);
    things.erase(std::ranges::unique(things).begin(), things.end());
}

} // namespace

Neighbours::Neighbours(const Layout& layout, const std::vector<const Item*>& items)
{
    constexpr int mostCells = 64;
    m_entries.reserve(items.size());
    for (const Item* item : items) {
        if (const std::vector<Vec2> outline = layout.outlineOf(*item); !outline.empty()) {
            const Bounds bounds = boundsAround(outline);
            m_all = m_entries.empty() ? bounds : m_all.unitedWith(bounds);
            m_entries.push_back({item, Path(outline), bounds});
        }
    }
    m_all = m_all.grownBy(1e-6);
    m_side = 1 + static_cast<int>(std::sqrt(0.25 * static_cast<double>(m_entries.size())));
    m_cells.resize(m_side * m_side);
    for (std::size_t i = 0; i < m_entries.size(); ++i) {
        const Cells cells = cellsOf(m_entries[i].bounds);
        if ((cells.right - cells.left + 1) * (cells.top - cells.bottom + 1) > mostCells) {
            m_large.push_back(i);
            continue;
        }
        for (int row = cells.bottom; row <= cells.top; ++row) {
            for (int column = cells.left; column <= cells.right; ++column) {
                m_cells[row * m_side + column].push_back(i);
            }
        }
    }
}

Neighbours::Cells Neighbours::cellsOf(const Bounds& area) const
{
    const auto index = [this](double share) { return static_cast<int>(std::clamp(share * m_side, 0.0, m_side - 1.0)); };
    const Vec2 low = area.low - m_all.low;
    const Vec2 high = area.high - m_all.low;
    const Vec2 size = m_all.size();
    return {index(low.x / size.x), index(high.x / size.x), index(low.y / size.y), index(high.y / size.y)};
}

std::vector<const Neighbours::Entry*> Neighbours::near(const Bounds& area) const
{
    std::vector<const Entry*> found;
    if (!m_all.overlaps(area)) {
        return found;
    }
    const auto lookAt = [&](std::size_t i) {
        if (m_entries[i].bounds.overlaps(area)) {
            found.push_back(&m_entries[i]);
        }
    };
    std::ranges::for_each(m_large, lookAt);
    const Cells cells = cellsOf(area);
    for (int row = cells.bottom; row <= cells.top; ++row) {
        for (int column = cells.left; column <= cells.right; ++column) {
            std::ranges::for_each(m_cells[row * m_side + column], lookAt);
        }
    }
    sortAndDropRepeats(found);
    return found;
}

double distanceTo(const Path& path, Vec2 point)
{
    return length(path.pointAt(path.distanceClosestTo(point)) - point);
}

std::vector<const Item*> withCarried(const Scene& scene, const Layout& layout, std::vector<const Item*> items)
{
    std::vector<const Item*> carrying = items;
    std::erase_if(carrying, [](const Item* item) { return !item->kind->carries; });
    if (carrying.empty()) {
        return items;
    }
    const Neighbours carriers(layout, carrying);
    for (const Item& item : scene.items) {
        if (!item.kind->carried || !pipeIdOf(item).empty()) {
            continue;
        }
        if (const std::vector<Vec2> outline = layout.outlineOf(item); !outline.empty()) {
            const Vec2 place = boundsAround(outline).centre();
            const auto holds = [&](const Neighbours::Entry* carrier) { return carrier->outline.encloses(place); };
            if (std::ranges::any_of(carriers.near({place, place}), holds)) {
                items.push_back(&item);
            }
        }
    }
    sortAndDropRepeats(items);
    return items;
}

} // namespace enthalpia::editor
