// Heaters and chillers, by power or by temperature: a plate against a wall, a rod in whatever surrounds it, and a
// sleeve around a pipe.

#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/pipe.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/solids/materials.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

constexpr double metalContact = 3000.0; // W/(m²·K)

enum class Duty { Heating, Cooling };

/// One body of steel that gains or loses heat. Its power and energy count what it does as positive.
class Element : public SwitchedPart {
public:
    Element(const Item& item, World& world, Duty duty, double steelVolume)
        : SwitchedPart(item, world), m_sign(duty == Duty::Heating ? 1.0 : -1.0),
          m_body(world.solids.addBody(material("steel").specificHeat *
                                          item.optionalNumber("mass").value_or(material("steel").density * steelVolume),
                                      world.setting.roomTemperature))
    {
    }

    bool cools() const override { return m_sign < 0.0; }
    bool suppliesHeat() const override { return true; }

    void configure() override
    {
        SwitchedPart::configure();
        m_byPower = item().word("control") == "power";
        m_rated = m_byPower ? item().number("power") : std::numeric_limits<double>::infinity();
        m_bound = item().number(m_byPower ? "limit" : "temperature");
    }

    // If its full power would take it past its bound, it is tied to that temperature within the solve instead.
    void joinHeatStep(HeatSystem& heat) override
    {
        constexpr double stiffness = 1e4;
        const double inertia = world().solids.capacity(m_body) / heat.seconds();
        const HeatSystem::Surroundings around = heat.surroundingsNow(m_body);
        const double needed =
            m_sign * (inertia * (m_bound - heat.temperature(m_body)) +
                      around.conductance * (m_bound - around.temperature) - heat.supplied(m_body) / heat.seconds());
        m_limited = m_byPower && isSwitchedOn() && needed < m_rated;
        m_power = 0.0;
        m_tie = 0.0;
        m_supply = -1;
        if (!isSwitchedOn() || needed <= 0.0) {
            return;
        }
        if (needed < m_rated) {
            m_tie = stiffness * (inertia + around.conductance);
            heat.linkToOutside(m_body, m_bound, m_tie);
        } else if (!cools()) {
            // What it touches may heat up within the step, like a pot that boils dry.
            m_supply = heat.supply(m_body, m_rated * heat.seconds(), m_bound);
        } else {
            m_power = m_rated;
            heat.addHeat(m_body, m_sign * m_power * heat.seconds());
            world().ledger.receiveEnergy(m_sign * m_power * heat.seconds());
        }
    }

    void observe(double seconds) override
    {
        if (m_tie > 0.0) {
            m_power = m_sign * m_tie * (m_bound - world().heat.reached(m_body));
        } else if (m_supply >= 0) {
            const double joules = world().heat.delivered(m_supply);
            m_limited = joules < m_rated * seconds;
            m_power = m_limited ? joules / seconds : m_rated;
            world().ledger.receiveEnergy(joules);
        }
        m_energy += m_power * seconds;
    }

    void read(std::span<double> values) const override
    {
        values[0] = m_power;
        values[1] = m_energy;
        values[2] = world().solids.temperature(m_body);
    }

    void report(std::vector<Problem>& problems) const override
    {
        if (m_limited) {
            problems.push_back(doubt(
                cools()
                    ? SIM_TEXT("Lab",
                               "The chiller has reached its lowest temperature and takes less than its set power.")
                    : SIM_TEXT("Lab",
                               "The heater has reached its highest temperature and gives less than its set power.")));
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
    bool works() const { return m_power > 0.0; }

private:
    double m_sign;
    int m_body;
    bool m_byPower = true;
    double m_rated = 0.0;
    double m_bound = 0.0;
    double m_tie = 0.0; ///< W/K, in this step
    int m_supply = -1;
    double m_power = 0.0;
    double m_energy = 0.0;
    bool m_limited = false;
};

double lengthOfLine(const Item& item)
{
    constexpr double shortest = 0.005;
    const double extent = length(item.point("to") - item.point("from"));
    if (extent < shortest) {
        throw InputError(SIM_TEXT("Lab", "The line must be at least %1 m long."), {shortest}, item.id, "to");
    }
    return extent;
}

class StraightElement : public Element {
public:
    /// `section` is the cross-section of its steel, in m².
    StraightElement(const Item& item, World& world, Duty duty, double section)
        : Element(item, world, duty, section * lengthOfLine(item)), m_line{item.point("from"), item.point("to")}
    {
    }

    Vec2 terminal() const override { return m_line.to; }

    void draw(Picture& picture) const override
    {
        const Vec2 along = m_line.to - m_line.from;
        picture.devices.push_back(
            {item().kind->key, m_line.at(0.5), {length(along), 0.0}, std::atan2(along.y, along.x), works()});
    }

protected:
    const Segment& line() const { return m_line; }

    void exposeSurface(double girth)
    {
        const Path path({m_line.from, m_line.to});
        world().addSurface(
            {.body = body(), .area = girth * path.length(), .radiating = 0.8, .scale = girth / std::numbers::pi},
            {&path, 0.0, path.length()});
    }

private:
    Segment m_line;
};

/// It works on the walls and pipes that lie on it, or else on the air. Its underside is insulated.
class Plate final : public StraightElement {
public:
    Plate(const Item& item, World& world, Duty duty) : StraightElement(item, world, duty, 0.002 * world.setting.depth)
    {
        for (Surface& surface : world.solids.surfaces()) {
            if (const double area = surface.area * touchedShare(surface); area > 0.0) {
                world.solids.join(body(), surface.body, area / (surface.resistance + 1.0 / metalContact));
                surface.area -= area;
                m_inUse = true;
            }
        }
        if (!m_inUse) {
            exposeSurface(world.setting.depth);
        }
    }

    void report(std::vector<Problem>& problems) const override
    {
        Element::report(problems);
        if (!m_inUse) {
            problems.push_back(doubt(
                cools()
                    ? SIM_TEXT("Lab",
                               "Nothing that conducts heat stands on the plate, so it cools only what surrounds it.")
                    : SIM_TEXT(
                          "Lab",
                          "Nothing that conducts heat stands on the hotplate, so it heats only what surrounds it.")));
        }
    }

private:
    double touchedShare(const Surface& surface) const
    {
        constexpr int samples = 16;
        int touching = 0;
        for (int i = 0; i < samples; ++i) {
            touching += touches(surface, surface.span.at((i + 0.5) / samples)) ? 1 : 0;
        }
        return touching / double{samples};
    }

    bool touches(const Surface& surface, Vec2 point) const
    {
        constexpr double reach = 0.015;
        const double share = line().closestTo(point);
        const bool beside =
            (share > 0.0 && share < 1.0) || length(point - line().at(0.5)) < 0.5 * world().setting.airCell;
        const Vec2 way = line().at(share) - point;
        const Vec2 along = line().to - line().from;
        // A plate that is not upright heats the underside of a wall, even if it was drawn a little too high.
        const bool upright = std::abs(along.x) < 0.3 * length(along);
        const bool facing = upright ? dot(surface.outwards, way) > 0.0 : surface.outwards.y < -0.25;
        return beside && length(way) < reach + surface.standOff && (facing || surface.outwards == Vec2{});
    }

    bool m_inUse = false;
};

class Rod final : public StraightElement {
public:
    static constexpr double diameter = 0.01;

    Rod(const Item& item, World& world, Duty duty) : StraightElement(item, world, duty, 0.25 * crossSection(diameter))
    {
        exposeSurface(std::numbers::pi * diameter);
    }
};

/// A millimetre of steel, clamped to the pipe and insulated outside.
class Sleeve final : public Element {
public:
    Sleeve(const Item& item, World& world, Duty duty)
        : Element(item, world, duty, 0.001 * areaOf(item, pipeOf(item, world))), m_pipe(&pipeOf(item, world)),
          m_stretch(m_pipe->stretchOf(item))
    {
        const double girth = std::numbers::pi * m_pipe->outerDiameter();
        for (const auto& [section, extent] : m_pipe->cover(m_stretch, Pipe::Cover::Sleeve)) {
            world.solids.join(body(), world.pipeWalls.bodyOf(*section),
                              girth * extent / (m_pipe->wallResistance() + 1.0 / metalContact));
        }
    }

    Vec2 terminal() const override { return m_pipe->path().pointAt(0.5 * (m_stretch.from + m_stretch.to)); }

    void draw(Picture& picture) const override
    {
        for (const Segment& segment : Path(m_pipe->path().between(m_stretch.from, m_stretch.to)).segments()) {
            picture.devices.emplace_back(m_pipe->symbolOn(item().kind->key, segment)).on = works();
        }
    }

private:
    static double areaOf(const Item& item, const Pipe& pipe)
    {
        const auto [from, to] = pipe.stretchOf(item);
        return std::numbers::pi * pipe.outerDiameter() * (to - from);
    }

    Pipe* m_pipe;
    Pipe::Stretch m_stretch;
};

std::vector<Property> elementProperties(Duty duty, double watts)
{
    using namespace property;
    const bool heats = duty == Duty::Heating;
    return {SwitchedPart::onProperty(),
            live(choice("control", SIM_TEXT("Parts", "Set by"),
                        {{"power", SIM_TEXT("Parts", "Power")}, {"temperature", SIM_TEXT("Parts", "Temperature")}})
                     .withHelp(SIM_TEXT("Parts", "It keeps either its power or its own temperature."))),
            live(number("power", SIM_TEXT("Parts", "Power"), Quantity::Power, watts, 0.0, 1e5)
                     .withHelp(heats ? SIM_TEXT("Parts", "The electric power, all of which becomes heat.")
                                     : SIM_TEXT("Parts", "The heat that it takes away each second."))
                     .onlyIf("control", "power")),
            live((heats ? number("limit", SIM_TEXT("Parts", "Highest temperature"), Quantity::Temperature, 350.0, 30.0,
                                 800.0)
                        : number("limit", SIM_TEXT("Parts", "Lowest temperature"), Quantity::Temperature, -40.0, -220.0,
                                 100.0))
                     .withHelp(SIM_TEXT("Parts", "Its protector lowers the power at this temperature."))
                     .onlyIf("control", "power")),
            live(number("temperature", SIM_TEXT("Parts", "Temperature"), Quantity::Temperature, heats ? 80.0 : 5.0,
                        -220.0, 800.0)
                     .withHelp(SIM_TEXT("Parts", "It takes whatever power holds it there."))
                     .onlyIf("control", "temperature")),
            advanced(automatic("mass", SIM_TEXT("Parts", "Mass"), Quantity::Mass, 1e-5, 100.0)
                         .withHelp(SIM_TEXT("Parts",
                                            "Of its steel, which stores heat. Automatic: it follows from the size.")))};
}

template <typename Shape, Duty duty>
PartKind elementKind(const char* key, Text label, Text help, double watts)
{
    std::vector<Property> properties = elementProperties(duty, watts);
    if constexpr (std::is_same_v<Shape, Sleeve>) {
        properties = alongPipe(std::move(properties));
    } else {
        properties.insert(properties.begin(), {property::point("from", SIM_TEXT("Parts", "Start")),
                                               property::point("to", SIM_TEXT("Parts", "End"))});
    }
    return {{.key = key,
             .label = label,
             .help = help,
             .shelf = Shelf::Devices,
             .properties = std::move(properties),
             .channels = {{"power", SIM_TEXT("Parts", "Power"), Quantity::Power, true},
                          {"energy", SIM_TEXT("Parts", "Energy"), Quantity::Energy},
                          {"temperature", SIM_TEXT("Parts", "Temperature"), Quantity::Temperature}},
             .carried = std::is_same_v<Shape, Rod>},
            [](const Item& item, World& world) -> std::unique_ptr<Part> {
                return std::make_unique<Shape>(item, world, duty);
            },
            nullptr,
            duty == Duty::Heating ? PartKind::Power::FromMains : PartKind::Power::CarriedOff};
}

} // namespace

PartKind hotplateKind()
{
    return elementKind<Plate, Duty::Heating>("hotplate", SIM_TEXT("Parts", "Hotplate"),
                                             SIM_TEXT("Parts", "Heats the vessel or pipe that stands on it."), 500.0);
}

PartKind immersionHeaterKind()
{
    return elementKind<Rod, Duty::Heating>("immersion-heater", SIM_TEXT("Parts", "Immersion heater"),
                                           SIM_TEXT("Parts", "A rod that heats whatever surrounds it."), 500.0);
}

PartKind heatingSleeveKind()
{
    return elementKind<Sleeve, Duty::Heating>("heating-sleeve", SIM_TEXT("Parts", "Heating sleeve"),
                                              SIM_TEXT("Parts", "Heats a stretch of pipe."), 50.0);
}

PartKind coolingPlateKind()
{
    return elementKind<Plate, Duty::Cooling>("cooling-plate", SIM_TEXT("Parts", "Cooling plate"),
                                             SIM_TEXT("Parts", "Cools the vessel or pipe that stands on it."), 200.0);
}

PartKind immersionCoolerKind()
{
    return elementKind<Rod, Duty::Cooling>("immersion-cooler", SIM_TEXT("Parts", "Immersion cooler"),
                                           SIM_TEXT("Parts", "A rod that cools whatever surrounds it."), 100.0);
}

PartKind coolingSleeveKind()
{
    return elementKind<Sleeve, Duty::Cooling>("cooling-sleeve", SIM_TEXT("Parts", "Cooling sleeve"),
                                              SIM_TEXT("Parts", "Cools a stretch of pipe."), 50.0);
}

} // namespace enthalpia::lab
