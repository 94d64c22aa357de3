#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace enthalpia::formulas {

/// The text with each name of the form "id.key" replaced. All else stays as it was typed, right or wrong.
std::string withNamesRewritten(std::string_view text, const std::function<std::string(const std::string&)>& rewrite);

/// Arithmetic on numbers, names of the form "id.key" and `time`. One thread at a time may use it.
class Expression {
public:
    /// Throws InputError, naming the cause.
    explicit Expression(std::string_view text);
    Expression(Expression&& other) noexcept;
    Expression& operator=(Expression&& other) noexcept;
    ~Expression();

    const std::vector<std::string>& names() const { return m_names; }

    /// `inputs` has a value for each of `names()`. It is NaN if one of them is, or if the result is not finite.
    double valueFor(std::span<const double> inputs, double time) const;

private:
    struct Machine;

    std::string translate(std::string_view token);

    std::vector<std::string> m_names;
    std::unique_ptr<Machine> m_machine;
};

} // namespace enthalpia::formulas
