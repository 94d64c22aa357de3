#pragma once

namespace enthalpia {

constexpr double gravity = 9.81;              ///< m/s²
constexpr double zeroCelsius = 273.15;        ///< K
constexpr double standardPressure = 101325.0; ///< Pa
constexpr double gasConstant = 8.314462618;   ///< J/(mol·K)

} // namespace enthalpia
