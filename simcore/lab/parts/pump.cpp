#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/pipe.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/world.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

/// A centrifugal pump. It primes itself, by pressing on gas as hard as on the liquid that it held last.
class InlinePump final : public SwitchedPart {
public:
    InlinePump(const Item& item, World& world) : SwitchedPart(item, world), m_fitting(&world.plumbing.fitting(item.id))
    {
    }

    bool cools() const override { return true; }
    Vec2 terminal() const override { return m_fitting->position; }

    void configure() override
    {
        constexpr double freeSpeed = 15.0; // m/s in its pipe
        SwitchedPart::configure();
        m_head = item().optionalNumber("head").value_or(world().setting.size.y);
        m_freeFlow = item().optionalNumber("freeFlow").value_or(freeSpeed * crossSection(m_fitting->bore));
    }

    void control(double /*seconds*/) override
    {
        const Parcel& content = intake().content;
        const bool wet = content.liquidVolume > 0.01 * content.volume;
        m_density = wet ? content.liquid.totalMass() / content.liquidVolume : m_density;
        m_vapourPressure = wet ? thermo::bubblePressure(content.liquid, content.temperature) : 0.0;
        m_running = isSwitchedOn() && m_head > 0.0;
        // Even with no head it keeps a curve, which lets liquid pass.
        constexpr double leastHead = 0.01;
        run().device = network::Pump{m_density * gravity * (m_running ? m_head : std::max(m_head, leastHead)),
                                     m_freeFlow, m_vapourPressure, m_running};
    }

    void observe(double seconds) override
    {
        const Parcel& content = intake().content;
        m_flowRate = run().carried.totalMass() / seconds * content.volume / std::max(content.matter.totalMass(), 1e-30);
        m_power = run().work / seconds;
        m_energy += run().work;
    }

    void read(std::span<double> values) const override
    {
        values[0] = m_running ? 1.0 : 0.0;
        values[1] = m_flowRate;
        values[2] = world().plumbing.node(run().end.node).pressure - intake().pressure;
        values[3] = intake().pressure;
        values[4] = m_power;
        values[5] = m_energy;
        values[6] = cavitates() ? 1.0 : 0.0;
    }

    void draw(Picture& picture) const override { picture.devices.push_back(symbolOf("pump", *m_fitting, m_running)); }

    void report(std::vector<Problem>& problems) const override
    {
        if (cavitates()) {
            problems.push_back(doubt(SIM_TEXT(
                "Lab",
                "The pump cavitates: the pressure at its intake has fallen to that at which the liquid boils.")));
        }
    }

    void archive(const Archive& archive) override
    {
        archive.field("running", m_running);
        archive.field("density", m_density);
        archive.field("vapourPressure", m_vapourPressure);
        archive.field("flowRate", m_flowRate);
        archive.field("power", m_power);
        archive.field("energy", m_energy);
    }

private:
    network::Run& run() const { return world().plumbing.run(m_fitting->run); }
    const network::Node& intake() const { return world().plumbing.node(run().start.node); }

    bool cavitates() const
    {
        return m_running && m_vapourPressure > 0.0 &&
               intake().pressure < m_vapourPressure + network::Pump::suctionMargin;
    }

    const Plumbing::Fitting* m_fitting;
    double m_head = 0.0;
    double m_freeFlow = 0.0;
    bool m_running = false;
    double m_density = 1000.0;
    double m_vapourPressure = 0.0;
    double m_flowRate = 0.0;
    double m_power = 0.0;
    double m_energy = 0.0;
};

} // namespace

PartKind pumpKind()
{
    using namespace property;
    return {{"pump",
             SIM_TEXT("Parts", "Inline pump"),
             SIM_TEXT("Parts", "Drives liquid along a pipe. The more it delivers, the less high it lifts."),
             Shelf::Devices,
             inPipe({reversedProperty(), SwitchedPart::onProperty(),
                     live(automatic("head", SIM_TEXT("Parts", "Head"), Quantity::Length, 0.0, 100.0)
                              .withHelp(SIM_TEXT("Parts", "How high it lifts when nothing flows. Automatic: the height "
                                                          "of the scene."))),
                     live(advanced(
                         automatic("freeFlow", SIM_TEXT("Parts", "Largest flow rate"), Quantity::FlowRate, 1e-4, 1000.0)
                             .withHelp(SIM_TEXT("Parts", "What it delivers against no head. Automatic: 15 m/s "
                                                         "in its pipe."))))}),
             {{"running", SIM_TEXT("Parts", "Running"), Quantity::Number, true},
              {"flowRate", SIM_TEXT("Parts", "Flow rate"), Quantity::FlowRate},
              {"pressureRise", SIM_TEXT("Parts", "Pressure rise"), Quantity::Pressure},
              {"suctionPressure", SIM_TEXT("Parts", "Suction pressure"), Quantity::Pressure},
              {"power", SIM_TEXT("Parts", "Power"), Quantity::Power, true},
              {"energy", SIM_TEXT("Parts", "Energy"), Quantity::Energy},
              {"cavitating", SIM_TEXT("Parts", "Cavitating"), Quantity::Number, true}}},
            make<InlinePump>,
            planFitting<network::Pump>,
            PartKind::Power::FromMains};
}

} // namespace enthalpia::lab
