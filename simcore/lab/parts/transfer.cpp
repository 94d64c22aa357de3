#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/world.h"
#include "simcore/numerics/region.h"

namespace enthalpia::lab {
namespace {

/// A point inside a vessel from which liquid runs to its bottom.
Vec2 middleOfVessel(const Item& vessel)
{
    const std::vector<Vec2>& points = vessel.points("points");
    const auto [left, right] = std::ranges::minmax(points, {}, &Vec2::x);
    const auto [bottom, top] = std::ranges::minmax(points, {}, &Vec2::y);
    return {std::midpoint(left.x, right.x), std::lerp(bottom.y, top.y, 0.3)};
}

/// Moves liquid from one vessel to others in no time, as changing a receiver or pouring it out would.
class Transfer final : public SwitchedPart {
public:
    using SwitchedPart::SwitchedPart;

    bool cools() const override { return true; }
    Vec2 terminal() const override { return item().point("position"); }

    void observe(double /*seconds*/) override
    {
        const std::vector<std::string>& receivers = item().words("into");
        if (!isSwitchedOn() || item().word("source").empty() || m_filled >= std::ssize(receivers) || m_refused) {
            return;
        }
        const Region outline(Path(world().scene.item(item().word("source")).points("points")));
        std::vector<std::size_t> inside;
        double volume = 0.0;
        for (std::size_t i = world().liquid.count(); i-- > 0;) {
            if (outline.contains(world().liquid.position(i))) {
                inside.push_back(i);
                volume += world().liquid.portion(i).volume;
            }
        }
        if (const double wanted = item().optionalNumber("volume").value_or(volume); volume > 0.0 && volume >= wanted) {
            move(inside, wanted / volume, world().scene.item(receivers[m_filled]));
        }
    }

    void read(std::span<double> values) const override { values[0] = m_filled; }

    void draw(Picture& picture) const override
    {
        const std::vector<std::string>& receivers = item().words("into");
        const Vec2 position = item().point("position");
        const bool waits = isSwitchedOn() && m_filled < std::ssize(receivers);
        picture.devices.push_back({.look = "timer", .centre = position, .on = waits});
        if (waits) {
            const std::vector<Vec2>& rim = world().scene.item(receivers[m_filled]).points("points");
            picture.wires.push_back({position, (rim.front() + rim.back()) * 0.5, true});
        }
    }

    void report(std::vector<Problem>& problems) const override
    {
        if (item().word("source").empty() || item().words("into").empty()) {
            problems.push_back(doubt(SIM_TEXT("Lab", "The transfer needs a vessel to empty and one to fill.")));
        } else if (m_refused) {
            problems.push_back(doubt(SIM_TEXT("Lab", "There is no room for liquid at this place.")));
        }
    }

    void archive(const Archive& archive) override
    {
        archive.field("filled", m_filled);
        archive.field("refused", m_refused);
        m_filled = std::max(m_filled, 0);
    }

private:
    /// `particles` come in falling order, so that removing one leaves the others in their places.
    void move(const std::vector<std::size_t>& particles, double share, const Item& receiver)
    {
        FreeLiquid& liquid = world().liquid;
        std::map<int, Portion> byKind;
        for (const std::size_t i : particles) {
            byKind[liquid.particles().condition(i).kind].add(liquid.portion(i));
        }
        const Vec2 before = liquid.position(particles.back());
        for (const std::size_t i : particles) {
            liquid.remove(i);
        }
        world().seeder.avoidLiquid();
        for (const auto& [kind, portion] : byKind) {
            const bool fits =
                world().seeder.pour(middleOfVessel(receiver), portion.part(share)) != Seeder::Outcome::NoRoom;
            m_refused = m_refused || !fits;
            const Portion rest = portion.part(fits ? 1.0 - share : 1.0);
            if (rest.volume > 0.0 && world().seeder.pour(before, rest) == Seeder::Outcome::NoRoom) {
                liquid.add(before, {}, rest);
            }
        }
        ++m_filled;
    }

    int m_filled = 0;
    bool m_refused = false;
};

} // namespace

PartKind transferKind()
{
    using namespace property;
    return {{"transfer",
             SIM_TEXT("Parts", "Transfer"),
             SIM_TEXT("Parts", "Moves the contents of a vessel to another, or to several in turn, as fractions."),
             Shelf::Devices,
             {live(point("position", SIM_TEXT("Parts", "Position"))), SwitchedPart::onProperty(),
              reference("source", SIM_TEXT("Parts", "Out of"), {"vessel"})
                  .withHelp(SIM_TEXT("Parts", "The vessel that it empties.")),
              references("into", SIM_TEXT("Parts", "Into"), {"vessel"})
                  .withHelp(SIM_TEXT("Parts", "Each of these vessels gets one portion, in their order.")),
              live(automatic("volume", SIM_TEXT("Parts", "Portion"), Quantity::Volume, 1e-4, 1e7))
                  .withHelp(SIM_TEXT("Parts", "It waits until there is this much. Automatic: all that is there."))},
             {{"filled", SIM_TEXT("Parts", "Vessels filled"), Quantity::Count, true}}},
            make<Transfer>};
}

} // namespace enthalpia::lab
