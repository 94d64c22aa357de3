#include "simcore/lab/network/newton.h"

#include "simcore/lab/network/momentum.h"
#include "simcore/lab/network/sweep.h"

#include <cmath>
#include <utility>

namespace enthalpia::network {
namespace {

constexpr int mostIterations = 40;
constexpr int mostJacobians = 6;
constexpr int mostTries = 5;
constexpr double goodShrinkage = 0.7;
constexpr double hopeless = 1e150;

} // namespace

double Newton::Point::misfit(const std::vector<double>& units) const
{
    double sum = 0.0;
    for (std::size_t i = 0; i < errors.size(); ++i) {
        sum += (errors[i] / units[i]) * (errors[i] / units[i]);
    }
    return std::isfinite(sum) ? std::sqrt(sum) : hopeless;
}

void Newton::start()
{
    const auto count = static_cast<std::size_t>(m_circuit->unknownCount);
    for (Point* point : {&m_current, &m_trial}) {
        point->unknowns.resize(count);
        point->errors.resize(count);
        point->tolerances.resize(count);
    }
    m_scales.resize(count);
    m_direction.resize(count);
    m_nextDirection.resize(count);
    if (m_jacobian.size() != count * count || std::abs(m_jacobianSeconds / m_circuit->seconds - 1.0) > 0.2) {
        forgetJacobian();
    }
    for (const Joint& joint : m_circuit->joints) {
        if (joint.unknown >= 0) {
            const double old = joint.oldPressure();
            const double change = std::clamp(joint.pressureTrend.rate * m_circuit->seconds, -0.2 * old, 0.2 * old);
            m_current.unknowns[joint.unknown] = std::clamp(old + change, lowestPressure, highestPressure);
        }
    }
    const auto guessedAt = [this](const End& end) {
        const Joint& joint = m_circuit->joints[end.joint];
        return end.extraPressure + (joint.unknown >= 0 ? m_current.unknowns[joint.unknown] : joint.cell->pressure);
    };
    for (const Link& link : m_circuit->links) {
        if (link.unknown >= 0) {
            const OneWayValve* valve = link.oneWayValve();
            m_current.unknowns[link.unknown] = valve && link.guess <= 0.0
                                                   ? seatingOf(*valve, guessedAt(link.inlet), guessedAt(link.outlet))
                                                   : link.sign() * link.guess;
        }
    }
    evaluate(m_current);
    m_best = m_current;
}

void Newton::evaluate(Point& point)
{
    sweep(*m_circuit, point.unknowns, point.errors, point.tolerances);
    m_swept = point.unknowns;
    ++m_statistics->sweeps;
}

/// The change of each unknown that counts as large.
void Newton::findScales()
{
    for (const Link& link : m_circuit->links) {
        if (link.unknown >= 0) {
            const double cell = link.sections.empty() ? 1e-6 : link.sections.front().cell->volume;
            m_scales[link.unknown] =
                std::abs(m_current.unknowns[link.unknown]) + 0.05 * cell / std::max(0.25, m_circuit->seconds);
        }
    }
    for (int i = m_circuit->flowCount; i < m_circuit->unknownCount; ++i) {
        m_scales[i] = 0.01 * m_current.unknowns[i];
    }
}

void Newton::differentiate()
{
    const std::size_t count = m_scales.size();
    m_jacobian.resize(count * count);
    m_jacobianSeconds = m_circuit->seconds;
    for (std::size_t column = 0; column < count; ++column) {
        const double share = m_coarse && std::cmp_less(column, m_circuit->flowCount) ? 0.1 : 1e-4;
        // Away from zero, since a run that takes in liquid at one end may take in gas at the other.
        const double change = std::copysign(share * m_scales[column], m_current.unknowns[column]);
        m_trial.unknowns = m_current.unknowns;
        m_trial.unknowns[column] += change;
        evaluate(m_trial);
        for (std::size_t row = 0; row < count; ++row) {
            m_jacobian[column * count + row] = (m_trial.errors[row] - m_current.errors[row]) / change;
        }
    }
}

/// Broyden's update: the least change that explains the step from the current point to the trial.
void Newton::updateJacobian()
{
    const std::size_t count = m_scales.size();
    std::vector<double>& step = m_nextDirection;
    for (std::size_t i = 0; i < count; ++i) {
        step[i] = m_trial.unknowns[i] - m_current.unknowns[i];
    }
    const double size = length(step);
    if (size <= 0.0) {
        return;
    }
    for (std::size_t row = 0; row < count; ++row) {
        double surprise = m_trial.errors[row] - m_current.errors[row];
        for (std::size_t column = 0; column < count; ++column) {
            surprise -= m_jacobian[column * count + row] * step[column];
        }
        for (std::size_t column = 0; column < count; ++column) {
            const double scale = m_scales[column] * size;
            m_jacobian[column * count + row] += surprise * step[column] / (scale * scale);
        }
    }
}

bool Newton::findDirection()
{
    m_system.factor(m_jacobian, m_current.tolerances);
    return m_system.cancel(m_current.errors, m_direction);
}

double Newton::length(const std::vector<double>& step) const
{
    double sum = 0.0;
    for (std::size_t i = 0; i < step.size(); ++i) {
        sum += (step[i] / m_scales[i]) * (step[i] / m_scales[i]);
    }
    return std::sqrt(sum);
}

/// The share of the direction that neither halves nor doubles any pressure.
double Newton::longestShare() const
{
    double share = 1.0;
    for (int i = m_circuit->flowCount; i < m_circuit->unknownCount; ++i) {
        const double change = m_direction[i] / m_current.unknowns[i];
        if (m_current.unknowns[i] > lowestPressure || change > 0.0) {
            share = std::min(share, 1.0 / std::max({1.0, change, -2.0 * change}));
        }
    }
    return share;
}

void Newton::tryShare(double share)
{
    for (int i = 0; i < m_circuit->unknownCount; ++i) {
        const double value = m_current.unknowns[i] + share * m_direction[i];
        m_trial.unknowns[i] = i < m_circuit->flowCount ? value : std::clamp(value, lowestPressure, highestPressure);
    }
    evaluate(m_trial);
}

void Newton::moveToTrial()
{
    updateJacobian();
    std::swap(m_current, m_trial);
    if (m_current.misfit(m_best.tolerances) < m_best.misfit() || m_current.misfit() <= 1.0) {
        m_best = m_current;
    }
}

/// The smaller of two ratios of the trial to the current point: of their misfits, and of the Newton steps from them.
/// The second does not depend on how the errors are weighed.
double Newton::shrinkage()
{
    const double misfit = m_trial.misfit(m_current.tolerances);
    if (misfit >= hopeless || !m_system.cancel(m_trial.errors, m_nextDirection)) {
        return hopeless;
    }
    return std::min(misfit / m_current.misfit(), length(m_nextDirection) / length(m_direction));
}

/// A full step with the kept Jacobian. Returns whether that still works.
bool Newton::keptStep()
{
    if (!findDirection()) {
        return false;
    }
    tryShare(longestShare());
    const double ratio = shrinkage();
    if (ratio < goodShrinkage || m_trial.misfit(m_current.tolerances) < m_current.misfit()) {
        moveToTrial();
    }
    return ratio < goodShrinkage;
}

/// Friction and compressibility give the determinant the sign of (−1)^n. Where it has the other, as when cold liquid
/// collapses the vapour that it is sucked into, the root lies beyond a hump and Newton's step points away from it.
bool Newton::isPastFold() const
{
    return m_system.hasNegativeDeterminant() != (m_circuit->unknownCount % 2 == 1);
}

/// A damped step with a new Jacobian. Returns false if there is no direction to go in.
bool Newton::freshStep()
{
    differentiate();
    if (!findDirection()) {
        return false;
    }
    if (m_circuit->cushion > 0.0 && isPastFold()) {
        for (double& change : m_direction) {
            change *= -2.0;
        }
        return leap(longestShare());
    }
    const double longest = longestShare();
    double gaining = 0.0;
    double overshooting = longest;
    double share = longest;
    for (int tries = 0; tries < mostTries; ++tries) {
        tryShare(share);
        const double ratio = shrinkage();
        const bool gains = ratio < 1.0 - 0.25 * share;
        if (m_trial.misfit() <= 1.0 || (gains && (tries == 0 || ratio < goodShrinkage))) {
            moveToTrial();
            return true;
        }
        (gains ? gaining : overshooting) = share;
        share = gaining > 0.0 ? 0.5 * (gaining + overshooting) : share * std::clamp(1.0 / std::sqrt(ratio), 0.1, 0.4);
    }
    // There is a kink ahead, such as where a liquid starts to boil. The slope that leads on is found only beyond it.
    return leap(gaining > 0.0 ? overshooting : 0.3 * longest);
}

/// Goes this share of the direction even if the errors grow.
bool Newton::leap(double share)
{
    tryShare(share);
    if (m_trial.misfit() >= hopeless) {
        return false;
    }
    std::swap(m_current, m_trial);
    forgetJacobian();
    return true;
}

/// Drops and bubbles make small kinks in the equations. Where they hold the solve up, a near miss is better than a
/// shorter step, which has just as many.
bool Newton::isNear(const Point& point) const
{
    const auto within = [&](int unknown, double extra) {
        return unknown < 0 || std::abs(point.errors[unknown]) <= 5.0 * point.tolerances[unknown] + extra;
    };
    const auto jointIsNear = [&](const Joint& joint) {
        const double size = std::abs(joint.cell->volume) + pooledVolume(joint);
        return within(joint.unknown, joint.is(Node::Kind::Junction) ? joint.leeway : 2e-5 * size);
    };
    return std::ranges::all_of(m_circuit->links, [&](const Link& link) { return within(link.unknown, 5.0); }) &&
           std::ranges::all_of(m_circuit->joints, jointIsNear);
}

bool Newton::solve(Circuit& circuit, Statistics& statistics)
{
    m_circuit = &circuit;
    m_statistics = &statistics;
    start();
    int jacobians = 0;
    for (int iteration = 0; iteration < mostIterations && m_best.misfit() > 1.0; ++iteration) {
        findScales();
        if (m_jacobian.empty()) {
            if ((jacobians >= 2 && isNear(m_best)) || jacobians == mostJacobians || !freshStep()) {
                break;
            }
            ++jacobians;
        } else if (!keptStep()) {
            forgetJacobian();
        }
    }
    if (m_swept != m_best.unknowns) {
        evaluate(m_best);
    }
    const bool converged = isNear(m_best);
    m_coarse = !converged && !m_coarse;
    if (!converged) {
        forgetJacobian();
    }
    return converged;
}

void Newton::keepFlows(Circuit& circuit)
{
    // An error within the tolerance would drive a false flow for ever, unless the next guess corrects it.
    std::vector<double>& momentumErrors = m_trial.errors;
    momentumErrors = m_best.errors;
    std::fill(momentumErrors.begin() + circuit.flowCount, momentumErrors.end(), 0.0);
    bool corrected = !m_jacobian.empty();
    if (corrected) {
        findScales();
        m_system.factor(m_jacobian, m_best.tolerances);
        corrected = m_system.cancel(momentumErrors, m_direction);
    }
    for (Link& link : circuit.links) {
        link.guess = link.flow;
        if (corrected && link.unknown >= 0 && link.seating == 0.0) {
            const double most = 0.5 * m_scales[link.unknown];
            link.guess += std::clamp(0.5 * link.sign() * m_direction[link.unknown], -most, most);
        }
    }
}

void Newton::archive(const Archive& archive)
{
    archive.field("jacobian", m_jacobian);
    archive.field("jacobianSeconds", m_jacobianSeconds);
    archive.field("coarse", m_coarse);
}

} // namespace enthalpia::network
