#include "simcore/lab/parts/doors.h"

namespace enthalpia::lab {
namespace {

constexpr Colour faintLine = 0xA0607D8B;

/// The side on which fewer of the walls drawn so far lie: −1 for the left.
double outsideOf(double x, const std::vector<WallShape>& walls)
{
    double sum = 0.0;
    for (const WallShape& wall : walls) {
        for (const Vec2 point : wall.points) {
            sum += point.x - x;
        }
    }
    return sum < 0.0 ? 1.0 : -1.0;
}

void drawLeaf(Vec2 bottom, Vec2 top, Picture& picture)
{
    const double height = top.y - bottom.y;
    const Vec2 out{outsideOf(bottom.x, picture.walls) * 0.2 * height, 0.0};
    const Vec2 nearer{0.0, 0.04 * height};
    picture.figures.push_back({.points = {bottom, top, top + out + nearer, bottom + out - nearer},
                               .line = 0xFF6F777B,
                               .fill = 0x70FFFDF4,
                               .width = 1.5});
    const Vec2 handle = (bottom + top) * 0.5 + out * 0.82;
    picture.figures.push_back(
        {.points = {handle - nearer * 1.5, handle + nearer * 1.5}, .line = 0xFF56626A, .width = 4.0});
}

} // namespace

void drawOpen(WallShape wall, Vec2 sceneSize, Picture& picture)
{
    picture.figures.push_back({.points = wall.points, .line = faintLine, .width = 1.5, .dashed = true});
    const auto [bottom, top] = std::ranges::minmax(wall.points, {}, &Vec2::y);
    const auto [left, right] = std::ranges::minmax(wall.points, {}, &Vec2::x);
    const double height = top.y - bottom.y;
    if (wall.leaks && right.x - left.x < 0.2 * height) {
        drawLeaf(bottom, top, picture);
        return;
    }
    const double lift = std::max(height, 0.2 * (right.x - left.x));
    for (Vec2& point : wall.points) {
        point.y = std::min(point.y + lift, sceneSize.y);
    }
    // Faint, since it is in the way of nothing.
    picture.figures.push_back({.points = std::move(wall.points), .line = faintLine, .width = 5.0});
}

} // namespace enthalpia::lab
