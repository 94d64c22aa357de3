#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// Helpers for words that a user has typed.
namespace enthalpia {

std::string_view trimmed(std::string_view typed);

/// The trimmed pieces between any of the `separators`, without empty ones.
std::vector<std::string_view> split(std::string_view typed, std::string_view separators);

/// "a, b, c", for a message that lists what is known.
template <typename Range, typename Projection = std::identity>
std::string listed(const Range& things, Projection name = {})
{
    std::string list;
    for (const auto& thing : things) {
        list += list.empty() ? "" : ", ";
        list += std::invoke(name, thing);
    }
    return list.empty() ? "–" : list;
}

} // namespace enthalpia
