// Beakers, flasks and the pot. Each is one profile, scaled until it holds the chosen capacity at the scene's depth.

#include "simcore/lab/apparatus/apparatus.h"
#include "simcore/lab/apparatus/graduation.h"
#include "simcore/lab/apparatus/workshop.h"

namespace enthalpia::lab {
namespace {

using namespace std::string_literals;

struct VesselProfile {
    std::vector<Vec2> rightHalf; ///< From the foot to the rim, at any scale.
    double fullAt = 0.0;         ///< The height at which it holds its capacity.
};

double capacityOf(const Workshop& workshop, double share)
{
    const double side = workshop.vesselSize();
    return workshop.chosen("capacity", roundNumberNear(share * side * side * workshop.setting().depth));
}

std::vector<Vec2> outlineHolding(double capacity, const VesselProfile& profile, const Workshop& workshop)
{
    std::vector<Vec2> outline;
    std::ranges::transform(profile.rightHalf, std::back_inserter(outline),
                           [](Vec2 point) { return Vec2{-point.x, point.y}; });
    std::ranges::reverse(outline);
    std::ranges::copy(profile.rightHalf, std::back_inserter(outline));
    const double scale = std::sqrt(capacity / workshop.setting().depth / areaBelow(outline, profile.fullAt));
    for (Vec2& point : outline) {
        point = point * scale;
    }
    if (2.0 * outline.back().x < 2.0 * workshop.liquidCell()) {
        throw InputError(SIM_TEXT("Apparatus", "At this scene's depth, %1 L is too narrow for its particles. Choose a "
                                               "larger capacity, or make the world's particles smaller."),
                         {withoutRoundingNoise(fromSi(capacity, Quantity::Volume))}, {}, "capacity");
    }
    return outline;
}

/// Half the width of a neck, as a share of the body's. That of a small flask is wider, to let particles through.
double neckShare(double capacity, const Workshop& workshop)
{
    const double halfWidth = std::sqrt(capacity / workshop.setting().depth / 3.0);
    return std::clamp(1.6 * workshop.liquidCell() / halfWidth, 0.28, 0.55);
}

std::vector<Item> glassware(Workshop& workshop, std::string id, double capacity, const VesselProfile& profile)
{
    workshop.add("vessel", std::move(id),
                 {{"points", outlineHolding(capacity, profile, workshop)},
                  {"material", "glass"s},
                  {"thickness", 0.002},
                  {"graduated", true}});
    return workshop.finish("capacity");
}

std::vector<Item> buildBeaker(const Item& choices, const Scene& scene)
{
    Workshop workshop(choices, scene);
    return glassware(workshop, "beaker", capacityOf(workshop, 1.0),
                     {{{0.88, 0.0}, {0.965, 0.035}, {1.0, 0.12}, {1.0, 2.5}}, 2.15});
}

// Its foot is flat, so that it stands on a hotplate.
std::vector<Item> buildRoundFlask(const Item& choices, const Scene& scene)
{
    constexpr int chords = 16;
    Workshop workshop(choices, scene);
    const double capacity = capacityOf(workshop, 1.5);
    const double neck = neckShare(capacity, workshop);
    const double first = -std::acos(0.55);
    VesselProfile profile;
    for (int i = 0; i <= chords; ++i) {
        const double angle = std::lerp(first, std::acos(neck), 1.0 * i / chords);
        profile.rightHalf.push_back({std::cos(angle), std::sin(angle) - std::sin(first)});
    }
    profile.fullAt = profile.rightHalf.back().y - 0.1;
    profile.rightHalf.push_back(profile.rightHalf.back() + Vec2{0.0, 0.7});
    return glassware(workshop, "flask", capacity, profile);
}

std::vector<Item> buildErlenmeyerFlask(const Item& choices, const Scene& scene)
{
    Workshop workshop(choices, scene);
    const double capacity = capacityOf(workshop, 1.5);
    const double neck = neckShare(capacity, workshop);
    return glassware(workshop, "flask", capacity,
                     {{{0.86, 0.0}, {0.97, 0.06}, {1.0, 0.18}, {neck, 2.0}, {neck, 2.55}}, 1.85});
}

std::vector<Item> buildPot(const Item& choices, const Scene& scene)
{
    Workshop workshop(choices, scene);
    const std::vector<Vec2> outline =
        outlineHolding(capacityOf(workshop, 1.5), {{{0.9, 0.0}, {0.97, 0.03}, {1.0, 0.1}, {1.0, 1.65}}, 1.3}, workshop);
    workshop.add("vessel", "pot", {{"points", outline}, {"thickness", 0.001}});
    if (choices.word("lid") != "none") {
        // Its ends cross the pot's wall just below the rim, so rounding leaves no gap.
        const Vec2 rim = outline.back();
        const Vec2 edge = rim + Vec2{0.02, -0.02} * rim.x;
        const Vec2 shoulder = rim + Vec2{-0.15, 0.06} * rim.x;
        const Vec2 crown = rim + Vec2{-0.6, 0.14} * rim.x;
        const std::vector<Vec2> lid{
            {-edge.x, edge.y}, {-shoulder.x, shoulder.y}, {-crown.x, crown.y}, crown, shoulder, edge};
        workshop.add("wall", "lid",
                     {{"points", lid}, {"thickness", 0.001}, {"airtight", choices.word("lid") == "tight"}});
    }
    return workshop.finish("capacity");
}

ItemKind describeVessel(std::string key, Text label, Text help)
{
    return {std::move(key),
            label,
            help,
            Shelf::Apparatus,
            {property::automatic("capacity", SIM_TEXT("Apparatus", "Capacity"), Quantity::Volume, 0.01, 1e6)
                 .withHelp(SIM_TEXT("Apparatus", "What it holds at the scene's depth, with some room above. "
                                                 "Automatic: a size that suits the scene."))}};
}

} // namespace

Apparatus beaker()
{
    return {
        describeVessel("beaker", SIM_TEXT("Apparatus", "Beaker"), SIM_TEXT("Apparatus", "An open glass with a scale.")),
        buildBeaker};
}

Apparatus roundFlask()
{
    return {describeVessel("round-flask", SIM_TEXT("Apparatus", "Round flask"),
                           SIM_TEXT("Apparatus", "A flask to boil in, with a flat foot and a neck for a stopper.")),
            buildRoundFlask};
}

Apparatus erlenmeyerFlask()
{
    return {describeVessel("erlenmeyer-flask", SIM_TEXT("Apparatus", "Erlenmeyer flask"),
                           SIM_TEXT("Apparatus", "A conical flask with a scale and a neck for a stopper.")),
            buildErlenmeyerFlask};
}

Apparatus pot()
{
    ItemKind kind = describeVessel("pot", SIM_TEXT("Apparatus", "Pot with lid"),
                                   SIM_TEXT("Apparatus", "A steel pot for the hotplate."));
    kind.properties.push_back(
        property::choice("lid", SIM_TEXT("Apparatus", "Lid"),
                         {{"loose", SIM_TEXT("Apparatus", "Loose")},
                          {"tight", SIM_TEXT("Apparatus", "Tight")},
                          {"none", SIM_TEXT("Apparatus", "No lid")}})
            .withHelp(SIM_TEXT("Apparatus", "A loose lid lets steam escape. A tight one makes a pressure cooker.")));
    return {std::move(kind), buildPot};
}

} // namespace enthalpia::lab
