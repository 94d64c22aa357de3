#include "tests/benchmarks/large_scenes.h"

#include "tests/validation/trial.h"

#include <cmath>

namespace enthalpia::benchmarks {
namespace {

using validation::addItem;
using validation::emptyLab;
using validation::Points;

void addVessel(Scene& scene, Vec2 low, Vec2 high)
{
    addItem(scene, "tank", "vessel", {{"points", Points{{low.x, high.y}, low, {high.x, low.y}, high}}});
}

} // namespace

Scene tankScene(double particles, double celsius)
{
    constexpr Vec2 water{1.6, 0.5};
    Scene scene =
        emptyLab({{"width", 2.0}, {"height", 1.2}, {"particleSize", std::sqrt(water.x * water.y / particles)}});
    addVessel(scene, {0.2, 0.02}, {0.2 + water.x, 0.8});
    addItem(scene, "water", "column",
            {{"position", Vec2{0.2, 0.02}}, {"width", water.x}, {"height", water.y}, {"temperature", celsius}});
    addItem(scene, "probe", "thermometer", {{"position", Vec2{1.0, 0.2}}});
    return scene;
}

Scene pipeScene(double metres)
{
    Scene scene = emptyLab({{"width", 4.0}, {"height", 3.0}, {"particleSize", 0.02}});
    constexpr double pitch = 0.09;
    Points points{{0.1, 0.1}};
    for (long bend = std::lround(metres / 7.2); bend > 0; --bend) {
        const double y = points.back().y;
        points.insert(points.end(), {{3.8, y}, {3.8, y + pitch}, {0.3, y + pitch}, {0.3, y + 2.0 * pitch}});
    }
    points.insert(points.end(), {{0.1, points.back().y}, points.front()});
    const Value loop = std::string("loop");
    addItem(scene, "loop", "pipe", {{"points", points}, {"bore", 0.015}});
    addItem(scene, "water", "charge", {{"pipe", loop}, {"fluid", std::string("water")}});
    addItem(scene, "pump", "pump", {{"pipe", loop}, {"at", 0.01}, {"head", 5.0}});
    addItem(scene, "sleeve", "heating-sleeve", {{"pipe", loop}, {"from", 0.03}, {"to", 0.08}, {"power", 200.0}});
    return scene;
}

Scene pegScene(int walls)
{
    Scene scene = emptyLab({{"width", 3.0}, {"height", 2.0}, {"particleSize", 0.005}, {"timeLapse", 1.0}});
    addVessel(scene, {0.05, 0.0}, {2.95, 2.0});
    const int columns = static_cast<int>(std::sqrt(2.5 * walls));
    const double pitch = 2.7 / columns;
    for (int i = 0; i < walls; ++i) {
        const int row = i / columns;
        const Vec2 start{0.15 + pitch * (i % columns + 0.5 * (row % 2)), 0.3 + 0.9 * pitch * row};
        addItem(
            scene, "peg" + std::to_string(i), "wall",
            {{"points", Points{start, start + Vec2{1.0, 0.6 * std::sin(i)} * (pitch / 3.0)}}, {"thickness", 0.002}});
    }
    addItem(scene, "water", "column", {{"position", Vec2{0.5, 1.45}}, {"width", 2.0}, {"height", 0.4}});
    return scene;
}

Scene smallBenchScene()
{
    Scene scene = emptyLab({{"width", 0.3}, {"height", 0.25}, {"depth", 0.06}, {"particleSize", 0.001}});
    addVessel(scene, {0.11, 0.03}, {0.19, 0.14});
    addItem(scene, "water", "fill", {{"position", Vec2{0.15, 0.1}}, {"mass", 0.3}});
    addItem(scene, "plate", "hotplate", {{"from", Vec2{0.1, 0.03}}, {"to", Vec2{0.2, 0.03}}, {"power", 200.0}});
    return scene;
}

Scene roomScene(double cells, bool heated)
{
    Scene scene =
        emptyLab({{"width", 4.0}, {"height", 3.0}, {"particleSize", 0.02}, {"airCell", std::sqrt(12.0 / cells)}});
    addItem(scene, "plate", "hotplate",
            {{"from", Vec2{1.0, 0.03}}, {"to", Vec2{1.2, 0.03}}, {"power", 100.0}, {"on", heated}});
    return scene;
}

} // namespace enthalpia::benchmarks
