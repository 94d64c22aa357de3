#include "simcore/scene/typed.h"

#include <algorithm>
#include <array>

namespace enthalpia {

std::string_view trimmed(std::string_view typed)
{
    // Worksheets put no-break spaces between a number and its unit.
    constexpr std::array<std::string_view, 5> spaces{" ", "\t", "\u00A0", "\u2009", "\u202F"};
    for (std::size_t before = 0; before != typed.size();) {
        before = typed.size();
        for (const std::string_view space : spaces) {
            typed.remove_prefix(typed.starts_with(space) ? space.size() : 0);
            typed.remove_suffix(typed.ends_with(space) ? space.size() : 0);
        }
    }
    return typed;
}

std::vector<std::string_view> split(std::string_view typed, std::string_view separators)
{
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start < typed.size();) {
        const std::size_t end = std::min(typed.find_first_of(separators, start), typed.size());
        if (const std::string_view piece = trimmed(typed.substr(start, end - start)); !piece.empty()) {
            pieces.push_back(piece);
        }
        start = end + 1;
    }
    return pieces;
}

} // namespace enthalpia
