// Electric heaters in watts: a hotplate against a wall, and a rod in whatever surrounds it.

#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/solids/materials.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

class Heater : public SwitchedPart {
public:
    /// `section` is the cross-section of its steel, in m².
    Heater(const Item& item, World& world, double section)
        : SwitchedPart(item, world), m_line{item.point("from"), item.point("to")},
          m_length(length(m_line.to - m_line.from))
    {
        constexpr double shortest = 0.005;
        if (m_length < shortest) {
            throw InputError(SIM_TEXT("Lab", "The line must be at least %1 m long."), {shortest}, item.id, "to");
        }
        m_body =
            world.solids.addBody(material("steel").heatPerVolume() * section * m_length, world.setting.roomTemperature);
    }

    bool cools() const override { return false; }
    Vec2 terminal() const override { return m_line.to; }
    bool suppliesHeat() const override { return true; }

    void configure() override
    {
        SwitchedPart::configure();
        m_rated = item().number("power");
        m_hottest = item().number("limit");
    }

    // Its protector lets through what would bring it to its limit, if what it touches stayed as warm as it is.
    void joinHeatStep(HeatSystem& heat) override
    {
        const Solids& solids = world().solids;
        const HeatSystem::Surroundings around = heat.surroundingsNow(m_body);
        const double allowed = solids.capacity(m_body) * (m_hottest - solids.temperature(m_body)) / heat.seconds() +
                               around.conductance * (m_hottest - around.temperature);
        m_power = isSwitchedOn() ? std::clamp(allowed, 0.0, m_rated) : 0.0;
        m_limited = isSwitchedOn() && m_power < m_rated;
        heat.addHeat(m_body, m_power * heat.seconds());
        world().ledger.receiveEnergy(m_power * heat.seconds());
        m_energy += m_power * heat.seconds();
    }

    void read(std::span<double> values) const override
    {
        values[0] = m_power;
        values[1] = m_energy;
        values[2] = world().solids.temperature(m_body);
    }

    void draw(Picture& picture) const override
    {
        const Vec2 along = m_line.to - m_line.from;
        picture.devices.push_back(
            {item().kind->key, m_line.at(0.5), {m_length, 0.0}, std::atan2(along.y, along.x), m_power > 0.0});
    }

    void report(std::vector<Problem>& problems) const override
    {
        if (m_limited) {
            problems.push_back(doubt(
                SIM_TEXT("Lab", "The heater has reached its highest temperature and gives less than its set power.")));
        }
    }

    void archive(const Archive& archive) override
    {
        archive.field("power", m_power);
        archive.field("energy", m_energy);
        archive.field("limited", m_limited);
    }

protected:
    int body() const { return m_body; }
    const Segment& line() const { return m_line; }

    void exposeSurface(double girth)
    {
        const Path path({m_line.from, m_line.to});
        world().addSurface(
            {.body = m_body, .area = girth * m_length, .radiating = 0.8, .scale = girth / std::numbers::pi},
            {&path, 0.0, m_length});
    }

private:
    Segment m_line;
    double m_length;
    int m_body = 0;
    double m_rated = 0.0;
    double m_hottest = 0.0;
    double m_power = 0.0;
    double m_energy = 0.0;
    bool m_limited = false;
};

/// It heats the walls and pipes that lie on it, or else the air. Its underside is insulated.
class Hotplate final : public Heater {
public:
    Hotplate(const Item& item, World& world) : Heater(item, world, 0.002 * world.setting.depth)
    {
        constexpr double contact = 3000.0; // W/(m²·K), metal on metal
        for (Surface& surface : world.solids.surfaces()) {
            if (touches(surface)) {
                world.solids.join(body(), surface.body, surface.area / (surface.resistance + 1.0 / contact));
                surface.area = 0.0;
                m_inUse = true;
            }
        }
        if (!m_inUse) {
            exposeSurface(world.setting.depth);
        }
    }

    void report(std::vector<Problem>& problems) const override
    {
        Heater::report(problems);
        if (!m_inUse) {
            problems.push_back(doubt(SIM_TEXT(
                "Lab", "Nothing that conducts heat stands on the hotplate, so it heats only what surrounds it.")));
        }
    }

private:
    bool touches(const Surface& surface) const
    {
        constexpr double reach = 0.015;
        const double share = line().closestTo(surface.point);
        const bool beside =
            (share > 0.0 && share < 1.0) || length(surface.point - line().at(0.5)) < 0.5 * world().setting.airCell;
        const Vec2 way = line().at(share) - surface.point;
        const Vec2 along = line().to - line().from;
        // A plate that is not upright heats the underside of a wall, even if it was drawn a little too high.
        const bool upright = std::abs(along.x) < 0.3 * length(along);
        const bool facing = upright ? dot(surface.outwards, way) > 0.0 : surface.outwards.y < -0.25;
        return beside && length(way) < reach + surface.standOff && (facing || surface.outwards == Vec2{});
    }

    bool m_inUse = false;
};

class ImmersionHeater final : public Heater {
public:
    static constexpr double diameter = 0.01;

    ImmersionHeater(const Item& item, World& world) : Heater(item, world, 0.25 * crossSection(diameter))
    {
        exposeSurface(std::numbers::pi * diameter);
    }
};

ItemKind describeHeater(std::string key, Text label, Text help)
{
    using namespace property;
    return {std::move(key),
            label,
            help,
            Shelf::Devices,
            {point("from", SIM_TEXT("Parts", "Start")), point("to", SIM_TEXT("Parts", "End")),
             SwitchedPart::onProperty(),
             live(number("power", SIM_TEXT("Parts", "Power"), Quantity::Power, 500.0, 0.0, 1e5)
                      .withHelp(SIM_TEXT("Parts", "The electric power, all of which becomes heat."))),
             live(number("limit", SIM_TEXT("Parts", "Highest temperature"), Quantity::Temperature, 350.0, 30.0, 800.0)
                      .withHelp(SIM_TEXT("Parts", "Its protector lowers the power at this temperature.")))},
            {{"power", SIM_TEXT("Parts", "Power"), Quantity::Power, true},
             {"energy", SIM_TEXT("Parts", "Energy"), Quantity::Energy},
             {"temperature", SIM_TEXT("Parts", "Temperature"), Quantity::Temperature}}};
}

} // namespace

PartKind hotplateKind()
{
    return {describeHeater("hotplate", SIM_TEXT("Parts", "Hotplate"),
                           SIM_TEXT("Parts", "Heats the vessel or pipe that stands on it.")),
            make<Hotplate>};
}

PartKind immersionHeaterKind()
{
    ItemKind kind = describeHeater("immersion-heater", SIM_TEXT("Parts", "Immersion heater"),
                                   SIM_TEXT("Parts", "A rod that heats whatever surrounds it."));
    kind.carried = true;
    return {std::move(kind), make<ImmersionHeater>};
}

} // namespace enthalpia::lab
