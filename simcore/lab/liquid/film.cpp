#include "simcore/lab/liquid/film.h"

#include "simcore/base/path.h"

#include <map>

namespace enthalpia::lab {
namespace {

/// From right to left through the highest particles of each column of cells.
std::vector<Vec2> topOf(const RigidBody& body, const Particles& particles, double cell)
{
    std::map<int, double, std::greater<>> heights;
    for (const RigidBody::Member& member : body.members) {
        double& height = heights[static_cast<int>(particles.x[member.particle] / cell)];
        height = std::max<double>(height, particles.y[member.particle]);
    }
    // A film sinks in between the particles.
    const auto at = [cell](double column, double height) { return Vec2{column * cell, height - 0.25 * cell}; };
    std::vector top{at(heights.begin()->first + 1.0, heights.begin()->second)};
    for (const auto& [column, height] : heights) {
        top.push_back(at(column + 0.5, height));
    }
    top.push_back(at(heights.rbegin()->first, heights.rbegin()->second));
    return top;
}

} // namespace

void shedFilm(Particles& particles, const std::vector<Vec2>& outline, double gravity, double seconds,
              const Barriers& barriers)
{
    constexpr double steepestDeck = 0.4;
    const double cell = barriers.grid().cell;
    const auto [left, right] = std::ranges::minmax(outline, {}, &Vec2::x);
    const auto [bottom, top] = std::ranges::minmax(outline, {}, &Vec2::y);
    const Segment bounds{{left.x, bottom.y}, {right.x, top.y + 2.0 * cell}};
    std::vector<Segment> deck = Path(outline).segments();
    std::erase_if(deck, [](const Segment& edge) {
        return std::abs(edge.to.y - edge.from.y) >= steepestDeck * (edge.from.x - edge.to.x);
    });
    const auto columnOf = [&](std::size_t i) { return static_cast<int>((particles.x[i] - bounds.from.x) / cell); };
    std::vector<double> depths(static_cast<std::size_t>((bounds.to.x - bounds.from.x) / cell) + 1); // In cells.
    std::vector<std::size_t> onDeck;
    for (std::size_t i = 0; i < particles.count(); ++i) {
        const Vec2 at = particles.position(i);
        const auto liesOn = [&](const Segment& edge) {
            const double height = at.y - edge.at((at.x - edge.from.x) / (edge.to.x - edge.from.x)).y;
            return at.x > edge.to.x && at.x <= edge.from.x && height > 0.0 && height < 2.0 * cell;
        };
        if (at.x > bounds.from.x && at.x < bounds.to.x && at.y > bounds.from.y && at.y < bounds.to.y &&
            !particles.condition(i).isSolid() && std::ranges::any_of(deck, liesOn)) {
            depths[columnOf(i)] += 0.25 * particles.size[i];
            onDeck.push_back(i);
        }
    }
    for (const std::size_t i : onDeck) {
        // The last column is narrower, and may look shallow under any depth.
        const int column = columnOf(i);
        const double depth = std::max(depths[column], depths[std::max(column - 1, 0)]);
        const Vec2 at = particles.position(i);
        if (depth < 1.0 && particles.condition(i).viscosity < 0.1F) {
            const double way =
                std::copysign(0.5 * std::sqrt(gravity * depth * cell) * seconds, at.x - bounds.at(0.5).x);
            particles.setPosition(i, barriers.sweep(at, at + Vec2{way, 0.0}).end);
        }
    }
}

void shedFilmOnIce(Particles& particles, const std::vector<RigidBody>& bodies, double gravity, double seconds,
                   const Barriers& barriers)
{
    const double cell = barriers.grid().cell;
    for (const RigidBody& body : bodies) {
        // A film finds no hold on a crumb.
        if (!body.isPiece && !body.isFixed() && body.radius > 2.0 * cell) {
            shedFilm(particles, topOf(body, particles, cell), gravity, seconds, barriers);
        }
    }
}

} // namespace enthalpia::lab
