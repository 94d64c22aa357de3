#include "simcore/lab/parts/aimed.h"
#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

/// Drives the air through its blades at a set speed. Its motor's heat is left out, like the air's kinetic energy.
class Fan final : public SwitchedPart {
public:
    Fan(const Item& item, World& world) : SwitchedPart(item, world), m_aim(item), m_diameter(item.number("diameter"))
    {
        const Grid& grid = world.air.grid();
        for (int cell = 0; cell < grid.count(); ++cell) {
            const Vec2 offset = grid.centre(cell) - m_aim.position;
            if (std::abs(dot(offset, m_aim.direction)) <= grid.cell &&
                std::abs(cross(offset, m_aim.direction)) <= std::max(0.5 * m_diameter, 0.71 * grid.cell) &&
                world.barriers.sees(m_aim.position, grid.centre(cell))) {
                m_cells.push_back(cell);
            }
        }
    }

    bool cools() const override { return true; }
    Vec2 terminal() const override { return m_aim.position; }
    bool suppliesHeat() const override { return true; }

    void configure() override
    {
        SwitchedPart::configure();
        m_speed = item().number("speed");
    }

    // The pressure takes back part of each push, so the push grows until the air has the speed, or the fan stalls.
    void control(double /*seconds*/) override
    {
        constexpr double gain = 0.3;
        constexpr double strongest = 2.0;
        m_running = isSwitchedOn() && m_speed > 0.0;
        m_push = m_running ? std::clamp(m_push + gain * (m_speed - speed()), m_speed, strongest * m_speed) : 0.0;
        for (const int cell : m_cells) {
            if (m_running) {
                world().air.blow(cell, m_aim.direction * m_push);
            }
        }
    }

    void read(std::span<double> values) const override
    {
        values[0] = m_running ? 1.0 : 0.0;
        values[1] = speed();
    }

    void draw(Picture& picture) const override
    {
        picture.devices.push_back({"fan", m_aim.position, {0.0, m_diameter}, m_aim.angle(), isSwitchedOn()});
    }

    void archive(const Archive& archive) override
    {
        archive.field("push", m_push);
        archive.field("running", m_running);
    }

private:
    double speed() const
    {
        double sum = 0.0;
        for (const int cell : m_cells) {
            sum += dot(world().air.velocityIn(cell), m_aim.direction) / static_cast<double>(m_cells.size());
        }
        return sum;
    }

    Aim m_aim;
    double m_diameter;
    std::vector<int> m_cells;
    double m_speed = 0.0;
    double m_push = 0.0;
    bool m_running = false;
};

} // namespace

PartKind fanKind()
{
    using namespace property;
    return {{"fan",
             SIM_TEXT("Parts", "Fan"),
             SIM_TEXT("Parts", "Blows air. A draught carries off more heat and vapour."),
             Shelf::Devices,
             {Aim::fromProperty(), Aim::toProperty(), SwitchedPart::onProperty(),
              live(number("speed", SIM_TEXT("Parts", "Air speed"), Quantity::Speed, 2.0, 0.0, 15.0)
                       .withHelp(SIM_TEXT("Parts", "In its blades, as long as the air can get away."))),
              number("diameter", SIM_TEXT("Parts", "Diameter"), Quantity::Length, 0.1, 0.01, 5.0)
                  .withHelp(SIM_TEXT("Parts", "The width of its stream of air."))},
             {{"running", SIM_TEXT("Parts", "Running"), Quantity::Number, true},
              {"airSpeed", SIM_TEXT("Parts", "Air speed"), Quantity::Speed}}},
            make<Fan>};
}

} // namespace enthalpia::lab
