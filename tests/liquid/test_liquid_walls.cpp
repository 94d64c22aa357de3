#include "tests/liquid/basin.h"

#include <QTest>

#include <random>

using namespace enthalpia;
using namespace enthalpia::lab;

namespace {

/// For a convex outline that runs anticlockwise.
Basin::Region insideOf(const std::vector<Segment>& outline)
{
    return [outline](Vec2 point) {
        return std::ranges::all_of(outline,
                                   [point](const Segment& s) { return cross(s.to - s.from, point - s.from) > 0.0; });
    };
}

std::vector<Segment> closed(std::vector<Vec2> points)
{
    points.push_back(points.front());
    return polyline(points);
}

} // namespace

class TestLiquidWalls : public QObject {
    Q_OBJECT

private slots:
    static void holdsDroppedMercuryAndBringsItToRest_data()
    {
        QTest::addColumn<std::vector<Vec2>>("outline");
        QTest::addColumn<double>("spacing");
        const auto withChimney = [](std::vector<Vec2> points) {
            points.insert(points.end(), {{points.back().x, 0.58}, {points.front().x, 0.58}});
            return points;
        };
        for (const double spacing : {0.01, 0.007, 0.005}) {
            const auto row = [spacing](const char* name, const std::vector<Vec2>& outline) {
                QTest::addRow("%s, %g m", name, spacing) << outline << spacing;
            };
            row("box on faces", withChimney({{0.1, 0.1}, {0.3, 0.1}}));
            row("box on centres", withChimney({{0.105, 0.105}, {0.305, 0.105}}));
            row("acute V", {{0.203, 0.02}, {0.27, 0.58}, {0.13, 0.58}});
            row("slanted divider", withChimney({{0.02, 0.02}, {0.38, 0.37}}));
            row("bowl of 12", withChimney(bowl({0.2, 0.2}, 0.15, 12)));
            row("bowl of 400", withChimney(bowl({0.2, 0.2}, 0.15, 400)));
        }
    }

    static void holdsDroppedMercuryAndBringsItToRest()
    {
        QFETCH(std::vector<Vec2>, outline);
        QFETCH(double, spacing);
        Basin basin({0.4, 0.6}, spacing, closed(outline));
        const Basin::Region inside = insideOf(closed(outline));
        basin.fill({0.13, 0.45}, {0.27, 0.57}, 13500.0F, inside);
        basin.run(60.0);
        QCOMPARE(basin.area(std::not_fn(inside)), 0.0);
        QVERIFY(basin.staysCalm());
    }

    static void randomDrawingsHoldTheirLiquid()
    {
        std::mt19937 random(1);
        const auto upTo = [&random](double limit) { return std::uniform_real_distribution(0.0, limit)(random); };
        for (int drawing = 0; drawing < 150; ++drawing) {
            const Vec2 size{0.02 + upTo(0.4), 0.02 + upTo(0.4)};
            const std::vector<Segment> outline = closed(
                {{upTo(0.4) * size.x, upTo(0.4) * size.y}, {size.x, upTo(0.4) * size.y}, {upTo(1.0) * size.x, size.y}});
            std::vector<Segment> walls = outline;
            for (int wall = 0; wall < drawing % 8; ++wall) {
                walls.push_back({{upTo(size.x), upTo(size.y)}, {upTo(size.x), upTo(size.y)}});
            }
            Basin basin(size, 0.005, walls);
            const Basin::Region inside = insideOf(outline);
            basin.fill({0.0, upTo(0.5) * size.y}, size, 1000.0F, [&](Vec2 point) {
                const auto isClear = [point](const Segment& wall) { return wall.distanceTo(point) > 1e-5; };
                return inside(point) && std::ranges::all_of(outline, isClear);
            });
            std::ranges::generate(basin.particles.size, [&] { return 0.01 + upTo(1.6); });
            std::ranges::generate(basin.particles.u, [&] { return upTo(6.0) - 3.0; });
            basin.run(2.0);
            QCOMPARE(basin.area(std::not_fn(inside)), 0.0);
            QCOMPARE_LT(basin.topSpeed(), 3.0);
        }
    }

    static void cornersDoNotWeldParticlesTogether()
    {
        Basin basin({0.2, 0.6}, 0.005);
        basin.fill({0.03, 0.45}, {0.17, 0.57});
        basin.run(20.0);
        for (std::size_t i = 0; i < basin.particles.count(); ++i) {
            const auto onSameSpot = [&](Vec2 point) { return length(point - basin.position(i)) < 0.1 * basin.spacing; };
            QCOMPARE_LT(basin.area(onSameSpot), 4.5 * basin.spacing * basin.spacing);
        }
    }

    static void theTipOfAVSwallowsNothing()
    {
        Basin basin({0.4, 0.6}, 0.005, closed({{0.203, 0.02}, {0.27, 0.58}, {0.13, 0.58}}));
        basin.fill({0.17, 0.4}, {0.23, 0.57});
        basin.run(30.0);
        const double depth = std::sqrt(2.0 * basin.area() * 0.56 / 0.14);
        QCOMPARE_LT(relativeError(basin.meanHeight() - 0.02, depth * 2.0 / 3.0), 0.02);
    }

    static void nothingIsFeltThroughAWall()
    {
        Basin basin({0.4, 0.4}, 0.005, {{{0.153, 0.0}, {0.25, 0.4}}});
        const auto isLeft = [](Vec2 point) { return point.x < 0.153 + 0.097 * point.y / 0.4; };
        basin.fill({0.0, 0.0}, {0.3, 0.1}, 1000.0F, isLeft);
        basin.run(10.0);
        basin.fill({0.3, 0.1}, {0.4, 0.3});
        for (int step = 0; step < 120; ++step) {
            basin.run(Basin::stepLength);
            for (std::size_t i = 0; i < basin.particles.count(); ++i) {
                QVERIFY(!isLeft(basin.position(i)) || basin.speed(i) < 0.05);
            }
        }
    }

    static void aWallDrawnThroughWaterLeavesItCalm()
    {
        Basin before({0.3, 0.3}, 0.005);
        before.fill({0.0, 0.0}, {0.3, 0.1});
        before.run(1.0);
        Basin after({0.3, 0.3}, 0.005, polyline({{0.0525, 0.0}, {0.0525, 0.05}, {0.25, 0.2}}));
        after.particles = before.particles;
        for (int step = 0; step < 300; ++step) {
            after.run(Basin::stepLength);
            QCOMPARE_LT(std::ranges::max(after.particles.y), 0.11F);
        }
        QVERIFY(after.staysCalm());
    }

    static void aDropRunsDownAGentleSlope()
    {
        Basin basin({0.4, 0.2}, 0.005, {{{0.0, 0.1}, {0.4, 0.06}}});
        basin.particles.add({0.02, 0.1}, {}, 0.2F, 1000.0F, 0);
        basin.run(1.0);
        const LiquidSettings settings;
        QCOMPARE_LT(relativeError(basin.speed(0), gravity * 0.1 / (settings.wallFriction + settings.drag)), 0.2);
    }

    static void aSealedFullVesselStaysStill_data()
    {
        QTest::addColumn<float>("size");
        QTest::newRow("nearly full") << 0.98F;
        QTest::newRow("full") << 1.0F;
        QTest::newRow("overfull") << 1.5F;
    }

    static void aSealedFullVesselStaysStill()
    {
        QFETCH(float, size);
        const std::vector<Segment> walls = closed({{0.1, 0.05}, {0.3, 0.1013}, {0.2707, 0.25}, {0.08, 0.2011}});
        Basin basin({0.4, 0.3}, 0.005, walls);
        basin.fill({0.0, 0.0}, {0.4, 0.3}, 1000.0F, insideOf(walls));
        std::ranges::fill(basin.particles.size, size);
        const double height = basin.meanHeight();
        basin.run(10.0);
        QVERIFY(basin.staysCalm());
        QCOMPARE(basin.area(std::not_fn(insideOf(walls))), 0.0);
        QCOMPARE_LT(std::abs(basin.meanHeight() - height), basin.spacing);
    }

    static void bringsStrayParticlesBackOntoTheGrid()
    {
        Basin basin({0.2, 0.2}, 0.005);
        basin.particles.add({-5.0, 1e6}, {}, 1.0F, 1000.0F, 0);
        basin.particles.add({0.2, 0.0}, {1e4, -1e4}, 1.0F, 1000.0F, 1);
        basin.run(2.0);
        const auto isOutside = std::not_fn(insideOf(closed({{0.0, 0.0}, {0.2, 0.0}, {0.2, 0.2}, {0.0, 0.2}})));
        QCOMPARE(basin.area(isOutside), 0.0);
    }
};

QTEST_APPLESS_MAIN(TestLiquidWalls)
#include "test_liquid_walls.moc"
