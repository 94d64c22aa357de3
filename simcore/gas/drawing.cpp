#include "simcore/gas/drawing.h"

#include "simcore/gas/motion.h"

namespace enthalpia::gas {
namespace {

constexpr std::size_t mostEdges = 5000;

void addEdges(std::vector<Edge>& edges, const Path& path, Edge pattern, double shortest)
{
    for (const Segment& segment : path.segments()) {
        pattern.segment = segment;
        if (length(segment.to - segment.from) > shortest) {
            edges.push_back(pattern);
        }
        ++pattern.index;
    }
    if (edges.size() > mostEdges) {
        throw InputError(SIM_TEXT("Gas", "The walls may have %1 straight pieces in all."), {double{mostEdges}},
                         pattern.item->id, "points");
    }
}

double temperatureOfWalls(const Item& item)
{
    return item.word("walls") == "heated" ? item.number("temperature") : 0.0;
}

/// Adds what is left of `edge` beside `opening`.
void addRemains(std::vector<Edge>& remains, const Edge& edge, Segment opening, double tolerance)
{
    const Segment whole = edge.segment;
    const double extent = length(whole.to - whole.from);
    const Vec2 along = (whole.to - whole.from) * (1.0 / extent);
    const auto isInLine = [&](Vec2 point) { return std::abs(cross(along, point - whole.from)) < tolerance; };
    const auto [first, last] = std::ranges::minmax({whole.closestTo(opening.from), whole.closestTo(opening.to)});
    if (edge.isBorder() || first == last || !isInLine(opening.from) || !isInLine(opening.to)) {
        remains.push_back(edge);
        return;
    }
    for (const Segment part : {Segment{whole.from, whole.at(first)}, Segment{whole.at(last), whole.to}}) {
        if (length(part.to - part.from) > tolerance) {
            remains.emplace_back(edge).segment = part;
        }
    }
}

} // namespace

Path outlineOf(const Item& chamber)
{
    std::vector<Vec2> points = chamber.points("points");
    points.push_back(points.front());
    return Path(points);
}

double areaWithin(const Path& outline)
{
    double twice = 0.0;
    for (const Segment& segment : outline.segments()) {
        twice += cross(segment.from, segment.to);
    }
    return 0.5 * twice;
}

std::vector<Edge> edgesOf(const Scene& scene, const Settings& settings, double time)
{
    // The border lies a little outside, so that a wall drawn on it is the one that is hit.
    const auto [low, high] = Box{{}, settings.size}.grown(8.0 * settings.skin());
    std::vector<Edge> edges;
    addEdges(edges, Path({high, {low.x, high.y}, low, {high.x, low.y}, high}), {.item = &scene.item("world")}, 0.0);
    for (const Item& item : scene.items) {
        if (item.kind->key == "chamber") {
            const Path outline = outlineOf(item);
            const double inside = areaWithin(outline) < 0.0 ? -1.0 : 1.0;
            addEdges(edges, outline, {.item = &item, .inside = inside, .temperature = temperatureOfWalls(item)},
                     settings.skin());
        } else if (item.kind->key == "wall" && !item.flag("removed") &&
                   time < item.optionalNumber("removeAt").value_or(never)) {
            addEdges(edges, Path(item.points("points")), {.item = &item, .temperature = temperatureOfWalls(item)},
                     settings.skin());
        }
    }
    return edges;
}

double nextRemoval(const Scene& scene, double time)
{
    double next = never;
    for (const Item* wall : scene.itemsOf("wall")) {
        if (const double when = wall->optionalNumber("removeAt").value_or(never); when > time) {
            next = std::min(next, when);
        }
    }
    return next;
}

std::optional<Segment> openingOf(const Item& hole, const std::vector<Edge>& edges, const Settings& settings)
{
    const Vec2 place = hole.point("position");
    const auto distance = [place](const Edge& edge) {
        return edge.isBorder() ? never : edge.segment.distanceTo(place);
    };
    const Edge& nearest = *std::ranges::min_element(edges, {}, distance);
    if (distance(nearest) > 0.05 * length(settings.size)) {
        return std::nullopt;
    }
    const double half = 0.5 * hole.number("size");
    const double middle = std::clamp(nearest.segment.closestTo(place), half, 1.0 - half);
    return Segment{nearest.segment.at(middle - half), nearest.segment.at(middle + half)};
}

std::vector<Edge> withHoles(const std::vector<Edge>& edges, const Scene& scene, const Settings& settings)
{
    std::vector<Edge> cut = edges;
    for (const Item* hole : scene.itemsOf("hole")) {
        if (const std::optional<Segment> opening = openingOf(*hole, edges, settings)) {
            std::vector<Edge> remains;
            for (const Edge& edge : cut) {
                addRemains(remains, edge, *opening, 100.0 * settings.skin());
            }
            cut = std::move(remains);
        }
    }
    return cut;
}

} // namespace enthalpia::gas
