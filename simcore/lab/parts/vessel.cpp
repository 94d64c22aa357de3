#include "simcore/lab/apparatus/graduation.h"
#include "simcore/lab/contents/census.h"
#include "simcore/lab/contents/free_surface.h"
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
    Vessel(const Item& item, World& world) : Wall(item, world), m_region(path())
    {
        if (item.flag("idealCover")) {
            world.liquidCells.surface().cover(m_region);
        }
    }

    void read(std::span<double> values) const override
    {
        const Census census = censusOf(world().liquid, m_region, world().barriers.grid().cell);
        const Portion& all = census.all;
        std::ranges::fill(values, noReading);
        const double mass = all.matter.totalMass();
        values[0] = mass;
        values[1] = all.volume;
        if (mass > 0.0 && census.place) {
            const int compartment = std::max(world().compartments.at(*census.place), Compartments::room);
            values[2] = census.warmth / mass;
            values[3] = thermo::alcoholByVolume(all.matter);
            values[4] = compartment >= 0 ? world().spaces.reflux(compartment) : noReading;
            values[5] = front(census.reach);
            values[6] = census.moment / mass;
            values[7] = std::sqrt(census.motion / mass);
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
                return std::min(reach[bin] + 0.5 * world().setting.particleSize, m_region.high().x - m_region.low().x);
            }
        }
        return noReading;
    }

    Region m_region;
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
