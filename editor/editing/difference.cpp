#include "editor/editing/difference.h"

#include <algorithm>
#include <span>
#include <unordered_map>

namespace enthalpia::editor {

Difference::Difference(const Scene& from, const Scene& to)
    : m_heading{to.model, to.title, to.description}, m_stretches(1)
{
    std::unordered_map<std::string_view, std::size_t> places;
    places.reserve(from.items.size());
    for (std::size_t i = 0; i < from.items.size(); ++i) {
        places[from.items[i].id] = i;
    }
    for (const Item& item : to.items) {
        Stretch& last = m_stretches.back();
        const auto place = places.find(item.id);
        if (place == places.end() || from.items[place->second] != item) {
            last.added.push_back(item);
        } else if (last.added.empty() && last.first + last.count == place->second) {
            ++last.count;
        } else {
            m_stretches.push_back({place->second, 1});
        }
    }
}

Scene Difference::appliedTo(const Scene& from) const
{
    Scene to = m_heading;
    std::size_t count = 0;
    for (const Stretch& stretch : m_stretches) {
        count += stretch.count + stretch.added.size();
    }
    to.items.reserve(count);
    for (const Stretch& stretch : m_stretches) {
        std::ranges::copy(std::span(from.items).subspan(stretch.first, stretch.count), std::back_inserter(to.items));
        std::ranges::copy(stretch.added, std::back_inserter(to.items));
    }
    return to;
}

} // namespace enthalpia::editor
