// Valves that the pressure opens: the check valve in a pipe, and the relief valve that blows off from a pipe or a
// vessel.

#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/pipe.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

using namespace property;

class PressureValve : public Part {
public:
    PressureValve(const Item& item, World& world) : Part(item, world), m_fitting(&world.plumbing.fitting(item.id)) {}

    void control(double /*seconds*/) override
    {
        if (isFitted()) {
            run().device = network::OneWayValve{area(), item().number("openingPressure")};
        }
    }

    void observe(double seconds) override
    {
        const double passed = isFitted() ? run().carried.totalMass() : 0.0;
        m_massFlow = passed / seconds;
        m_mass += passed;
    }

    void read(std::span<double> values) const override
    {
        values[0] = isOpen() ? 1.0 : 0.0;
        values[1] = m_massFlow;
        values[2] = m_mass;
    }

    void draw(Picture& picture) const override
    {
        picture.devices.push_back(symbolOf(item().kind->key, *m_fitting, isOpen()));
    }

    void archive(const Archive& archive) override
    {
        archive.field("massFlow", m_massFlow);
        archive.field("mass", m_mass);
    }

protected:
    virtual double area() const { return crossSection(m_fitting->bore); }
    bool isFitted() const { return m_fitting->run >= 0; }

private:
    network::Run& run() const { return world().plumbing.run(m_fitting->run); }

    bool isOpen() const
    {
        constexpr double leastFlow = 1e-8; // kg/s
        return m_massFlow > leastFlow;
    }

    const Plumbing::Fitting* m_fitting;
    double m_massFlow = 0.0;
    double m_mass = 0.0;
};

class ReliefValve final : public PressureValve {
public:
    using PressureValve::PressureValve;

    void report(std::vector<Problem>& problems) const override
    {
        if (!isFitted()) {
            problems.push_back(
                doubt(SIM_TEXT("Lab", "The relief valve sits neither on a pipe nor on the wall of a closed vessel.")));
        }
    }

private:
    double area() const override { return dischargeCoefficient * crossSection(item().number("diameter")); }
};

void planVent(const Item& item, Plan& plan)
{
    plan.vents.push_back({item.id, item.word("pipe"), item.point("position")});
}

Property openingPressureProperty(double kilopascals, Text help)
{
    return live(
        number("openingPressure", SIM_TEXT("Parts", "Opening pressure"), Quantity::Pressure, kilopascals, 0.0, 3500.0)
            .withHelp(help));
}

std::vector<ChannelKind> pressureValveChannels()
{
    return {{"open", SIM_TEXT("Parts", "Is open"), Quantity::Number, true},
            {"massFlow", SIM_TEXT("Parts", "Mass flow"), Quantity::MassFlow, true},
            {"mass", SIM_TEXT("Parts", "Mass passed"), Quantity::Mass}};
}

} // namespace

PartKind checkValveKind()
{
    return {{"check-valve", SIM_TEXT("Parts", "Check valve"), SIM_TEXT("Parts", "Lets a pipe flow one way only."),
             Shelf::Devices,
             inPipe({reversedProperty(),
                     openingPressureProperty(0.0, SIM_TEXT("Parts", "Above the pressure behind the valve."))}),
             pressureValveChannels()},
            make<PressureValve>,
            planFitting<network::OneWayValve>};
}

PartKind reliefValveKind()
{
    return {
        carried(
            {"relief-valve",
             SIM_TEXT("Parts", "Relief valve"),
             SIM_TEXT("Parts", "Blows off from a closed vessel or a pipe when the pressure gets too high."),
             Shelf::Devices,
             {point("position", SIM_TEXT("Parts", "Position")), pipeProperty(),
              openingPressureProperty(100.0, SIM_TEXT("Parts", "Above the pressure of the room.")),
              live(advanced(
                  number("diameter", SIM_TEXT("Parts", "Diameter of the opening"), Quantity::Length, 0.01, 0.0005, 0.5)
                      .withHelp(SIM_TEXT("Parts", "With too small an opening the pressure still rises."))))},
             pressureValveChannels()}),
        make<ReliefValve>, planVent};
}

} // namespace enthalpia::lab
