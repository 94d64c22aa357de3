#include "simcore/base/text.h"

#include <array>
#include <charconv>
#include <string_view>

namespace enthalpia {
namespace {

std::string spell(const Message::Argument& argument)
{
    if (const auto* number = std::get_if<double>(&argument)) {
        std::array<char, 32> digits{};
        char* const first = digits.data();
        return {first, std::to_chars(first, first + digits.size(), *number, std::chars_format::general, 6).ptr};
    }
    const auto* text = std::get_if<Text>(&argument);
    return text ? text->source : std::get<std::string>(argument);
}

} // namespace

std::string Message::english() const
{
    const std::string_view source = text.source;
    std::string result;
    for (std::size_t i = 0; i < source.size(); ++i) {
        const bool marker = source[i] == '%' && i + 1 < source.size();
        const auto index = marker ? static_cast<std::size_t>(source[i + 1] - '1') : arguments.size();
        if (index < arguments.size()) {
            result += spell(arguments[index]);
            ++i;
        } else {
            result += source[i];
        }
    }
    return result;
}

} // namespace enthalpia
