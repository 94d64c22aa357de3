#include "simcore/lab/instruments/kinds.h"
#include "simcore/lab/parts/wall.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/solids/materials.h"
#include "simcore/lab/world.h"

#include <utility>

namespace enthalpia::lab {
namespace {

/// A wall or a block.
struct Rigid {
    const Part* part = nullptr;
    Path outline;
    double halfThickness = 0.0;
    double mass = 0.0;
    bool isWall = false;

    bool reaches(const Segment& segment, double gap) const
    {
        const auto isNear = [&](const Segment& own) {
            return std::min({own.distanceTo(segment.from), own.distanceTo(segment.to), segment.distanceTo(own.from),
                             segment.distanceTo(own.to)}) <= gap + halfThickness;
        };
        return std::ranges::any_of(outline.segments(), isNear);
    }

    bool touches(const Rigid& other) const
    {
        constexpr double gap = 0.001;
        return std::ranges::any_of(other.outline.segments(),
                                   [&](const Segment& segment) { return reaches(segment, gap + other.halfThickness); });
    }
};

std::vector<Rigid> rigidPartsOf(const World& world)
{
    std::vector<Rigid> found;
    for (const auto& part : world.parts) {
        const Item& item = part->item();
        const auto massOf = [&](double area) {
            return materialOf(item, world.scene).density * area * world.setting.depth;
        };
        if (const auto* wall = dynamic_cast<const Wall*>(part.get()); wall != nullptr && !wall->isOpen()) {
            found.push_back(
                {wall, wall->path(), 0.5 * wall->thickness(), massOf(wall->path().length() * wall->thickness()), true});
        } else if (item.kind->key == "block") {
            const Vec2 low = item.point("position");
            const Vec2 size{item.number("width"), item.number("height")};
            found.push_back({part.get(), Path({low, low + Vec2{size.x, 0.0}, low + size, low + Vec2{0.0, size.y}, low}),
                             0.0, item.optionalNumber("mass").value_or(massOf(size.x * size.y)), false});
        }
    }
    return found;
}

/// It weighs the walls and blocks that stand on its pan, those that touch these, and all that lies in them.
class Balance final : public Part {
public:
    Balance(const Item& item, World& world) : Part(item, world), m_pan{item.point("from"), item.point("to")}
    {
        std::vector<Rigid> others = rigidPartsOf(world);
        const auto load = [&](const auto& isBorne) {
            const auto borne = std::ranges::partition(others, std::not_fn(isBorne));
            std::ranges::move(borne, std::back_inserter(m_load));
            others.erase(borne.begin(), borne.end());
        };
        load([this](const Rigid& rigid) { return rigid.reaches(m_pan, reach) && isAbovePan(rigid); });
        for (std::size_t next = 0; next < m_load.size();) {
            load([this, bearer = m_load[next++]](const Rigid& rigid) {
                return isAbovePan(rigid) && rigid.touches(bearer);
            });
        }
        for (const Rigid& rigid : m_load) {
            for (const Segment& segment : rigid.outline.segments()) {
                m_top = std::max({m_top, segment.from.y, segment.to.y});
                if (rigid.isWall && segment.from.x != segment.to.x) {
                    m_floors.push_back(segment);
                }
            }
        }
    }

    void configure() override
    {
        const bool wasZeroed = std::exchange(m_zeroed, item().word("tare") == "now");
        m_zero = wasZeroed && m_zeroed ? m_zero : noReading;
    }

    void control(double /*seconds*/) override
    {
        if (m_zeroed && std::isnan(m_zero)) {
            m_zero = weigh();
        }
    }

    void read(std::span<double> values) const override
    {
        const double gross = weigh();
        double tare = 0.0;
        if (m_zeroed) {
            tare = std::isnan(m_zero) ? gross : m_zero;
        } else if (item().word("tare") == "vessels") {
            for (const Rigid& rigid : m_load) {
                tare += rigid.isWall ? rigid.mass : 0.0;
            }
        }
        values[0] = m_load.empty() ? noReading : gross - tare;
    }

    void draw(Picture& picture) const override
    {
        picture.bodies.push_back(
            {"balance", m_pan.at(0.5), {length(m_pan.to - m_pan.from), 0.0}, 0.0, !m_load.empty()});
    }

    void archive(const Archive& archive) override
    {
        bool known = !std::isnan(m_zero);
        double zero = known ? m_zero : 0.0;
        archive.field("known", known);
        archive.field("zero", zero);
        m_zero = known && m_zeroed ? zero : noReading;
    }

private:
    static constexpr double reach = 0.015;

    /// A shelf or a cabinet that the balance itself stands in is no load.
    bool isAbovePan(const Rigid& rigid) const
    {
        const double lowest = std::ranges::min(rigid.outline.points(), {}, &Vec2::y).y;
        return lowest >= std::min(m_pan.from.y, m_pan.to.y) - reach;
    }

    bool bears(Vec2 point) const
    {
        return point.y <= m_top && std::ranges::any_of(m_floors, [point](const Segment& floor) {
                   return (floor.from.x <= point.x) != (floor.to.x <= point.x) &&
                          floor.at((point.x - floor.from.x) / (floor.to.x - floor.from.x)).y <= point.y;
               });
    }

    double weigh() const
    {
        double mass = weighSamples() + weighVapour();
        for (const Rigid& rigid : m_load) {
            mass += rigid.mass;
            const Share& own = rigid.part->share();
            for (const Surface& surface :
                 std::span(world().solids.surfaces()).subspan(own.firstSurface, own.surfaces)) {
                mass += surface.film.totalMass();
            }
        }
        for (std::size_t i = 0; i < world().liquid.count(); ++i) {
            mass += bears(world().liquid.position(i)) ? world().liquid.portion(i).matter.totalMass() : 0.0;
        }
        for (const Drops::Drop& drop : world().drops.all()) {
            mass += bears(drop.position) ? drop.portion.matter.totalMass() : 0.0;
        }
        return mass;
    }

    double weighSamples() const
    {
        double mass = 0.0;
        for (const Item* sample : world().scene.itemsOf("sample")) {
            Picture picture;
            world().findPart(sample->id)->draw(picture);
            mass += bears(picture.bodies.front().centre) ? sample->number("mass") : 0.0;
        }
        return mass;
    }

    /// Enclosed air is borne by the air around.
    double weighVapour() const
    {
        double mass = 0.0;
        for (int space = 0; space < world().compartments.spaceCount(); ++space) {
            const Matter& gas = world().plumbing.node(Plumbing::nodeOf(space)).content.matter;
            const Vec2 place = world().barriers.grid().centre(world().compartments.cellsOf(space).front());
            mass += bears(place) ? gas.totalMass() - gas.mass[Air] : 0.0;
        }
        return mass;
    }

    Segment m_pan;
    std::vector<Rigid> m_load;
    std::vector<Segment> m_floors;
    double m_top = 0.0;
    bool m_zeroed = false;
    double m_zero = noReading; ///< NaN until the next step has taken it.
};

} // namespace

PartKind balanceKind()
{
    using namespace property;
    return {{"balance",
             SIM_TEXT("Parts", "Balance"),
             SIM_TEXT("Parts", "Weighs the vessels and blocks that stand on it, with their contents."),
             Shelf::Instruments,
             {point("from", SIM_TEXT("Parts", "Start")), point("to", SIM_TEXT("Parts", "End")),
              live(choice("tare", SIM_TEXT("Parts", "Tare"),
                          {{"vessels", SIM_TEXT("Parts", "The empty vessels")},
                           {"now", SIM_TEXT("Parts", "The present load")},
                           {"none", SIM_TEXT("Parts", "No tare")}})
                       .withHelp(SIM_TEXT("Parts", "What the balance leaves out of its reading.")))},
             {{"mass", SIM_TEXT("Parts", "Mass"), Quantity::Mass}}},
            make<Balance>};
}

} // namespace enthalpia::lab
