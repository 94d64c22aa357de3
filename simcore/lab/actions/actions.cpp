// What the pointer can do to a running scene.

#include "simcore/lab/actions/supply.h"
#include "simcore/lab/contents/stirring.h"
#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/liquids.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

using namespace property;

/// While the pointer is down the clock runs in real time, so that a person can dose what it does.
class Hand : public Part {
public:
    using Part::Part;

    double longestStep() const override { return visibleStep; }
    void draw(Picture& picture) const override { picture.devices.push_back({item().kind->key, position()}); }

protected:
    Vec2 position() const { return item().point("position"); }

    double reachOr(double shareOfScene) const
    {
        const Vec2 size = world().setting.size;
        return item().optionalNumber("reach").value_or(shareOfScene * std::max(size.x, size.y));
    }
};

class Pouring final : public Hand {
public:
    using Hand::Hand;

    void control(double seconds) override
    {
        const Setting& setting = world().setting;
        if (canPourAt(world(), position())) {
            pourIn(world(), position(), oneKilogramOf(item(), setting),
                   item().optionalNumber("flowRate").value_or(helpingOf(setting)) * seconds);
        }
    }
};

class Adding final : public Hand {
public:
    using Hand::Hand;

    void arrive() override { addAmount(world(), item()); }
};

class Stirring final : public Hand {
public:
    using Hand::Hand;

    // At this speed the surface dips by a few hundredths of the reach.
    void control(double /*seconds*/) override
    {
        swirl(world().liquid, world().barriers, position(), reach(), 0.35 * std::sqrt(gravity * reach()));
    }

    void handleLiquid(double /*seconds*/) override
    {
        stirTogether(world().liquidCells, wetCellsWithin(world().liquidCells, position(), reach()));
    }

    void draw(Picture& picture) const override
    {
        const double sway = 0.3 * std::sin(9.0 * world().clock.visibleTime());
        picture.devices.push_back({"stir", position(), Vec2{2.0, 2.0} * reach(), sway});
    }

private:
    double reach() const { return reachOr(0.15); }
};

/// Heats or cools liquid where it points at some, else a solid that it nearly touches, and else the air.
class Tempering final : public Hand {
public:
    using Hand::Hand;

    // A link to the outside cannot pass the limit, and the ledger books what it really passes.
    void joinHeatStep(HeatSystem& heat) override
    {
        constexpr double wattsPerHelping = 2e7; // 2 kW on a bench
        constexpr double fadingKelvins = 1.0;
        const double power = item().optionalNumber("power").value_or(wattsPerHelping * helpingOf(world().setting));
        const double limit = item().number("limit");
        const double sign = item().kind->key == "heat" ? 1.0 : -1.0;
        const std::vector<Target> all = targets();
        double total = 0.0;
        for (const Target& target : all) {
            total += target.weight;
        }
        for (const auto& [body, weight] : all) {
            if (const double gap = sign * (limit - heat.temperature(body)); gap > 0.0 && total > 0.0) {
                heat.linkToOutside(body, limit, power * weight / total / std::max(gap, fadingKelvins));
            }
        }
    }

    void draw(Picture& picture) const override
    {
        picture.devices.push_back({item().kind->key, position(), Vec2{2.0, 2.0} * reach()});
    }

private:
    struct Target {
        int body = 0;
        double weight = 0.0;
    };

    double reach() const { return reachOr(0.05); }

    std::vector<Target> targets() const
    {
        const LiquidCells& liquid = world().liquidCells;
        std::vector<Target> found;
        if (liquid.find(world().barriers.homeCell(position())) >= 0) {
            for (const int wet : wetCellsWithin(liquid, position(), reach())) {
                found.push_back({liquid.body(wet), liquid.cells()[wet].volume});
            }
            return found;
        }
        found = solidTargets();
        return found.empty() ? airTargets() : found;
    }

    std::vector<Target> solidTargets() const
    {
        const Solids& bodies = world().solids;
        const auto distanceTo = [this](const Surface& surface) {
            return length(surface.point - position()) - surface.standOff;
        };
        if (bodies.surfaces().empty()) {
            return {};
        }
        // Surfaces are known at points up to a pipe's cell apart.
        const double nearest = distanceTo(*std::ranges::min_element(bodies.surfaces(), {}, distanceTo));
        const bool inside = world().compartments.at(position()) == Compartments::solid;
        std::vector<Target> found;
        for (const Surface& surface : bodies.surfaces()) {
            if ((inside || nearest < 0.6 * world().setting.airCell) &&
                distanceTo(surface) <= std::max(nearest, reach())) {
                found.push_back({surface.body, bodies.capacity(surface.body)});
            }
        }
        return found;
    }

    std::vector<Target> airTargets() const
    {
        const AirGrid& air = world().air;
        const int home = air.grid().cellAt(position());
        std::vector<Target> found;
        for (int cell = 0; cell < air.grid().count(); ++cell) {
            const Vec2 centre = air.grid().centre(cell);
            if ((cell == home || length(centre - position()) <= reach()) && air.holdsGas(cell) &&
                world().barriers.sees(position(), centre)) {
                found.push_back({air.body(cell), 1.0});
            }
        }
        return found;
    }
};

Property placeProperty()
{
    return point("position", SIM_TEXT("Parts", "Position"));
}

Property reachProperty()
{
    return automatic("reach", SIM_TEXT("Parts", "Reach"), Quantity::Length, 0.001, 100.0)
        .withHelp(SIM_TEXT("Parts", "Automatic: it suits the size of the scene."));
}

std::vector<Property> temperingProperties(Text limitLabel, double limit)
{
    return {placeProperty(),
            automatic("power", SIM_TEXT("Parts", "Power"), Quantity::Power, 0.0, 1e9)
                .withHelp(SIM_TEXT("Parts", "Automatic: it suits the size of the scene.")),
            reachProperty(),
            number("limit", limitLabel, Quantity::Temperature, limit, -200.0, 800.0)
                .withHelp(SIM_TEXT("Parts", "It takes nothing beyond this temperature."))};
}

} // namespace

const std::vector<PartKind>& actionKinds()
{
    static const std::vector<PartKind> kinds{
        {{"pour", SIM_TEXT("Parts", "Pour"), SIM_TEXT("Parts", "Pours liquid for as long as the pointer is down."),
          Shelf::None, withStream({placeProperty()})},
         make<Pouring>},
        {{"add", SIM_TEXT("Parts", "Add an amount"),
          SIM_TEXT("Parts", "Puts a measured amount of liquid into the vessel under the pointer."), Shelf::None,
          withAmount({placeProperty()})},
         make<Adding>},
        {{"stir",
          SIM_TEXT("Parts", "Stir"),
          SIM_TEXT("Parts", "Mixes the liquid around the pointer."),
          Shelf::None,
          {placeProperty(), reachProperty()}},
         make<Stirring>},
        {{"heat", SIM_TEXT("Parts", "Heat up"), SIM_TEXT("Parts", "Heats the liquid, solid or air under the pointer."),
          Shelf::None, temperingProperties(SIM_TEXT("Parts", "Highest temperature"), 300.0)},
         make<Tempering>},
        {{"cool", SIM_TEXT("Parts", "Cool down"),
          SIM_TEXT("Parts", "Cools the liquid, solid or air under the pointer."), Shelf::None,
          temperingProperties(SIM_TEXT("Parts", "Lowest temperature"), -40.0)},
         make<Tempering>},
    };
    return kinds;
}

} // namespace enthalpia::lab
