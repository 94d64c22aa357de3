#pragma once

#include "simcore/formulas/expression.h"
#include "simcore/model/model.h"

namespace enthalpia::formulas {

constexpr std::string_view formulaKey = "formula";
constexpr std::string_view expressionKey = "expression";

/// The formulas of one scene, in an order in which each comes after those that it uses.
class Sheet {
public:
    explicit Sheet(const Scene& scene);

    std::size_t channelCount() const { return m_channels.size(); }
    std::size_t measuredCount() const { return m_measured.size(); }
    std::size_t indexOf(const std::string& channel) const { return m_indices.at(channel); }

    /// Gives all of the scene's channels, from those that are no formulas. A faulty formula has no reading.
    void fill(std::span<const double> measured, double time, std::span<double> values) const;

    const std::vector<Problem>& problems() const { return m_problems; }

private:
    struct Formula {
        std::size_t channel = 0;
        Expression expression;
        std::vector<std::size_t> inputs;
    };

    Formula compile(const Scene& scene, const Item& item) const;
    void putInOrder(std::vector<Formula> waiting);
    void complain(const std::string& item, Message message);

    std::vector<Channel> m_channels;
    std::map<std::string, std::size_t> m_indices;
    std::vector<std::size_t> m_measured;
    std::vector<Formula> m_formulas;
    std::vector<Problem> m_problems;
};

} // namespace enthalpia::formulas
