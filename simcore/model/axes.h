#pragma once

#include "simcore/model/frame.h"

namespace enthalpia {

/// For an upright axis with 0 < least < most. It is told from a linear one by holding its ends the other way round.
inline Plot::Axis logarithmicAxis(Text title, Quantity quantity, double least, double most)
{
    return {.title = title, .quantity = quantity, .least = most, .most = least};
}

inline bool isLogarithmic(const Plot::Axis& axis)
{
    return axis.least > axis.most && axis.most > 0.0;
}

/// Where a value lies on an axis: 0 at its low end and 1 at its high one.
inline double shareOf(const Plot::Axis& axis, double value)
{
    return isLogarithmic(axis) ? std::log(value / axis.most) / std::log(axis.least / axis.most)
                               : (value - axis.least) / (axis.most - axis.least);
}

} // namespace enthalpia
