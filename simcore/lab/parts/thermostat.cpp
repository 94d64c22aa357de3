#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/probes.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

/// Runs the devices that cool while it is too warm, and those that heat while it is not.
class Thermostat final : public Part {
public:
    Thermostat(const Item& item, World& world)
        : Part(item, world), m_position(item.point("position")),
          m_tooWarm(temperatureAt(world, m_position) > item.number("setpoint"))
    {
        for (const std::string& id : item.words("switches")) {
            m_devices.push_back(dynamic_cast<SwitchedPart*>(world.findPart(id)));
            m_devices.back()->obey(m_tooWarm);
        }
    }

    void configure() override
    {
        m_setpoint = item().number("setpoint");
        m_hysteresis = item().number("hysteresis");
        observe(0.0);
    }

    void observe(double /*seconds*/) override
    {
        const double excess = temperatureAt(world(), m_position) - m_setpoint;
        if (std::abs(excess) > 0.5 * m_hysteresis) {
            m_tooWarm = excess > 0.0;
        }
    }

    void read(std::span<double> values) const override { values[0] = temperatureAt(world(), m_position); }

    void draw(Picture& picture) const override
    {
        bool calling = false;
        for (const SwitchedPart* device : m_devices) {
            picture.wires.push_back({m_position, device->terminal(), device->isNeeded(m_tooWarm)});
            calling = calling || device->isNeeded(m_tooWarm);
        }
        picture.devices.push_back({.look = "thermostat", .centre = m_position, .on = calling});
    }

    void report(std::vector<Problem>& problems) const override
    {
        if (m_devices.empty()) {
            problems.push_back(doubt(SIM_TEXT("Lab", "The thermostat is not wired to any device.")));
        }
    }

    void archive(const Archive& archive) override { archive.field("tooWarm", m_tooWarm); }

private:
    Vec2 m_position;
    bool m_tooWarm;
    std::vector<SwitchedPart*> m_devices;
    double m_setpoint = 0.0;
    double m_hysteresis = 0.0;
};

} // namespace

PartKind thermostatKind()
{
    using namespace property;
    return {
        {"thermostat",
         SIM_TEXT("Parts", "Thermostat"),
         SIM_TEXT("Parts", "Switches the devices that are wired to it, by the temperature at its place."),
         Shelf::Devices,
         {point("position", SIM_TEXT("Parts", "Position")),
          references("switches", SIM_TEXT("Parts", "Switches"), {"compressor", "hotplate", "immersion-heater"})
              .withHelp(SIM_TEXT("Parts", "The devices that are wired to it.")),
          live(number("setpoint", SIM_TEXT("Parts", "Set point"), Quantity::Temperature, 4.0, -100.0, 400.0)
                   .withHelp(SIM_TEXT("Parts", "The temperature that it keeps."))),
          live(number("hysteresis", SIM_TEXT("Parts", "Hysteresis"), Quantity::TemperatureDifference, 1.0, 0.0, 50.0)
                   .withHelp(SIM_TEXT("Parts", "The difference between switching on and off.")))},
         {{"temperature", SIM_TEXT("Parts", "Temperature"), Quantity::Temperature}}},
        make<Thermostat>};
}

} // namespace enthalpia::lab
