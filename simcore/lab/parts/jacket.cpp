#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/pipe.h"
#include "simcore/lab/world.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

constexpr double gap = 0.002; ///< m of water around the pipe

/// Tap water around a stretch of pipe. It enters at the lower end, as in a Liebig condenser.
class Jacket final : public Part {
public:
    Jacket(const Item& item, World& world) : Part(item, world)
    {
        Pipe& pipe = pipeOf(item, world);
        const auto [from, to] = pipe.stretchOf(item);
        m_girth = std::numbers::pi * pipe.outerDiameter();
        m_wallResistance = pipe.wallResistance();
        const Parcel water = thermo::liquidAt(thermo::spiritOf(0.0), zeroCelsius + 20.0, standardPressure);
        m_heatPerVolume =
            thermo::liquidState(water.matter, standardPressure, water.temperature).heatCapacity / water.volume;

        for (const auto& [section, extent] : pipe.cover({from, to}, Pipe::Cover::Jacket)) {
            const int coolant = world.solids.addBody(m_heatPerVolume * gap * m_girth * (section->to - section->from),
                                                     item.number("temperature"));
            m_stages.push_back({world.pipeWalls.bodyOf(*section), coolant, m_girth * extent});
        }
        if (pipe.path().pointAt(to).y <= pipe.path().pointAt(from).y) {
            std::ranges::reverse(m_stages);
        }
    }

    void configure() override
    {
        m_inletTemperature = item().number("temperature");
        m_stream = item().number("flowRate") * m_heatPerVolume;

        // Dittus and Boelter in the ring-shaped gap, and no less than its laminar value.
        const Parcel water = thermo::liquidAt(thermo::spiritOf(0.0), m_inletTemperature, standardPressure);
        const thermo::Transport transport = thermo::liquidTransport(water.matter, m_inletTemperature);
        const double reynolds = 2.0 * item().number("flowRate") / (water.volume * m_girth * transport.viscosity);
        const double prandtl = transport.viscosity * m_heatPerVolume * water.volume / transport.conductivity;
        const double nusselt = std::max(5.4, 0.023 * std::pow(reynolds, 0.8) * std::pow(prandtl, 0.4));
        m_transfer = 1.0 / (m_wallResistance + 2.0 * gap / (nusselt * transport.conductivity));
    }

    void joinHeatStep(HeatSystem& heat) override
    {
        heat.linkToOutside(m_stages.front().coolant, m_inletTemperature, 0.0, -m_stream);
        for (std::size_t i = 0; i < m_stages.size(); ++i) {
            heat.link(m_stages[i].wall, m_stages[i].coolant, m_transfer * m_stages[i].area);
            if (i > 0) {
                heat.link(m_stages[i - 1].coolant, m_stages[i].coolant, 0.0, m_stream);
            }
        }
        heat.linkToOutside(m_stages.back().coolant, m_inletTemperature, 0.0, m_stream);
    }

    void read(std::span<double> values) const override
    {
        values[0] = world().solids.temperature(m_stages.back().coolant);
        values[1] = m_stream * (values[0] - m_inletTemperature);
    }

private:
    struct Stage {
        int wall = 0;
        int coolant = 0;
        double area = 0.0;
    };

    std::vector<Stage> m_stages;
    double m_girth = 0.0;
    double m_wallResistance = 0.0;
    double m_heatPerVolume = 0.0;
    double m_inletTemperature = 0.0;
    double m_stream = 0.0;
    double m_transfer = 0.0;
};

} // namespace

PartKind jacketKind()
{
    using namespace property;
    return {{"jacket",
             SIM_TEXT("Parts", "Cooling jacket"),
             SIM_TEXT("Parts", "Tap water around a stretch of pipe, as in a Liebig condenser."),
             Shelf::Pipes,
             alongPipe({live(number("flowRate", SIM_TEXT("Parts", "Flow rate"), Quantity::FlowRate, 0.1, 0.0, 10.0)
                                 .withHelp(SIM_TEXT("Parts", "Of the cooling water."))),
                        live(number("temperature", SIM_TEXT("Parts", "Inlet temperature"), Quantity::Temperature, 15.0,
                                    0.0, 95.0)
                                 .withHelp(SIM_TEXT("Parts", "Of the cooling water.")))}),
             {{"outletTemperature", SIM_TEXT("Parts", "Outlet temperature"), Quantity::Temperature},
              {"power", SIM_TEXT("Parts", "Heat carried off"), Quantity::Power}}},
            make<Jacket>,
            nullptr,
            PartKind::Power::CarriedOff};
}

} // namespace enthalpia::lab
