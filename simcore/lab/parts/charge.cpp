#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/own_fluids.h"
#include "simcore/lab/parts/pipe.h"
#include "simcore/lab/world.h"
#include "simcore/thermo/flash.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

/// What a circuit of pipes holds at the start, in place of air.
class Charge final : public Part {
public:
    Charge(const Item& item, World& world)
        : Part(item, world), m_circuit(world.plumbing.circuitOf(pipeOf(item, world).sections().front().run))
    {
        for (const network::Cell* cell : cells()) {
            if (cell->content.matter.mass[Air] == 0.0) {
                throw InputError(SIM_TEXT("Lab", "These pipes already have a charge."), {}, item.id, "pipe");
            }
            m_volume += cell->volume;
        }
        const Matter pure = kilogramNamedBy(item, world.setting);
        const double temperature = world.setting.roomTemperature;
        Parcel liquid = thermo::liquidAt(pure, temperature, world.setting.roomPressure);
        if (liquid.frozenMass > 0.0) {
            thermo::flash(liquid, world.setting.roomPressure); // In a pipe, ice has the volume of its liquid.
        }
        m_volatile = thermo::bubblePressure(pure, temperature) > world.setting.roomPressure;

        // A fifth full, an evaporator is wet and a condenser has room. A liquid simply fills its pipes.
        const double most = m_volume / liquid.volume;
        m_mass = item.optionalNumber("charge").value_or((m_volatile ? 0.2 : 1.0) * most);
        if (m_mass > most) {
            throw InputError(SIM_TEXT("Lab", "These pipes hold %1 kg of it at most."), {most}, item.id, "charge");
        }
        m_filled = m_mass < most ? thermo::equilibriumIn(pure * m_mass, temperature, m_volume)
                                 : thermo::Enclosed{liquid.part(m_mass), world.setting.roomPressure};
        fill();
    }

    void leave() override
    {
        for (network::Cell* cell : cells()) {
            fillWithRoomAir(*cell, world().setting);
        }
    }

    void arrive() override { fill(); }

    // A circuit that has been closed again or replumbed is evacuated and charged anew, as a mechanic would.
    void succeed(Part& earlier) override
    {
        const auto& before = dynamic_cast<const Charge&>(earlier);
        const bool replumbed = !before.m_circuit.openEnds.empty() || std::abs(m_volume / before.m_volume - 1.0) > 0.01;
        if (m_circuit.openEnds.empty() && replumbed) {
            fill();
        } else {
            Part::succeed(earlier);
        }
    }

    void read(std::span<double> values) const override { values[0] = m_mass; }

    void report(std::vector<Problem>& problems) const override
    {
        if (m_volatile && !m_circuit.openEnds.empty()) {
            const Vec2 place = m_circuit.openEnds.front();
            problems.push_back(doubt(SIM_TEXT("Lab", "The charge escapes through the open joint at (%1; %2)."),
                                     {place.x, place.y}, place));
        }
    }

    void archive(const Archive& archive) override { archive.field("mass", m_mass); }

private:
    void fill()
    {
        for (network::Cell* cell : cells()) {
            cell->content = m_filled.parcel.part(cell->volume / m_volume);
            cell->pressure = m_filled.pressure;
        }
    }

    std::vector<network::Cell*> cells() const
    {
        std::vector<network::Cell*> all;
        for (const int run : m_circuit.runs) {
            for (network::PipeCell& cell : world().plumbing.run(run).cells) {
                all.push_back(&cell);
            }
        }
        for (const int junction : m_circuit.junctions) {
            all.push_back(&world().plumbing.node(junction));
        }
        return all;
    }

    Plumbing::Circuit m_circuit;
    thermo::Enclosed m_filled;
    double m_volume = 0.0;
    double m_mass = 0.0;
    bool m_volatile = false;
};

} // namespace

PartKind chargeKind()
{
    using namespace property;
    return {startingCondition(
                {"charge",
                 SIM_TEXT("Parts", "Charge"),
                 SIM_TEXT("Parts", "Fills a closed circuit of pipes with refrigerant or a liquid, in place of air."),
                 Shelf::Fluids,
                 {required(pipeProperty()),
                  fluidProperty({"r134a", "r600a", "water", "ethanol", "oil", "mercury", "nitrogen"})
                      .withHelp(SIM_TEXT("Parts", "What the pipes are filled with.")),
                  automatic("charge", SIM_TEXT("Parts", "Mass"), Quantity::Mass, 1e-5, 1000.0)
                      .withHelp(
                          SIM_TEXT("Parts", "Automatic: a refrigerant fills a fifth of the pipes, and a liquid all."))},
                 {{"charge", SIM_TEXT("Parts", "Mass filled in"), Quantity::Mass}}}),
            make<Charge>};
}

} // namespace enthalpia::lab
