#include "simcore/lab/apparatus/graduation.h"

namespace enthalpia::lab {
namespace {

/// Where the outline crosses that height, from left to right.
std::vector<double> crossingsAt(const std::vector<Vec2>& outline, double level)
{
    std::vector<double> crossings;
    Vec2 last = outline.back();
    for (const Vec2 next : outline) {
        if ((last.y < level) != (next.y < level)) {
            crossings.push_back(std::lerp(last.x, next.x, (level - last.y) / (next.y - last.y)));
        }
        last = next;
    }
    std::ranges::sort(crossings);
    return crossings;
}

double levelHolding(const std::vector<Vec2>& outline, double area, double low, double high)
{
    for (int halving = 0; halving < 20; ++halving) {
        const double middle = 0.5 * (low + high);
        (areaBelow(outline, middle) < area ? low : high) = middle;
    }
    return 0.5 * (low + high);
}

/// Whole numbers only, which read the same in every language.
std::string volumeLabel(long long millilitres, long long labelStep)
{
    return labelStep % 1000 == 0 ? std::to_string(millilitres / 1000) + " L" : std::to_string(millilitres) + " mL";
}

} // namespace

double areaBelow(const std::vector<Vec2>& outline, double level)
{
    // Green's theorem: the integral of x dy, to which the level cut adds nothing.
    double area = 0.0;
    Vec2 last = outline.back();
    for (const Vec2 next : outline) {
        const double from = std::min(last.y, level);
        const double to = std::min(next.y, level);
        if (from != to) {
            area += (to - from) * std::lerp(last.x, next.x, (0.5 * (from + to) - last.y) / (next.y - last.y));
        }
        last = next;
    }
    return std::abs(area);
}

double roundNumberNear(double number)
{
    const double decade = std::pow(10.0, std::floor(std::log10(number)));
    const auto miss = [&](double factor) { return std::abs(std::log(factor * decade / number)); };
    return decade * std::ranges::min({1.0, 2.0, 5.0, 10.0}, {}, miss);
}

std::vector<Symbol> graduationOf(const Path& outline, double depth)
{
    constexpr double millilitre = 1e-6;
    const std::vector<Vec2>& points = outline.points();
    const auto [bottom, top] = std::ranges::minmax(points, {}, &Vec2::y);
    const double rim = outline.isClosed() ? top.y : std::min(points.front().y, points.back().y);
    const double held = areaBelow(points, rim) * depth / millilitre;
    std::vector<Symbol> marks;
    if (held < 10.0) {
        return marks;
    }
    const long long step = std::llround(roundNumberNear(held / 12.0));
    const long long labelStep = step * (std::to_string(step).front() == '5' ? 2 : 5);
    double below = bottom.y;
    for (long long volume = step; static_cast<double>(volume) < 0.99 * held; volume += step) {
        const double level = levelHolding(points, static_cast<double>(volume) * millilitre / depth, below, rim);
        if (const std::vector<double> walls = crossingsAt(points, level); walls.size() >= 2) {
            marks.push_back({volume % labelStep == 0 ? "scale " + volumeLabel(volume, labelStep) : "scale",
                             {walls[0], level},
                             {0.25 * (walls[1] - walls[0]), level - below}});
        }
        below = level;
    }
    return marks;
}

} // namespace enthalpia::lab
