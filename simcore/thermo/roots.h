#pragma once

#include <cmath>

namespace enthalpia::thermo {

/// A function's value and its derivative.
struct Tangent {
    double value = 0.0;
    double slope = 0.0;

    Tangent operator*(double factor) const { return {factor * value, factor * slope}; }

    void add(Tangent other, double factor)
    {
        value += factor * other.value;
        slope += factor * other.slope;
    }
};

/// Like std::clamp, but NaN gives `low`.
inline double bounded(double value, double low, double high)
{
    const double raised = value > low ? value : low;
    return raised < high ? raised : high;
}

/// What one evaluation tells about the root of a rising function.
struct RootStep {
    double residual = 0.0;
    double next = NAN;      ///< The caller's estimate of the root, if it has one.
    bool converged = false; ///< `next` is good enough.
};

inline RootStep newtonStep(double at, Tangent residual, double tolerance)
{
    const double change = residual.value / residual.slope;
    return {residual.value, at - change, std::abs(change) <= tolerance};
}

/// The root of a rising function in [low, high], or the nearer end if it has none there.
/// It follows the estimates of `step` while they stay in the bracket and close in, and bisects otherwise.
template <typename Step>
inline double findRoot(const Step& step, double low, double high, double guess)
{
    constexpr int freeSteps = 8; // After these, every other step bisects.
    constexpr int mostSteps = 300;
    bool lowTried = false;
    bool highTried = false;
    double at = bounded(guess, low, high);
    for (int count = 0; count < mostSteps; ++count) {
        const RootStep result = step(at);
        if (result.converged) {
            return bounded(result.next, low, high);
        }
        if (result.residual > 0.0) {
            high = at;
            highTried = true;
        } else {
            low = at;
            lowTried = true;
        }
        const double middle = 0.5 * (low + high);
        if (middle <= low || middle >= high) {
            break;
        }
        const bool isNew =
            (result.next > low || (!lowTried && result.next <= low)) && (result.next < high || !highTried);
        at = isNew && (count < freeSteps || count % 2 == 1) ? bounded(result.next, low, high) : middle;
    }
    return at;
}

} // namespace enthalpia::thermo
