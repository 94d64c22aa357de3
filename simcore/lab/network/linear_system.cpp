#include "simcore/lab/network/linear_system.h"

#include <Eigen/LU>

namespace enthalpia::network {

struct LinearSystem::Factors {
    Eigen::VectorXd rowWeights;
    Eigen::PartialPivLU<Eigen::MatrixXd> lu;
};

LinearSystem::LinearSystem() : m_factors(std::make_unique<Factors>()) {}
LinearSystem::LinearSystem(LinearSystem&& other) noexcept = default;
LinearSystem::~LinearSystem() = default;

void LinearSystem::factor(std::span<const double> matrix, std::span<const double> rowSizes)
{
    const auto size = std::ssize(rowSizes);
    m_factors->rowWeights = Eigen::Map<const Eigen::VectorXd>(rowSizes.data(), size).cwiseInverse();
    m_factors->lu.compute(m_factors->rowWeights.asDiagonal() *
                          Eigen::Map<const Eigen::MatrixXd>(matrix.data(), size, size));
}

bool LinearSystem::hasNegativeDeterminant() const
{
    const auto negativePivots = (m_factors->lu.matrixLU().diagonal().array() < 0.0).count();
    return (negativePivots % 2 == 1) != (m_factors->lu.permutationP().determinant() < 0);
}

bool LinearSystem::cancel(std::span<const double> errors, std::span<double> step) const
{
    const auto size = std::ssize(errors);
    const Eigen::Map<const Eigen::VectorXd> given(errors.data(), size);
    Eigen::Map<Eigen::VectorXd> result(step.data(), size);
    result = m_factors->lu.solve(-given.cwiseProduct(m_factors->rowWeights));
    return result.allFinite();
}

} // namespace enthalpia::network
