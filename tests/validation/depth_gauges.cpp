#include "tests/validation/depth_gauges.h"

#include <numbers>

namespace enthalpia::validation {

double depthAt(const LiquidLayer& liquid, double x, double halfWidth)
{
    double sum = 0.0;
    for (std::size_t i = 0; i < liquid.x.size(); ++i) {
        sum += liquid.size[i] * std::max(0.0, 1.0 - std::abs(liquid.x[i] - x) / halfWidth);
    }
    return sum * liquid.spacing * liquid.spacing / halfWidth;
}

double wavelengthIn(Trial& tank, double period, double firstGauge, double rowLength)
{
    constexpr int gauges = 13;
    std::array<Vec2, gauges> phasors{};
    const long steps = std::lround(60.0 * period);
    for (long step = 8 * steps; step < 10 * steps; ++step) {
        const LiquidLayer liquid = tank.at(static_cast<double>(step) / 60.0).liquid();
        const double angle = 2.0 * std::numbers::pi * static_cast<double>(step) / static_cast<double>(steps);
        for (int i = 0; i < gauges; ++i) {
            const double level = depthAt(liquid, firstGauge + rowLength * i / (gauges - 1), 0.08);
            phasors[i] = phasors[i] + Vec2{std::cos(angle), std::sin(angle)} * level;
        }
    }
    double phase = 0.0;
    for (int i = 1; i < gauges; ++i) {
        phase += std::atan2(cross(phasors[i - 1], phasors[i]), dot(phasors[i - 1], phasors[i]));
    }
    return 2.0 * std::numbers::pi * rowLength / phase;
}

} // namespace enthalpia::validation
