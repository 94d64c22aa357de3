#include "simcore/formulas/expression.h"

#include "simcore/base/text.h"
#include "simcore/scene/typed.h"
#include "simcore/scene/units.h"

#include <muParser.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <numbers>

namespace enthalpia::formulas {
namespace {

constexpr std::size_t longestText = 1000;
constexpr auto knownWords = std::to_array<std::string_view>(
    {"time", "pi", "abs", "sqrt", "exp", "ln", "log10", "sin", "cos", "tan", "min", "max"});

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) > 127;
}

bool isInWord(char c)
{
    return isLetter(c) || isDigit(c) || c == '_';
}

bool holdsAt(std::string_view text, std::size_t place, bool (*test)(char))
{
    return place < text.size() && test(text[place]);
}

std::size_t endOfRun(std::string_view text, std::size_t place, bool (*test)(char))
{
    while (holdsAt(text, place, test)) {
        ++place;
    }
    return place;
}

std::size_t lengthOfNumber(std::string_view text)
{
    std::size_t end = endOfRun(text, 0, isDigit);
    if (holdsAt(text, end, [](char c) { return c == '.' || c == ','; }) && holdsAt(text, end + 1, isDigit)) {
        end = endOfRun(text, end + 1, isDigit);
    }
    const std::size_t digits = end + (holdsAt(text, end + 1, [](char c) { return c == '+' || c == '-'; }) ? 2 : 1);
    const bool hasExponent = holdsAt(text, end, [](char c) { return c == 'e' || c == 'E'; });
    return hasExponent && holdsAt(text, digits, isDigit) ? endOfRun(text, digits, isDigit) : end;
}

/// A hyphen belongs to an id, as in "heat-pump.power", unless it follows `time` or `pi`.
std::size_t lengthOfName(std::string_view text)
{
    const std::size_t id = endOfRun(text, 0, [](char c) { return isInWord(c) || c == '-'; });
    const bool subtracts = text.starts_with("time-") || text.starts_with("pi-");
    const bool isChannel = !subtracts && text.substr(id).starts_with('.') && holdsAt(text, id + 1, isLetter);
    return endOfRun(text, isChannel ? id + 1 : 0, isInWord);
}

std::vector<std::string_view> tokensOf(std::string_view text)
{
    std::vector<std::string_view> tokens;
    while (!text.empty()) {
        std::size_t size = 1;
        if (isDigit(text.front())) {
            size = lengthOfNumber(text);
        } else if (isLetter(text.front())) {
            size = lengthOfName(text);
        } else if (std::string_view("<>=!").find(text.front()) != std::string_view::npos) {
            size = text.substr(1).starts_with('=') ? 2 : 1;
        }
        tokens.push_back(text.substr(0, size));
        text.remove_prefix(size);
    }
    return tokens;
}

bool isChannelName(std::string_view token)
{
    return isLetter(token.front()) && token.find('.') != std::string_view::npos;
}

InputError misplaced(std::string_view token)
{
    return {SIM_TEXT("Formulas", "\"%1\" cannot stand there in the formula."), {std::string(token)}};
}

InputError errorFor(mu::EErrorCodes code, std::string_view token)
{
    switch (code) {
    case mu::ecMISSING_PARENS:
        return {SIM_TEXT("Formulas", "A bracket in the formula is not closed."), {}};
    case mu::ecUNEXPECTED_EOF:
    case mu::ecMISSING_ELSE_CLAUSE:
        return {SIM_TEXT("Formulas", "The formula ends too early."), {}};
    case mu::ecTOO_MANY_PARAMS:
    case mu::ecTOO_FEW_PARAMS:
        return {SIM_TEXT("Formulas", "A function in the formula has too many or too few arguments."), {}};
    default:
        return misplaced(token);
    }
}

} // namespace

std::string withNamesRewritten(std::string_view text, const std::function<std::string(const std::string&)>& rewrite)
{
    std::string rewritten;
    for (const std::string_view token : tokensOf(text)) {
        rewritten += isChannelName(token) ? rewrite(std::string(token)) : std::string(token);
    }
    return rewritten;
}

struct Expression::Machine {
    mu::Parser parser;
    std::vector<double> inputs;
    double time = 0.0;
};

Expression::Expression(std::string_view text) : m_machine(std::make_unique<Machine>())
{
    if (trimmed(text).empty()) {
        throw InputError(SIM_TEXT("Formulas", "There is no formula yet."), {});
    }
    if (text.size() > longestText) {
        throw InputError(SIM_TEXT("Formulas", "A formula may have %1 characters at most."), {double{longestText}});
    }
    const std::vector<std::string_view> tokens = tokensOf(trimmed(text));
    std::string plain;
    std::vector<std::size_t> ends;
    for (const std::string_view token : tokens) {
        plain += translate(token);
        ends.push_back(plain.size());
    }
    mu::Parser& parser = m_machine->parser;
    m_machine->inputs.resize(m_names.size());
    try {
        parser.DefineConst("pi", std::numbers::pi);
        parser.DefineVar("time", &m_machine->time);
        for (std::size_t i = 0; i < m_names.size(); ++i) {
            parser.DefineVar('v' + std::to_string(i), &m_machine->inputs[i]);
        }
        parser.SetExpr(plain);
        parser.Eval();
    } catch (const mu::ParserError& error) {
        const auto place = std::ranges::upper_bound(ends, static_cast<std::size_t>(error.GetPos())) - ends.begin();
        throw errorFor(error.GetCode(), tokens[std::min(place, std::ssize(tokens) - 1)]);
    }
    if (parser.GetNumResults() != 1) {
        throw InputError(SIM_TEXT("Formulas", "A semicolon or comma may only part the arguments of a function."), {});
    }
}

Expression::Expression(Expression&& other) noexcept = default;
Expression& Expression::operator=(Expression&& other) noexcept = default;
Expression::~Expression() = default;

/// The space after a name or a number keeps it apart from whatever was typed next.
std::string Expression::translate(std::string_view token)
{
    if (isChannelName(token)) {
        const auto index = std::ranges::find(m_names, token) - m_names.begin();
        if (index == std::ssize(m_names)) {
            m_names.emplace_back(token);
        }
        return 'v' + std::to_string(index) + ' ';
    }
    if (isDigit(token.front())) {
        std::array<char, 32> digits{};
        char* const end = std::to_chars(digits.begin(), digits.end(), parseQuantity(token, Quantity::Number)).ptr;
        return std::string(digits.begin(), end) + ' ';
    }
    if (isLetter(token.front()) && std::ranges::count(knownWords, token) == 0) {
        throw InputError(SIM_TEXT("Formulas", "\"%1\" is neither a reading of the form ID.QUANTITY nor one of: %2."),
                         {std::string(token), listed(knownWords)});
    }
    if (token == "=" || token == "\"" || token == "_") {
        throw misplaced(token);
    }
    return token == ";" ? "," : std::string(token);
}

double Expression::valueFor(std::span<const double> inputs, double time) const
{
    constexpr double none = std::numeric_limits<double>::quiet_NaN();
    if (std::ranges::any_of(inputs, [](double input) { return std::isnan(input); })) {
        return none;
    }
    std::ranges::copy(inputs, m_machine->inputs.begin());
    m_machine->time = time;
    const double value = m_machine->parser.Eval();
    return std::isfinite(value) ? value : none;
}

} // namespace enthalpia::formulas
