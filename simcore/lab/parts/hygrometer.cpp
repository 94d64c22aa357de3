#include "simcore/lab/instruments/sampling.h"
#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/world.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

class Hygrometer final : public Part {
public:
    Hygrometer(const Item& item, World& world)
        : Part(item, world), m_position(item.point("position")), m_compartment(world.compartments.at(m_position)),
          m_cell(m_compartment == Compartments::solid ? -1 : world.air.cellAt(m_position, m_compartment))
    {
    }

    void read(std::span<double> values) const override
    {
        std::ranges::fill(values, noReading);
        const AirGrid& air = world().air;
        const int cell = air.gasCellNear(m_cell);
        if (cell < 0 || isSubmerging(world(), world().liquid.around(m_position))) {
            return;
        }
        const network::Node& node = world().plumbing.node(Plumbing::nodeOf(m_compartment));
        const bool open = m_compartment == Compartments::room;
        const Matter gas = open ? air.vapour().gasIn(cell) : node.content.gas();
        const double moles = molesIn(gas);
        const double water = gas.mass[Water] / molarMassOf(Water) / moles;
        const double temperature = air.temperature(cell);
        values[0] = std::min(1.0, water / saturatedShare(Water, temperature, node.pressure));
        if (water > 0.0) {
            Matter steam;
            steam.mass[Water] = 1.0;
            values[1] = std::min(thermo::dewPoint(steam, water * node.pressure), temperature);
        }
        values[2] = std::max(0.0, 1.0 - water - gas.mass[Air] / molarMassOf(Air) / moles);
        values[3] = open ? air.vapour().fogIn(cell).density : node.content.liquid.totalMass() / node.volume;
        values[4] = air.speedIn(cell);
    }

    void draw(Picture& picture) const override { picture.devices.push_back({"hygrometer", m_position}); }

private:
    Vec2 m_position;
    int m_compartment;
    int m_cell;
};

} // namespace

PartKind hygrometerKind()
{
    return {carried({"hygrometer",
                     SIM_TEXT("Parts", "Hygrometer"),
                     SIM_TEXT("Parts", "Reads the humidity of the air, other vapours in it, fog and draught."),
                     Shelf::Instruments,
                     {property::point("position", SIM_TEXT("Parts", "Position"))},
                     {{"humidity", SIM_TEXT("Parts", "Relative humidity"), Quantity::Ratio},
                      {"dewPoint", SIM_TEXT("Parts", "Dew point"), Quantity::Temperature},
                      {"otherVapour", SIM_TEXT("Parts", "Share of other vapours"), Quantity::Ratio},
                      {"fog", SIM_TEXT("Parts", "Fog"), Quantity::Density},
                      {"airSpeed", SIM_TEXT("Parts", "Air speed"), Quantity::Speed}}}),
            make<Hygrometer>};
}

} // namespace enthalpia::lab
