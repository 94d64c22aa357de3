#pragma once

#include <memory>
#include <span>

namespace enthalpia::network {

/// A small dense matrix in LU form.
class LinearSystem {
public:
    LinearSystem();
    LinearSystem(LinearSystem&& other) noexcept;
    ~LinearSystem();

    /// `matrix` lies column by column. Each row is divided by its entry in `rowSizes` before pivots are chosen.
    void factor(std::span<const double> matrix, std::span<const double> rowSizes);

    /// Finds the `step` for which matrix · step = −errors. Returns false if it is not finite.
    bool cancel(std::span<const double> errors, std::span<double> step) const;

    bool hasNegativeDeterminant() const;

private:
    struct Factors;
    std::unique_ptr<Factors> m_factors;
};

} // namespace enthalpia::network
