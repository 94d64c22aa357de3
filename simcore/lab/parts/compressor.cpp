#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/pipe.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

/// The COP is a mean over about this long, and is not shown before it has run as long.
constexpr double memorySeconds = 30.0;

double specificEnthalpy(const network::Run& run)
{
    return run.carried.energy / run.carried.totalMass();
}

class Compressor final : public SwitchedPart {
public:
    Compressor(const Item& item, World& world) : SwitchedPart(item, world), m_fitting(&world.plumbing.fitting(item.id))
    {
        for (const int other : world.plumbing.circuitOf(m_fitting->run).runs) {
            if (std::holds_alternative<network::Orifice>(world.plumbing.run(other).device)) {
                m_orifices.push_back(other);
            }
        }
    }

    bool cools() const override { return true; }
    Vec2 terminal() const override { return m_fitting->position; }

    void configure() override
    {
        SwitchedPart::configure();
        m_rated = {item().number("displacement"), item().number("efficiency"), item().number("cutOut")};
    }

    void control(double /*seconds*/) override
    {
        m_running = isSwitchedOn() && !m_cutOut;
        network::Compressor working = m_rated;
        working.displacement = m_running ? m_rated.displacement : 0.0;
        run().device = working;
    }

    void observe(double seconds) override
    {
        m_power = run().work / seconds;
        m_energy += run().work;
        if (m_running) {
            m_runningTime += seconds;
            measureCooling(seconds);
        }
        protect(seconds);
    }

    void read(std::span<double> values) const override
    {
        values[0] = m_running ? 1.0 : 0.0;
        values[1] = m_cutOut ? 1.0 : 0.0;
        values[2] = m_power;
        values[3] = m_energy;
        values[4] = pressureAt(run().start);
        values[5] = pressureAt(run().end);
        values[6] = m_running && m_runningTime > memorySeconds && m_recentWork > 0.0
                        ? std::max(0.0, m_recentCooling) / m_recentWork
                        : noReading;
        values[7] = values[6] + 1.0;
    }

    void draw(Picture& picture) const override
    {
        picture.devices.push_back(symbolOf("compressor", *m_fitting, m_running));
    }

    void report(std::vector<Problem>& problems) const override
    {
        if (m_orifices.empty() && world().plumbing.circuitOf(m_fitting->run).openEnds.empty()) {
            problems.push_back(doubt(SIM_TEXT("Lab", "Its circuit has no throttle, so it cannot cool.")));
        }
        if (m_cutOut) {
            problems.push_back(doubt(SIM_TEXT(
                "Lab", "The compressor has cut out: it could no longer deliver against the pressure at its outlet.")));
        }
    }

    void archive(const Archive& archive) override
    {
        archive.field("running", m_running);
        archive.field("cutOut", m_cutOut);
        archive.field("runningTime", m_runningTime);
        archive.field("resting", m_resting);
        archive.field("power", m_power);
        archive.field("energy", m_energy);
        archive.field("recentCooling", m_recentCooling);
        archive.field("recentWork", m_recentWork);
    }

private:
    network::Run& run() const { return world().plumbing.run(m_fitting->run); }
    double pressureAt(const network::Port& port) const { return world().plumbing.node(port.node).pressure; }

    // The textbook's COP: the enthalpy gained between throttle and intake, over that gained in the compressor.
    void measureCooling(double seconds)
    {
        const auto drop = [this](int index) {
            const network::Run& orifice = world().plumbing.run(index);
            return std::abs(pressureAt(orifice.start) - pressureAt(orifice.end));
        };
        if (m_orifices.empty()) {
            return;
        }
        const network::Run& throttle = world().plumbing.run(std::ranges::max(m_orifices, {}, drop));
        const double cooling = run().carried.totalMass() * (specificEnthalpy(run()) - specificEnthalpy(throttle));
        const double kept = std::exp(-seconds / memorySeconds);
        m_recentCooling = kept * m_recentCooling + (std::isfinite(cooling) ? cooling : 0.0);
        m_recentWork = kept * m_recentWork + run().work;
    }

    // It stops near its highest pressure, or when it has pumped its intake so empty that it delivers next to nothing.
    void protect(double seconds)
    {
        constexpr double stallingRatio = 25.0;
        constexpr double restSeconds = 180.0;
        const double discharge = pressureAt(run().end);
        const double strain =
            std::max(discharge / (0.93 * m_rated.cutOut), discharge / pressureAt(run().start) / stallingRatio);
        m_resting = m_running ? 0.0 : m_resting + seconds;
        m_cutOut = m_cutOut ? m_resting < restSeconds || strain > 0.7 : m_running && strain > 1.0;
    }

    const Plumbing::Fitting* m_fitting;
    std::vector<int> m_orifices;
    network::Compressor m_rated;
    bool m_running = false;
    bool m_cutOut = false;
    double m_runningTime = 0.0;
    double m_resting = 0.0;
    double m_power = 0.0;
    double m_energy = 0.0;
    double m_recentCooling = 0.0;
    double m_recentWork = 0.0;
};

} // namespace

PartKind compressorKind()
{
    using namespace property;
    return {
        {"compressor",
         SIM_TEXT("Parts", "Compressor"),
         SIM_TEXT("Parts", "Pumps vapour to a higher pressure."),
         Shelf::Devices,
         inPipe({reversedProperty(), SwitchedPart::onProperty(),
                 live(number("displacement", SIM_TEXT("Parts", "Displacement"), Quantity::FlowRate, 0.05, 0.001, 20.0)
                          .withHelp(SIM_TEXT("Parts", "The volume of vapour that it takes in each second."))),
                 live(number("efficiency", SIM_TEXT("Parts", "Isentropic efficiency"), Quantity::Ratio, 0.7, 0.2, 1.0)
                          .withHelp(SIM_TEXT("Parts", "The ideal work divided by the real work."))),
                 live(number("cutOut", SIM_TEXT("Parts", "Cut-out pressure"), Quantity::Pressure, 2500.0, 150.0, 3500.0)
                          .withHelp(SIM_TEXT("Parts", "It switches itself off near this pressure.")))}),
         {{"running", SIM_TEXT("Parts", "Running"), Quantity::Number, true},
          {"hasCutOut", SIM_TEXT("Parts", "Cut out"), Quantity::Number, true},
          {"power", SIM_TEXT("Parts", "Power"), Quantity::Power, true},
          {"energy", SIM_TEXT("Parts", "Energy"), Quantity::Energy},
          {"suctionPressure", SIM_TEXT("Parts", "Suction pressure"), Quantity::Pressure},
          {"dischargePressure", SIM_TEXT("Parts", "Discharge pressure"), Quantity::Pressure},
          {"coolingCop", SIM_TEXT("Parts", "Cooling COP"), Quantity::Number},
          {"heatingCop", SIM_TEXT("Parts", "Heating COP"), Quantity::Number}}},
        make<Compressor>,
        planFitting<network::Compressor>,
        PartKind::Power::FromMains};
}

} // namespace enthalpia::lab
