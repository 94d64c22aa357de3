#include "app/render/colour_scale.h"

#include "app/render/palette.h"

namespace enthalpia::app {
namespace {

/// The next of 1, 2, 5, 10 and so on, so that a scale seldom changes.
double roundedUp(double value, double least)
{
    const double decade = std::pow(10.0, std::floor(std::log10(std::max(value, least))));
    const double digits = std::max(value, least) / decade;
    constexpr std::array steps{1.0, 2.0, 5.0};
    const auto* step = std::ranges::find_if(steps, [digits](double each) { return digits <= 1.001 * each; });
    return decade * (step == steps.end() ? 10.0 : *step);
}

/// From zero to a round number, leaving out the few particles of a splash.
std::pair<double, double> rangeAround(const std::vector<float>& values, double leastSpan)
{
    constexpr std::size_t enough = 2000;
    std::vector<float> some{0.0F};
    for (std::size_t i = 0; i < values.size(); i += 1 + values.size() / enough) {
        some.push_back(std::isfinite(values[i]) ? values[i] : 0.0F);
    }
    std::ranges::sort(some);
    const double low = some[some.size() / 50];
    const double most = roundedUp(some[some.size() - 1 - some.size() / 50], leastSpan);
    return {low < -0.1 * most ? -roundedUp(-low, leastSpan) : 0.0, most};
}

std::vector<float> speedsOf(const LiquidLayer& liquid)
{
    std::vector<float> speeds(liquid.u.size());
    std::ranges::transform(liquid.u, liquid.v, speeds.begin(),
                           [](float u, float v) { return std::sqrt(u * u + v * v); });
    return speeds;
}

} // namespace

std::optional<ColourScale> ColourScale::of(Shading shading, const Frame& frame, const LiquidLayer& liquid)
{
    if (shading == Shading::Temperature && !liquid.temperature.empty()) {
        return ColourScale(shading, Quantity::Temperature, {0x1D3B8F, 0x6B4AA8, 0xC05C8C, 0xF58F3E, 0xFCE66E},
                           {frame.coldestShade, frame.hottestShade}, liquid.temperature);
    }
    if (shading == Shading::Strength && !liquid.strength.empty()) {
        return ColourScale(shading, Quantity::Strength, {0xD5EEF7, 0x9FD3C0, 0x55A877, 0x23744A, 0x0B3D28},
                           rangeAround(liquid.strength, 0.1), liquid.strength);
    }
    if (shading == Shading::Pressure && !liquid.pressure.empty()) {
        return ColourScale(shading, Quantity::Pressure, {0xD9EEF6, 0x9CC0E2, 0x7E86C4, 0x6C479E, 0x3E0F58},
                           rangeAround(liquid.pressure, 100.0), liquid.pressure);
    }
    if (shading == Shading::Speed && !liquid.u.empty()) {
        const std::vector<float> speeds = speedsOf(liquid);
        return ColourScale(shading, Quantity::Speed, {0x26386E, 0x2A6E92, 0x35A28E, 0x8CCB5E, 0xF6E94A},
                           rangeAround(speeds, 0.02), speeds);
    }
    return std::nullopt;
}

ColourScale::ColourScale(Shading shading, Quantity quantity, const Stops& stops, std::pair<double, double> range,
                         const std::vector<float>& values)
    : m_shading(shading), m_quantity(quantity), m_stops(stops), m_least(range.first), m_most(range.second),
      m_colours(values.size())
{
    constexpr int steps = 127;
    constexpr Colour none = 0xFFC4C4C0;
    std::array<Colour, steps + 1> table{};
    for (int step = 0; step <= steps; ++step) {
        table.at(step) = at(step / double{steps});
    }
    const double perUnit = steps / std::max(m_most - m_least, 1e-9);
    std::ranges::transform(values, m_colours.begin(), [&](float value) {
        return std::isnan(value)
                   ? none
                   : table[static_cast<int>(std::clamp((value - m_least) * perUnit + 0.5, 0.0, 1.0 * steps))];
    });
}

Colour ColourScale::at(double share) const
{
    const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(m_stops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(place), m_stops.size() - 2);
    return mix(QColor(m_stops.at(stop)), QColor(m_stops.at(stop + 1)), place - static_cast<double>(stop)).rgb();
}

} // namespace enthalpia::app
