#include "simcore/lab/heat/light.h"
#include "simcore/lab/heat/touching.h"
#include "simcore/lab/parts/aimed.h"
#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

/// Spreads its power evenly over the angle of its beam. What nothing takes up leaves the scene.
class Lamp final : public SwitchedPart {
public:
    Lamp(const Item& item, World& world)
        : SwitchedPart(item, world), m_aim(item), m_compartment(world.compartments.at(m_aim.position)),
          m_loose(looseSurfaces(world))
    {
        constexpr int rays = 120;
        for (int i = 0; i < rays; ++i) {
            const double angle = m_aim.angle() + item.number("beam") * ((i + 0.5) / rays - 0.5);
            m_rays.emplace_back(world, m_aim.position, Vec2{std::cos(angle), std::sin(angle)}, m_loose);
        }
    }

    bool cools() const override { return false; }
    Vec2 terminal() const override { return m_aim.position; }
    bool suppliesHeat() const override { return true; }

    void configure() override
    {
        SwitchedPart::configure();
        m_rated = item().number("power");
    }

    void joinHeatStep(HeatSystem& heat) override
    {
        constexpr double hottest = zeroCelsius + 800.0;
        m_power = isSwitchedOn() ? m_rated : 0.0;
        m_energy += m_power * heat.seconds();
        m_supplies.clear();
        if (m_power == 0.0) {
            return;
        }
        std::map<int, double> absorbed;
        double reflected = 0.0;
        for (Ray& ray : m_rays) {
            ray.follow(world(), m_loose);
            reflected += ray.shine(world(), m_power / static_cast<double>(m_rays.size()), m_compartment, absorbed);
        }
        // In an enclosed space, reflected light goes to and fro until the surfaces have taken it up.
        if (m_compartment >= 0 && heat.surroundingsNow(world().radiators[m_compartment]).conductance > 0.0) {
            absorbed[world().radiators[m_compartment]] += reflected;
        }
        for (const auto& [body, watts] : absorbed) {
            m_supplies.push_back(heat.supply(body, watts * heat.seconds(), hottest));
        }
    }

    void observe(double seconds) override
    {
        double joules = 0.0;
        for (const int supply : m_supplies) {
            joules += world().heat.delivered(supply);
        }
        world().ledger.receiveEnergy(joules);
        m_absorbed = joules / seconds;
    }

    void read(std::span<double> values) const override
    {
        values[0] = m_power;
        values[1] = m_energy;
        values[2] = m_absorbed;
    }

    void draw(Picture& picture) const override
    {
        const bool lit = isSwitchedOn() && m_rated > 0.0;
        const double extent = length(world().setting.size);
        for (const double share : {0.08, 0.16, 0.28, 0.45, 1.0}) {
            Figure beam{.points = {m_aim.position}, .fill = 0x16FFB300};
            for (const Ray& ray : m_rays) {
                beam.points.push_back(m_aim.position + ray.direction() * std::min(ray.reach(), share * extent));
            }
            if (lit) {
                picture.figures.push_back(std::move(beam));
            }
        }
        picture.devices.push_back({"lamp", m_aim.position, {}, m_aim.angle(), lit});
    }

    void archive(const Archive& archive) override
    {
        archive.field("power", m_power);
        archive.field("energy", m_energy);
        archive.field("absorbed", m_absorbed);
    }

private:
    Aim m_aim;
    int m_compartment;
    std::vector<int> m_loose;
    std::vector<Ray> m_rays;
    std::vector<int> m_supplies;
    double m_rated = 0.0;
    double m_power = 0.0;
    double m_energy = 0.0;
    double m_absorbed = 0.0;
};

} // namespace

PartKind lampKind()
{
    using namespace property;
    return {{"lamp",
             SIM_TEXT("Parts", "Heat lamp"),
             SIM_TEXT("Parts", "Warms what its light falls on. Walls and blocks cast shadows."),
             Shelf::Devices,
             {Aim::fromProperty(), Aim::toProperty(), SwitchedPart::onProperty(),
              live(number("power", SIM_TEXT("Parts", "Power"), Quantity::Power, 150.0, 0.0, 1e5)
                       .withHelp(SIM_TEXT("Parts", "All of it goes into the beam."))),
              number("beam", SIM_TEXT("Parts", "Beam angle"), Quantity::Angle, 50.0, 2.0, 360.0)
                  .withHelp(SIM_TEXT("Parts", "From one edge of the beam to the other."))},
             {{"power", SIM_TEXT("Parts", "Power"), Quantity::Power, true},
              {"energy", SIM_TEXT("Parts", "Energy"), Quantity::Energy},
              {"absorbed", SIM_TEXT("Parts", "Absorbed power"), Quantity::Power, true}}},
            make<Lamp>,
            nullptr,
            PartKind::Power::FromMains};
}

} // namespace enthalpia::lab
