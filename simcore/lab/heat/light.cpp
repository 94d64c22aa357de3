#include "simcore/lab/heat/light.h"

#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

constexpr double rounding = 1e-9; ///< m, for a wall on the scene's edge

/// The light of a filament at about 2500 K, in two bands. Water takes up what lies beyond 1.2 µm within millimetres,
/// and the rest within decimetres.
struct Bands {
    double far = 0.0;
    double near = 0.0;

    double total() const { return far + near; }

    /// Returns the watts that are taken out.
    double dim(double farLeft, double nearLeft)
    {
        const double before = total();
        far *= farLeft;
        near *= nearLeft;
        return before - total();
    }

    double absorbIn(const WetCell& cell, double path)
    {
        constexpr double metallic = 3.0; // W/(m·K)
        constexpr double metalAbsorptivity = 0.25;
        if (cell.conductivity > metallic) {
            return metalAbsorptivity * dim(0.0, 0.0);
        }
        return dim(std::exp(-1000.0 * path), std::exp(-15.0 * path));
    }
};

} // namespace

Ray::Ray(const World& world, Vec2 origin, Vec2 direction, std::span<const int> loose)
    : m_origin(origin), m_direction(direction)
{
    const auto toEdge = [](double place, double heading, double size) {
        return heading == 0.0 ? INFINITY : ((heading > 0.0 ? size : 0.0) - place) / heading;
    };
    m_reach = std::min(toEdge(origin.x, direction.x, world.setting.size.x),
                       toEdge(origin.y, direction.y, world.setting.size.y));
    findFixedHits(world, loose);
    m_fixedReach = m_reach;
    m_fixedHits = m_hits;
    findStretches(world);
    follow(world, loose);
}

void Ray::follow(const World& world, std::span<const int> loose)
{
    if (loose.empty()) {
        return;
    }
    m_reach = m_fixedReach;
    m_hits = m_fixedHits;
    for (const int surface : loose) {
        addHit(world, world.solids.surfaces()[surface]);
    }
    endAtFirstShade();
}

double Ray::distanceTo(const Segment& segment) const
{
    // By the sides on which its ends lie, so that of two segments that share an end the ray meets exactly one.
    const double first = cross(m_direction, segment.from - m_origin);
    const double second = cross(m_direction, segment.to - m_origin);
    if ((first > 0.0) == (second > 0.0)) {
        return INFINITY;
    }
    const double distance = dot(segment.at(first / (first - second)) - m_origin, m_direction);
    return distance > 0.0 ? distance : INFINITY;
}

void Ray::addHit(const World& world, const Surface& surface)
{
    const double distance = distanceTo(surface.span);
    const Vec2 along = surface.span.to - surface.span.from;
    const bool facing = cross(along, surface.outwards) * cross(along, m_direction) <= 0.0;
    if (distance <= m_reach + rounding && facing) {
        // A pipe or a rod fills only a part of the scene's depth.
        const double cover = surface.outwards == Vec2{} ? std::min(1.0, surface.scale / world.setting.depth) : 1.0;
        m_hits.push_back({distance, surface.body, surface.compartment,
                          cover * surface.absorbing.value_or(surface.radiating), 1.0 - cover * (1.0 - surface.clear)});
    }
}

void Ray::findFixedHits(const World& world, std::span<const int> loose)
{
    for (int i = 0; i < std::ssize(world.solids.surfaces()); ++i) {
        if (!std::ranges::binary_search(loose, i)) {
            addHit(world, world.solids.surfaces()[i]);
        }
    }
    for (const Segment& screen : world.solids.screens()) {
        if (const double distance = distanceTo(screen); distance <= m_reach + rounding) {
            const Vec2 before = m_origin + m_direction * (distance - 0.1 * world.setting.particleSize);
            m_hits.push_back({.distance = distance, .compartment = world.compartments.at(before)});
        }
    }
    endAtFirstShade();
}

void Ray::endAtFirstShade()
{
    std::ranges::sort(m_hits, {}, [](const Hit& hit) { return std::pair(hit.distance, hit.body); });
    if (const auto last = std::ranges::find(m_hits, 0.0, &Hit::passed); last != m_hits.end()) {
        m_reach = last->distance;
        m_hits.erase(last + 1, m_hits.end());
    }
}

void Ray::findStretches(const World& world)
{
    const int samples = piecesOf(m_reach, 0.25 * world.barriers.grid().cell);
    const double step = m_reach / samples;
    for (int i = 0; i < samples; ++i) {
        const int gridCell = world.barriers.homeCell(m_origin + m_direction * ((i + 0.5) * step));
        if (m_stretches.empty() || m_stretches.back().gridCell != gridCell) {
            m_stretches.push_back({gridCell, i * step});
        }
        m_stretches.back().to = (i + 1) * step;
    }
}

double Ray::shine(const World& world, double watts, int compartment, std::map<int, double>& absorbed) const
{
    const LiquidCells& liquid = world.liquidCells;
    Bands light{0.7 * watts, 0.3 * watts};
    double reflected = 0.0;
    auto stretch = m_stretches.begin();
    const auto passLiquid = [&](double until) {
        for (; stretch != m_stretches.end() && stretch->from + stretch->to < 2.0 * until; ++stretch) {
            // Its share of a cell that is hardly wet would heat a trace of liquid without bounds.
            constexpr double leastFill = 0.2;
            if (const double fill = liquid.fillOf(stretch->gridCell); fill > leastFill) {
                const int wet = liquid.find(stretch->gridCell);
                absorbed[liquid.body(wet)] += light.absorbIn(liquid.cells()[wet], fill * (stretch->to - stretch->from));
            }
        }
    };
    for (const Hit& hit : m_hits) {
        passLiquid(hit.distance);
        const double taken = hit.absorbed * light.total();
        const double lost = light.dim(hit.passed, hit.passed) - taken;
        reflected += hit.compartment == compartment ? lost : 0.0;
        if (hit.body >= 0) {
            absorbed[hit.body] += taken;
        }
    }
    passLiquid(m_reach);
    return reflected;
}

} // namespace enthalpia::lab
