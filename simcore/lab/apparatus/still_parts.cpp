// The stopper and the condenser. A gap of a millimetre would spoil either, so each seats itself on what is near.

#include "simcore/base/path.h"
#include "simcore/lab/apparatus/apparatus.h"
#include "simcore/lab/apparatus/workshop.h"

namespace enthalpia::lab {
namespace {

using namespace std::string_literals;

double tubeBore(const Workshop& workshop)
{
    return roundedSize(0.1 * workshop.vesselSize());
}

/// A line across the mouth of the nearest vessel, `sunk` below its rim, with the outside on its left.
std::optional<Segment> mouthNear(Vec2 place, const Scene& scene, double reach, double sunk)
{
    std::optional<Segment> nearest;
    for (const Item& item : scene.items) {
        if (item.kind->key != "vessel" && item.kind->key != "wall") {
            continue;
        }
        const Path path(item.points("points"));
        const Segment rim{path.points().front(), path.points().back()};
        const Segment across{path.pointAt(sunk), path.pointAt(path.length() - sunk)};
        const double width = length(across.to - across.from);
        const bool hollow = !path.isClosed() && width > 0.0 && path.length() > 1.5 * width + 4.0 * sunk;
        if (hollow && rim.distanceTo(place) < reach) {
            reach = rim.distanceTo(place);
            const bool outsideOnLeft =
                cross(across.to - across.from, rim.at(0.5) - path.pointAt(0.5 * path.length())) > 0.0;
            nearest = outsideOnLeft ? across : Segment{across.to, across.from};
        }
    }
    return nearest;
}

std::vector<Item> buildStopper(const Item& choices, const Scene& scene)
{
    Workshop workshop(choices, scene);
    const double size = workshop.vesselSize();
    const double sunk = 1.1 * workshop.liquidCell(); // Deep enough for the grid to tell it from a lid above.
    const Vec2 place = workshop.place().value_or(Vec2{});
    Segment across{{-0.25 * size, 1.5 * sunk}, {0.25 * size, 1.5 * sunk}};
    if (const auto mouth = workshop.place() ? mouthNear(place, scene, 0.5 * size, sunk) : std::nullopt) {
        across = {mouth->from - place, mouth->to - place};
        workshop.markSeated();
    }
    const double gap = length(across.to - across.from);
    const Vec2 right = (across.to - across.from) * (1.0 / gap);
    const auto at = [&](double x, double y) { return across.at(0.5) + right * x + Vec2{-right.y, right.x} * y; };
    const double half = 0.5 * workshop.chosen("width", gap + 0.002);
    workshop.add("wall", "stopper",
                 {{"points", std::vector{at(-half, 0.0), at(half, 0.0)}},
                  {"material", "insulation"s},
                  {"thickness", roundedSize(1.5 * sunk)}});

    const std::string& tube = choices.word("tube");
    if (tube != "none") {
        const double top = sunk + 0.3 * size;
        std::vector points{at(0.0, -1.5 * sunk), at(0.0, top)};
        if (tube != "straight") {
            points.push_back(at((tube == "right" ? 0.5 : -0.5) * size, top - 0.08 * size));
        }
        workshop.add("pipe", "tube", {{"points", points}, {"bore", tubeBore(workshop)}, {"material", "glass"s}});
    }
    return workshop.finish("width");
}

/// Whether a pipe's end meets no other pipe and lies in no vessel.
bool isFreeEnd(Vec2 end, const Item& pipe, const Scene& scene)
{
    return std::ranges::none_of(scene.items, [&](const Item& other) {
        const bool isVessel = other.kind->key == "vessel";
        if (&other == &pipe || (!isVessel && other.kind != pipe.kind)) {
            return false;
        }
        const Path path(other.points("points"));
        return isVessel ? path.encloses(end) : length(path.pointAt(path.distanceClosestTo(end)) - end) < 1e-3;
    });
}

/// The free end of a pipe that is nearest to a line, and the way in which it points.
std::optional<Segment> freeEndNear(const Segment& line, const Scene& scene, double reach)
{
    std::optional<Segment> nearest;
    for (const Item* pipe : scene.itemsOf("pipe")) {
        const Path path(pipe->points("points"));
        for (const Segment end : {Segment{path.points()[1], path.points().front()},
                                  Segment{path.points().end()[-2], path.points().back()}}) {
            if (line.distanceTo(end.to) < reach && !path.isClosed() && isFreeEnd(end.to, *pipe, scene)) {
                reach = line.distanceTo(end.to);
                nearest = end;
            }
        }
    }
    return nearest;
}

std::vector<Item> buildCondenser(const Item& choices, const Scene& scene)
{
    Workshop workshop(choices, scene);
    const double size = workshop.vesselSize();
    const double extent = workshop.chosen("length", roundedSize(2.2 * size));
    Vec2 slope = Vec2{0.98, -0.2} * extent;
    const Vec2 spout{0.0, -0.1 * extent};
    Vec2 inlet{-0.5 * slope.x, -slope.y - spout.y};
    if (const std::optional<Vec2> place = workshop.place()) {
        if (const auto end = freeEndNear({*place, *place + inlet}, scene, 0.5 * size)) {
            inlet = end->to - *place;
            workshop.markSeated();
            slope.x = end->to.x < end->from.x - 1e-3 ? -slope.x : slope.x;
        }
    }
    workshop.add("pipe", "condenser",
                 {{"points", std::vector{inlet, inlet + slope, inlet + slope + spout}},
                  {"bore", roundedSize(1.6 * tubeBore(workshop))}});
    workshop.add("jacket", "jacket", {{"pipe", "condenser"s}, {"from", 0.05}, {"to", 0.85}});
    return workshop.finish("length");
}

} // namespace

Apparatus stopper()
{
    using namespace property;
    return {{"stopper",
             SIM_TEXT("Apparatus", "Stopper"),
             SIM_TEXT("Apparatus", "Click at the mouth of a flask or pot: it fits itself in and closes it tightly."),
             Shelf::Apparatus,
             {choice("tube", SIM_TEXT("Apparatus", "Tube"),
                     {{"right", SIM_TEXT("Apparatus", "Bent to the right")},
                      {"left", SIM_TEXT("Apparatus", "Bent to the left")},
                      {"straight", SIM_TEXT("Apparatus", "Straight")},
                      {"none", SIM_TEXT("Apparatus", "No tube")}})
                  .withHelp(SIM_TEXT("Apparatus", "A glass tube through it, to which pipes and a condenser join.")),
              automatic("width", SIM_TEXT("Parts", "Width"), Quantity::Length, 0.005, 10.0)
                  .withHelp(SIM_TEXT("Apparatus", "Automatic: that of the mouth in which it is put."))}},
            buildStopper};
}

Apparatus condenser()
{
    return {{"condenser",
             SIM_TEXT("Apparatus", "Liebig condenser"),
             SIM_TEXT("Apparatus", "A sloping pipe in cooling water. Click at the free end of a tube to join it on."),
             Shelf::Apparatus,
             {property::automatic("length", SIM_TEXT("Apparatus", "Length"), Quantity::Length, 0.02, 20.0)
                  .withHelp(SIM_TEXT("Apparatus", "Automatic: a size that suits the scene."))}},
            buildCondenser};
}

} // namespace enthalpia::lab
