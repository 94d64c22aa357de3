#include "simcore/thermo/phases.h"
#include "simcore/thermo/substances.h"

namespace enthalpia::thermo {
namespace {

constexpr std::array<std::uint32_t, dyeCount> dyeColours{0xA3173C, 0x1B46C2};

/// A weighted mean of colours.
class Tint {
public:
    void add(std::uint32_t colour, double weight)
    {
        for (unsigned i = 0; i < m_channels.size() && weight > 0.0; ++i) {
            m_channels[i] += weight * (colour >> 8 * i & 0xFFU);
        }
        m_weight += std::max(weight, 0.0);
    }

    std::uint32_t colour() const
    {
        std::uint32_t mixed = 0xFF000000;
        for (unsigned i = 0; i < m_channels.size(); ++i) {
            mixed |= static_cast<std::uint32_t>(bounded(m_channels[i] / m_weight + 0.5, 0.0, 255.0)) << 8 * i;
        }
        return mixed;
    }

private:
    std::array<double, 3> m_channels{};
    double m_weight = 0.0;
};

} // namespace

std::uint32_t colourOf(const Matter& liquid)
{
    // At its full strength, a dye outweighs the liquid's own colour by this much.
    constexpr double covering = 9.0;
    const Substances& tables = substances();
    Tint tint;
    if (liquid.totalMass() <= 0.0) {
        tint.add(tables.colour(Water), 1.0);
        return tint.colour();
    }
    for (std::size_t i = 0; i < substanceCount; ++i) {
        tint.add(tables.colour(i), liquid.mass[i]);
    }
    for (std::size_t i = 0; i < dyeCount; ++i) {
        tint.add(dyeColours[i], covering * liquid.dye[i]);
    }
    return tint.colour();
}

} // namespace enthalpia::thermo
