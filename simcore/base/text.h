#pragma once

#include "simcore/base/vec2.h"

#include <exception>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

/// Marks an English text for lupdate. The layers above translate it.
#define SIM_TEXT(context, source) (::enthalpia::Text{context, source})

namespace enthalpia {

struct Text {
    const char* context = "";
    const char* source = "";
};

/// A user's own words, by language code ("en", "de").
using LocalText = std::map<std::string, std::string>;

/// A text with arguments for %1, %2 and so on. Strings go in as they are, numbers in the reader's locale.
struct Message {
    using Argument = std::variant<std::string, double, Text>;

    Text text;
    std::vector<Argument> arguments;

    std::string english() const;
};

/// Something wrong or doubtful in a scene or a run, and where it is.
struct Problem {
    enum class Severity { Error, Doubt };

    Message message;
    std::string item; ///< The item's id, if it has to do with one.
    std::string key;  ///< The property's key, if it has to do with one.
    Severity severity = Severity::Error;
    std::optional<Vec2> place; ///< Where to look, if the item does not say enough.
};

/// Thrown for input that cannot be used. Nothing has changed when it is thrown.
class InputError : public std::exception {
public:
    InputError(Text text, std::vector<Message::Argument> arguments, std::string item = {}, std::string key = {})
        : m_problem{{text, std::move(arguments)}, std::move(item), std::move(key)},
          m_english(m_problem.message.english())
    {
    }

    const Problem& problem() const { return m_problem; }
    const char* what() const noexcept override { return m_english.c_str(); }

private:
    Problem m_problem;
    std::string m_english;
};

} // namespace enthalpia
