// Devices that bring free liquid in, take it away or move it: the tap, the drain and the liquid pump.

#include "simcore/lab/actions/supply.h"
#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/liquids.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/plumbing/depth.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

using namespace property;

/// m³/s, where the flow rate is automatic: a helping in five seconds.
double usualFlowRate(const Setting& setting)
{
    return 0.2 * helpingOf(setting);
}

/// It counts what it passes. As at a pipe's mouth, no step passes more than one cell of liquid.
class Conduit : public SwitchedPart {
public:
    using SwitchedPart::SwitchedPart;

    bool cools() const override { return true; }
    bool suppliesHeat() const override { return true; }
    double longestStep() const override { return world().setting.cellVolume() / std::max(expectedFlow(), 1e-30); }

    void read(std::span<double> values) const override
    {
        values[0] = m_flowRate;
        values[1] = m_volume;
        values[2] = m_mass;
    }

    void archive(const Archive& archive) override
    {
        archive.field("flowRate", m_flowRate);
        archive.field("volume", m_volume);
        archive.field("mass", m_mass);
    }

protected:
    virtual double expectedFlow() const { return m_flowRate; }
    bool flows() const { return m_flowRate > 0.0; }

    void count(const Portion& passed, double seconds)
    {
        m_flowRate = passed.volume / seconds;
        m_volume += passed.volume;
        m_mass += passed.matter.totalMass();
    }

    /// When liquid first arrives, the step may still be too long for the whole flow.
    Portion take(const Submersion& submersion, double flowRate, double seconds)
    {
        const double most = std::max(1.01 * world().setting.cellVolume(), 1.5 * flowRate * visibleStep);
        const Portion taken = submersion.depth > 0.0 && flowRate > 0.0
                                  ? takeLiquid(world(), submersion.wetCell, std::min(flowRate * seconds, most))
                                  : Portion{};
        count(taken, seconds);
        return taken;
    }

private:
    double m_flowRate = 0.0;
    double m_volume = 0.0;
    double m_mass = 0.0;
};

class Tap final : public Conduit {
public:
    using Conduit::Conduit;

    bool cools() const override { return m_sample.temperature <= world().setting.roomTemperature; }
    Vec2 terminal() const override { return m_position; }

    void configure() override
    {
        Conduit::configure();
        m_position = item().point("position");
        m_sample = oneKilogramOf(item(), world().setting);
        m_rated = item().optionalNumber("flowRate").value_or(usualFlowRate(world().setting));
    }

    void control(double seconds) override
    {
        count(pourIn(world(), m_position, m_sample, expectedFlow() * seconds), seconds);
    }

    void draw(Picture& picture) const override
    {
        picture.devices.push_back({.look = "tap", .centre = m_position, .on = expectedFlow() > 0.0});
    }

    void report(std::vector<Problem>& problems) const override
    {
        if (!canPourAt(world(), m_position)) {
            problems.push_back(doubt(SIM_TEXT("Lab", "There is no room for liquid at this place.")));
        }
    }

private:
    double expectedFlow() const override { return isSwitchedOn() && canPourAt(world(), m_position) ? m_rated : 0.0; }

    Vec2 m_position;
    Portion m_sample;
    double m_rated = 0.0;
};

/// A hole that leads out of the scene, by Torricelli's law.
class Drain final : public Conduit {
public:
    using Conduit::Conduit;

    Vec2 terminal() const override { return item().point("position"); }

    // An automatic one keeps up with an automatic tap under a twentieth of the scene's height.
    void configure() override
    {
        Conduit::configure();
        const Setting& setting = world().setting;
        const std::optional<double> diameter = item().optionalNumber("diameter");
        m_area = diameter ? contraction * crossSection(*diameter)
                          : usualFlowRate(setting) / std::sqrt(2.0 * gravity * 0.05 * setting.size.y);
    }

    void handleLiquid(double seconds) override
    {
        const Submersion submersion =
            isSwitchedOn() ? submersionOf(world().liquidCells, terminal(), world().setting) : Submersion{};
        const Portion gone = take(submersion, m_area * std::sqrt(2.0 * gravity * submersion.depth), seconds);
        world().ledger.receive(gone.matter * -1.0);
    }

    void draw(Picture& picture) const override
    {
        picture.devices.push_back({.look = "drain", .centre = terminal(), .on = isSwitchedOn()});
    }

private:
    static constexpr double contraction = 0.61;

    double m_area = 0.0;
};

/// It displaces a set volume, like a hose pump. Its hose holds nothing and passes no heat.
class LiquidPump final : public Conduit {
public:
    LiquidPump(const Item& item, World& world) : Conduit(item, world), m_hose(hoseOf(item, world.setting)) {}

    Vec2 terminal() const override { return (m_hose[1] + m_hose[2]) * 0.5; }

    void handleLiquid(double seconds) override
    {
        const Setting& setting = world().setting;
        const bool works = isSwitchedOn() && world().compartments.at(m_hose.back()) != Compartments::solid;
        const Portion moved = take(works ? submersionOf(world().liquidCells, m_hose.front(), setting) : Submersion{},
                                   item().optionalNumber("flowRate").value_or(usualFlowRate(setting)), seconds);
        releaseStream(world(), m_hose.back(), moved);
        m_shown = moved;
        m_travel += flows() ? 0.1 * setting.size.x * visibleStep : 0.0;
    }

    void draw(Picture& picture) const override
    {
        const bool full = m_shown.volume > 0.0;
        picture.pipes.push_back(
            {.sections = {{.points = m_hose,
                           .temperature = full ? m_shown.temperature : world().setting.roomTemperature,
                           .liquidShare = full ? 1.0 : 0.0,
                           .liquidColour = colourOf(m_shown.matter),
                           .travel = m_travel}},
             .material = "glass",
             .openAtStart = true,
             .openAtEnd = true});
        const double angle = m_hose[2].x < m_hose[1].x ? std::numbers::pi : 0.0;
        picture.devices.push_back({"pump", terminal(), {}, angle, isSwitchedOn()});
    }

private:
    /// Up from the intake, across, and down to the outlet.
    static std::vector<Vec2> hoseOf(const Item& item, const Setting& setting)
    {
        const Vec2 from = item.point("from");
        const Vec2 to = item.point("to");
        const double top = std::min(std::max(from.y, to.y) + 0.15 * setting.size.y, setting.size.y);
        return {from, {from.x, top}, {to.x, top}, to};
    }

    std::vector<Vec2> m_hose;
    Portion m_shown;
    double m_travel = 0.0;
};

std::vector<ChannelKind> conduitChannels()
{
    return {{"flowRate", SIM_TEXT("Parts", "Flow rate"), Quantity::FlowRate, true},
            {"volume", SIM_TEXT("Parts", "Volume passed"), Quantity::Volume},
            {"mass", SIM_TEXT("Parts", "Mass passed"), Quantity::Mass}};
}

} // namespace

PartKind tapKind()
{
    return {{"tap", SIM_TEXT("Parts", "Tap"),
             SIM_TEXT("Parts", "Lets any liquid run in, at a set rate and temperature."), Shelf::Devices,
             withStream({point("position", SIM_TEXT("Parts", "Position")), SwitchedPart::onProperty()}),
             conduitChannels()},
            make<Tap>};
}

PartKind drainKind()
{
    return {
        carried({"drain",
                 SIM_TEXT("Parts", "Drain"),
                 SIM_TEXT("Parts", "Lets the liquid above it run out of the scene. Placed higher, it is an overflow."),
                 Shelf::Devices,
                 {point("position", SIM_TEXT("Parts", "Position")), SwitchedPart::onProperty(),
                  live(automatic("diameter", SIM_TEXT("Parts", "Diameter of the opening"), Quantity::Length, 0.0, 2.0)
                           .withHelp(SIM_TEXT("Parts", "Automatic: it suits the size of the scene.")))},
                 conduitChannels()}),
        make<Drain>};
}

PartKind liquidPumpKind()
{
    return {{"liquid-pump",
             SIM_TEXT("Parts", "Liquid pump"),
             SIM_TEXT("Parts", "Moves liquid from its intake to its outlet at a set rate. It needs no pipe."),
             Shelf::Devices,
             {point("from", SIM_TEXT("Parts", "Intake")), point("to", SIM_TEXT("Parts", "Outlet")),
              SwitchedPart::onProperty(),
              live(automatic("flowRate", SIM_TEXT("Parts", "Flow rate"), Quantity::FlowRate, 0.0, 1e4)
                       .withHelp(SIM_TEXT("Parts", "Automatic: it suits the size of the scene.")))},
             conduitChannels()},
            make<LiquidPump>};
}

} // namespace enthalpia::lab
