#include "simcore/lab/apparatus/graduation.h"
#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/wall.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/world.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

/// A wall that reports on the liquid inside its outline.
class Vessel final : public Wall {
public:
    Vessel(const Item& item, World& world) : Wall(item, world), m_low(path().points().front()), m_high(m_low)
    {
        for (const Vec2 point : path().points()) {
            m_low = {std::min(m_low.x, point.x), std::min(m_low.y, point.y)};
            m_high = {std::max(m_high.x, point.x), std::max(m_high.y, point.y)};
        }
        if (item.flag("idealCover")) {
            world.liquidCells.cover(path());
        }
    }

    void read(std::span<double> values) const override
    {
        const FreeLiquid& liquid = world().liquid;
        const double cell = world().barriers.grid().cell;
        std::vector<double> reach(piecesOf(m_high.x - m_low.x, cell) + 1, noReading);
        Portion all;
        double moment = 0.0;
        double motion = 0.0;
        int compartment = Compartments::room;
        for (std::size_t i = 0; i < liquid.count(); ++i) {
            const Vec2 place = liquid.position(i) - m_low;
            if (!path().encloses(liquid.position(i))) {
                continue;
            }
            if (all.volume == 0.0) {
                compartment = std::max(world().compartments.at(liquid.position(i)), Compartments::room);
            }
            const double mass = liquid.portion(i).matter.totalMass();
            all.add(liquid.portion(i));
            moment += mass * place.y;
            motion += mass * dot(liquid.velocity(i), liquid.velocity(i));
            if (place.y < 2.0 * cell) {
                double& furthest = reach[static_cast<std::size_t>(place.x / cell)];
                furthest = std::fmax(furthest, place.x);
            }
        }

        std::ranges::fill(values, noReading);
        const double mass = all.matter.totalMass();
        values[0] = mass;
        values[1] = all.volume;
        if (mass > 0.0) {
            const double pressure = world().plumbing.node(Plumbing::nodeOf(compartment)).pressure;
            values[2] = thermo::liquidState(all.matter, pressure, all.temperature).temperature;
            values[3] = thermo::alcoholByVolume(all.matter);
            values[4] = compartment >= 0 ? world().spaces.reflux(compartment) : noReading;
            values[5] = front(reach);
            values[6] = moment / mass;
            values[7] = std::sqrt(motion / mass);
            values[8] = std::min(all.frozenShare(), 1.0);
        }
    }

    void draw(Picture& picture) const override
    {
        Wall::draw(picture);
        if (item().flag("graduated")) {
            std::ranges::move(graduationOf(path(), world().setting.depth), std::back_inserter(picture.bodies));
        }
    }

private:
    /// How far the liquid reaches along the floor. A drop that flies ahead of it does not count.
    double front(const std::vector<double>& reach) const
    {
        for (std::size_t bin = reach.size(); bin-- > 0;) {
            const bool joined = bin < 2 || !std::isnan(reach[bin - 1]) || !std::isnan(reach[bin - 2]);
            if (joined && !std::isnan(reach[bin])) {
                return std::min(reach[bin] + 0.5 * world().setting.particleSize, m_high.x - m_low.x);
            }
        }
        return noReading;
    }

    Vec2 m_low;
    Vec2 m_high;
};

} // namespace

PartKind vesselKind()
{
    PartKind kind = wallKind();
    kind.create = make<Vessel>;
    kind.description.key = "vessel";
    kind.description.label = SIM_TEXT("Parts", "Vessel");
    kind.description.help =
        SIM_TEXT("Parts", "A wall that measures the liquid within its outline, and takes it along when it moves.");
    kind.description.carries = true;
    std::erase_if(kind.description.properties, [](const Property& each) { return each.key == "open"; });
    kind.description.properties.push_back(property::flag("graduated", SIM_TEXT("Parts", "Graduated"), false)
                                              .withHelp(SIM_TEXT("Parts", "Draws a scale on it.")));
    kind.description.properties.push_back(property::advanced(
        property::flag("idealCover", SIM_TEXT("Parts", "Ideal cover on the liquid"), false)
            .withHelp(SIM_TEXT("Parts", "The surface passes no heat, and no vapour unless the liquid boils."))));
    kind.description.channels = {{"mass", SIM_TEXT("Parts", "Mass"), Quantity::Mass},
                                 {"volume", SIM_TEXT("Parts", "Volume"), Quantity::Volume},
                                 {"temperature", SIM_TEXT("Parts", "Temperature"), Quantity::Temperature},
                                 {"abv", SIM_TEXT("Parts", "Alcohol by volume"), Quantity::Strength},
                                 {"reflux", SIM_TEXT("Parts", "Reflux"), Quantity::Ratio},
                                 {"front", SIM_TEXT("Parts", "Front"), Quantity::Length},
                                 {"centreHeight", SIM_TEXT("Parts", "Height of the centre of mass"), Quantity::Length},
                                 {"rmsSpeed", SIM_TEXT("Parts", "Root-mean-square speed"), Quantity::Speed},
                                 {"frozenFraction", SIM_TEXT("Parts", "Frozen share"), Quantity::Ratio}};
    return kind;
}

} // namespace enthalpia::lab
