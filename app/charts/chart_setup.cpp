#include "app/charts/chart_setup.h"

#include "simcore/model/model.h"

#include <algorithm>

namespace enthalpia::app {

bool haveSameCharts(const Scene& a, const Scene& b)
{
    const auto isNamedAlike = [&](const std::string& channel) {
        const std::string id = channel.substr(0, channel.find('.'));
        return a.item(id).label == b.item(id).label;
    };
    const auto isAlike = [&](const Item* first, const Item* second) {
        return *first == *second && std::ranges::all_of(first->words("channels"), isNamedAlike) &&
               std::ranges::all_of(first->words("against"), isNamedAlike);
    };
    return channelsOf(a) == channelsOf(b) && std::ranges::equal(a.itemsOf("chart"), b.itemsOf("chart"), isAlike);
}

bool differOnlyInCharts(Scene a, Scene b)
{
    for (Scene* scene : {&a, &b}) {
        std::erase_if(scene->items, [](const Item& item) { return item.kind->key == "chart"; });
    }
    return a == b;
}

} // namespace enthalpia::app
