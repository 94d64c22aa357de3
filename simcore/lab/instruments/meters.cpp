// Instruments that count heat, electric energy or time. They disturb nothing.

#include "simcore/lab/instruments/kinds.h"
#include "simcore/lab/instruments/sampling.h"
#include "simcore/lab/parts/pipe.h"
#include "simcore/lab/parts/wall.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

class PowerMeter : public Part {
public:
    using Part::Part;

    void observe(double seconds) final
    {
        m_power = isConnected() ? measure() : 0.0;
        m_energy += m_power * seconds;
    }

    void read(std::span<double> values) const final
    {
        values[0] = isConnected() ? m_power : noReading;
        values[1] = isConnected() ? m_energy : noReading;
    }

    void draw(Picture& picture) const override
    {
        picture.devices.push_back({item().kind->key, item().point("position"), {}, angle(), m_power != 0.0});
    }

    void archive(const Archive& archive) final
    {
        archive.field("power", m_power);
        archive.field("energy", m_energy);
    }

protected:
    virtual double angle() const { return 0.0; }
    virtual bool isConnected() const = 0;
    virtual double measure() const = 0; ///< W in the step that has just ended

private:
    double m_power = 0.0;
    double m_energy = 0.0;
};

class HeatFlowMeter final : public PowerMeter {
public:
    HeatFlowMeter(const Item& item, World& world) : PowerMeter(item, world)
    {
        if (!item.word("pipe").empty()) {
            m_pipe = &pipeOf(item, world);
            return;
        }
        const Vec2 position = item.point("position");
        double least = std::max(0.02, world.setting.airCell);
        for (const auto& part : world.parts) {
            const auto* wall = dynamic_cast<const Wall*>(part.get());
            if (wall == nullptr || wall->isOpen()) {
                continue;
            }
            const double along = wall->path().distanceClosestTo(position);
            const Vec2 offset = position - wall->path().pointAt(along);
            if (const double gap = length(offset) - 0.5 * wall->thickness(); gap < least) {
                least = gap;
                m_wall = wall;
                m_onLeft = cross(wall->path().directionAt(along), offset) >= 0.0;
                m_along = wall->path().directionAt(along);
            }
        }
    }

    void report(std::vector<Problem>& problems) const override
    {
        if (!isConnected()) {
            problems.push_back(doubt(SIM_TEXT("Lab", "The heat-flow meter lies on no wall or pipe.")));
        }
    }

protected:
    /// Its arrow points the way that it counts.
    double angle() const override
    {
        return std::atan2(m_along.y, m_along.x) + (m_onLeft ? 0.5 : -0.5) * std::numbers::pi;
    }

    bool isConnected() const override { return m_pipe != nullptr || m_wall != nullptr; }

    double measure() const override
    {
        // A scene in thermal balance takes no heat steps.
        if (world().heat.bodyCount() == 0) {
            return 0.0;
        }
        return m_pipe ? intoPipe() : throughWall();
    }

private:
    double intoPipe() const
    {
        double power = 0.0;
        for (int body = m_pipe->share().firstBody; body < m_pipe->share().firstBody + m_pipe->share().bodies; ++body) {
            const HeatSystem::Surroundings around = world().heat.surroundings(body);
            power += around.conductance * (around.temperature - world().heat.reached(body));
        }
        return power;
    }

    /// Each piece of a wall has a body at its left face, and then one at its right.
    double throughWall() const
    {
        const Share& bodies = m_wall->share();
        double difference = 0.0;
        for (int left = bodies.firstBody; left < bodies.firstBody + bodies.bodies; left += 2) {
            difference += (world().heat.reached(left + 1) - world().heat.reached(left)) * 2.0 / bodies.bodies;
        }
        const double area = m_wall->path().length() * world().setting.depth;
        const double conductivity = m_wall->sheetConductance() / m_wall->thickness();
        return conductivity * area / m_wall->thickness() * (m_onLeft ? difference : -difference);
    }

    const Pipe* m_pipe = nullptr;
    const Wall* m_wall = nullptr;
    Vec2 m_along{1.0, 0.0};
    bool m_onLeft = true;
};

class EnergyMeter final : public PowerMeter {
public:
    EnergyMeter(const Item& item, World& world) : PowerMeter(item, world)
    {
        for (const std::string& id : item.words("devices")) {
            m_devices.push_back(&dynamic_cast<const SwitchedPart&>(*world.findPart(id)));
        }
    }

    void draw(Picture& picture) const override
    {
        PowerMeter::draw(picture);
        for (const SwitchedPart* device : m_devices) {
            picture.wires.push_back({item().point("position"), device->terminal(), powerOf(*device) > 0.0});
        }
    }

protected:
    bool isConnected() const override { return !m_devices.empty(); }

    double measure() const override
    {
        double power = 0.0;
        for (const SwitchedPart* device : m_devices) {
            power += powerOf(*device);
        }
        return power;
    }

private:
    std::vector<const SwitchedPart*> m_devices;
};

class Stopwatch final : public Part {
public:
    Stopwatch(const Item& item, World& world) : Part(item, world), m_time(item.number("start")) {}

    bool keepTime(double seconds) override
    {
        const bool running = item().flag("running");
        m_time += running ? seconds : 0.0;
        return running;
    }

    void read(std::span<double> values) const override { values[0] = m_time; }
    void archive(const Archive& archive) override { archive.field("time", m_time); }

    void draw(Picture& picture) const override
    {
        const double hand = std::numbers::pi * (0.5 - std::fmod(m_time, 60.0) / 30.0);
        picture.devices.push_back({"stopwatch", item().point("position"), {}, hand, item().flag("running")});
    }

private:
    double m_time;
};

} // namespace

PartKind heatFlowMeterKind()
{
    return {
        carried({"heat-flow-meter",
                 SIM_TEXT("Parts", "Heat-flow meter"),
                 SIM_TEXT("Parts", "Reads the heat that passes a whole wall towards its side, or enters a whole pipe."),
                 Shelf::Instruments,
                 {property::point("position", SIM_TEXT("Parts", "Position")), pipeProperty()},
                 {{"power", SIM_TEXT("Parts", "Heat flow"), Quantity::Power, true},
                  {"energy", SIM_TEXT("Parts", "Heat passed"), Quantity::Energy}}}),
        make<HeatFlowMeter>};
}

PartKind energyMeterKind(const std::vector<PartKind>& devices)
{
    using namespace property;
    std::vector<std::string> consumers;
    for (const PartKind& kind : devices) {
        if (kind.power == PartKind::Power::FromMains) {
            consumers.push_back(kind.description.key);
        }
    }
    return {{"energy-meter",
             SIM_TEXT("Parts", "Energy meter"),
             SIM_TEXT("Parts", "Reads the power and energy of the devices that are wired to it."),
             Shelf::Instruments,
             {point("position", SIM_TEXT("Parts", "Position")),
              references("devices", SIM_TEXT("Parts", "Devices"), std::move(consumers))
                  .withHelp(SIM_TEXT("Parts", "The devices that are wired to it."))},
             {{"power", SIM_TEXT("Parts", "Power"), Quantity::Power, true},
              {"energy", SIM_TEXT("Parts", "Energy"), Quantity::Energy}}},
            make<EnergyMeter>};
}

PartKind stopwatchKind()
{
    using namespace property;
    return {{"stopwatch",
             SIM_TEXT("Parts", "Stopwatch"),
             SIM_TEXT("Parts", "Counts the lab time for which it runs."),
             Shelf::Instruments,
             {point("position", SIM_TEXT("Parts", "Position")),
              live(flag("running", SIM_TEXT("Parts", "Running"), true)
                       .withHelp(SIM_TEXT("Parts", "Starts and stops it, by hand or by an event."))),
              renewing(number("start", SIM_TEXT("Parts", "Starts from"), Quantity::Time, 0.0, -1e6, 1e6)
                           .withHelp(SIM_TEXT("Parts", "Changing it sets the stopwatch to this time.")))},
             {{"time", SIM_TEXT("Parts", "Measured time"), Quantity::Time}}},
            make<Stopwatch>};
}

} // namespace enthalpia::lab
