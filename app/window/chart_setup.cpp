#include "app/window/chart_setup.h"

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
        return *first == *second && std::ranges::all_of(first->words("channels"), isNamedAlike);
    };
    return channelsOf(a) == channelsOf(b) && std::ranges::equal(a.itemsOf("chart"), b.itemsOf("chart"), isAlike);
}

} // namespace enthalpia::app
