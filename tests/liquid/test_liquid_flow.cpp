#include "tests/liquid/basin.h"

#include <QTest>

#include <random>

using namespace enthalpia;
using namespace enthalpia::lab;

namespace {

/// The right end of the liquid on the floor, leaving out drops that run ahead of it.
double frontOf(const Basin& basin)
{
    const double cell = basin.barriers.grid().cell;
    std::vector<double> onFloor;
    for (std::size_t i = 0; i < basin.particles.count(); ++i) {
        if (basin.particles.y[i] < 2.0 * cell) {
            onFloor.push_back(basin.particles.x[i]);
        }
    }
    std::ranges::sort(onFloor);
    const auto gap = std::ranges::adjacent_find(onFloor, [cell](double a, double b) { return b - a > 3.0 * cell; });
    return gap == onFloor.end() ? onFloor.back() : *gap;
}

} // namespace

class TestLiquidFlow : public QObject {
    Q_OBJECT

private slots:
    static void aDropFallsFreely()
    {
        Basin basin({1.0, 3.0}, 0.02);
        basin.solver = makeApicSolver(basin.barriers, {.drag = 0.0});
        basin.particles.add({0.2, 2.8}, {1.0, 0.0}, 1.0F, 1000.0F, 0);
        basin.run(0.5);
        QCOMPARE_LT(length(basin.position(0) - Vec2{0.7, 2.8 - 0.5 * gravity * 0.25}), 1e-3);
    }

    static void aDeepTankStandsStill()
    {
        Basin basin({1.6, 3.0}, 0.02);
        basin.fill({0.0, 0.0}, {1.6, 2.0});
        for (int second = 0; second < 5; ++second) {
            QVERIFY(basin.staysCalm());
        }
        QCOMPARE_LT(relativeError(basin.meanHeight(), 1.0), 0.01);
    }

    static void aBrokenDamKeepsItsVolume()
    {
        Basin basin({4.8, 3.0}, 0.02);
        basin.fill({0.0, 0.0}, {1.6, 2.0});
        basin.run(20.0);
        QCOMPARE_LT(relativeError(2.0 * basin.meanHeight(), 1.6 * 2.0 / 4.8), 0.02);
        std::ranges::sort(basin.particles.tag);
        QCOMPARE(basin.particles.count(), 8000U);
        QVERIFY(std::ranges::adjacent_find(basin.particles.tag) == basin.particles.tag.end());
    }

    static void theFrontFollowsMartinAndMoyce()
    {
        // Martin and Moyce 1952, table 2, a column twice as high as its width a: T = t·√(2g/a) and Z = front/a.
        // Their gate took time to open, for which T is commonly shifted by 0.175.
        const std::vector<Vec2> measured{{0.84, 1.22}, {1.19, 1.44}, {1.63, 1.89},
                                         {2.2, 2.56},  {2.83, 3.44}, {3.33, 4.11}};
        Basin basin({4.8, 3.0}, 0.02);
        basin.fill({0.0, 0.0}, {1.0, 2.0});
        std::vector<double> fronts{1.0};
        while (fronts.size() < 50) {
            basin.run(Basin::stepLength);
            fronts.push_back(frontOf(basin));
        }
        for (const Vec2 point : measured) {
            const double steps = (point.x - 0.175) / std::sqrt(2.0 * gravity) / Basin::stepLength;
            const auto before = static_cast<std::size_t>(steps);
            QCOMPARE_LT(relativeError(std::lerp(fronts[before], fronts[before + 1], steps - before), point.y), 0.1);
        }
    }

    static void keepsItsLevelThroughFiveMinutesOfSloshing()
    {
        Basin basin({0.2, 0.3}, 0.005);
        basin.fill({0.0, 0.0}, {0.2, 0.1});
        for (int kick = 0; kick < 150; ++kick) {
            std::ranges::fill(basin.particles.u, kick % 2 == 0 ? 0.8F : -0.8F);
            basin.run(2.0);
        }
        basin.run(20.0);
        QVERIFY(basin.staysCalm());
        QCOMPARE_LT(relativeError(basin.meanHeight(), 0.05), 0.02);
    }

    static void theLevelFollowsTheSumOfSizes_data()
    {
        QTest::addColumn<double>("spacing");
        QTest::newRow("5 mm") << 0.005;
        QTest::newRow("2.5 mm") << 0.0025;
    }

    static void theLevelFollowsTheSumOfSizes()
    {
        QFETCH(double, spacing);
        Basin basin({0.15, 0.3}, spacing);
        basin.fill({0.0, 0.0}, {0.15, 0.12});
        std::mt19937 random(1);
        std::ranges::generate(basin.particles.size, [&] { return 0.4F + 0.012F * static_cast<float>(random() % 100); });
        basin.run(10.0);
        for (int stage = 0; stage < 4; ++stage) {
            QVERIFY(basin.staysCalm());
            QCOMPARE_LT(relativeError(2.0 * basin.meanHeight(), basin.area() / 0.15), 0.02);
            for (int step = 0; step < 300; ++step) {
                std::ranges::for_each(basin.particles.size, [](float& size) { size *= 0.9993F; });
                basin.run(Basin::stepLength);
            }
        }
    }

    static void aThinFilmComesToRest_data()
    {
        QTest::addColumn<float>("size");
        QTest::addColumn<int>("drops");
        QTest::newRow("mist") << 0.01F << 100;
        QTest::newRow("a quarter of a cell") << 0.05F << 200;
        QTest::newRow("half a cell") << 0.1F << 200;
        QTest::newRow("three quarters of a cell") << 1.0F << 30;
    }

    static void aThinFilmComesToRest()
    {
        QFETCH(float, size);
        QFETCH(int, drops);
        Basin basin({0.3, 0.3}, 0.005, polyline({{0.1, 0.3}, {0.1, 0.1}, {0.2, 0.1}, {0.2, 0.3}}));
        for (int drop = 0; drop < drops; ++drop) {
            basin.particles.add({0.15, 0.25}, {}, size, 800.0F, drop);
            basin.run(0.1);
        }
        basin.run(10.0);
        QVERIFY(basin.staysCalm());
        QCOMPARE_LT(std::ranges::max(basin.particles.y), 0.115F);
    }

    static void oilRisesThroughWater()
    {
        // Fine, because the interface stays mixed over a few cells.
        Basin basin({0.2, 0.3}, 0.0025);
        const auto isOil = [](Vec2 point) { return point.y < 0.05 + 0.1 * (point.x - 0.1); };
        basin.fill({0.0, 0.0}, {0.2, 0.1}, 800.0F, isOil);
        basin.fill({0.0, 0.0}, {0.2, 0.1}, 1000.0F, std::not_fn(isOil));
        basin.run(30.0);
        const auto oil = [&](std::size_t i) { return basin.particles.density[i] < 900.0F ? 1.0 : 0.0; };
        const double oilHeight =
            basin.sum([&](std::size_t i) { return oil(i) * basin.particles.y[i]; }) / basin.sum(oil);
        QCOMPARE_LT(relativeError(oilHeight, 0.075), 0.02);
    }

    static void aUTubeBalancesByWeight_data()
    {
        QTest::addColumn<float>("density");
        QTest::newRow("water") << 1000.0F;
        QTest::newRow("oil") << 800.0F;
    }

    static void aUTubeBalancesByWeight()
    {
        QFETCH(float, density);
        Basin basin({0.2, 0.5}, 0.005, polyline({{0.04, 0.5}, {0.04, 0.04}, {0.16, 0.04}, {0.16, 0.5}}));
        basin.fill({0.0, 0.0}, {0.2, 0.2}, 1000.0F, [](Vec2 p) { return p.x < 0.04 || p.x > 0.16 || p.y < 0.04; });
        basin.fill({0.0, 0.2}, {0.04, 0.35}, density);
        basin.run(30.0);
        const double left = basin.area([](Vec2 p) { return p.x < 0.04; }) / 0.04;
        const double right = basin.area([](Vec2 p) { return p.x > 0.16; }) / 0.04;
        QCOMPARE_LT(std::abs(left - right - 0.15 * (1.0 - density / 1000.0)), basin.spacing);
    }

    static void aTankDrainsAsTorricelliSays_data()
    {
        QTest::addColumn<double>("spacing");
        QTest::addColumn<double>("width");
        QTest::newRow("two cells") << 0.005 << 0.02;
        QTest::newRow("three cells") << 0.005 << 0.03;
        QTest::newRow("four finer cells") << 0.0025 << 0.02;
    }

    static void aTankDrainsAsTorricelliSays()
    {
        QFETCH(double, spacing);
        QFETCH(double, width);
        std::vector<Segment> walls = polyline({{0.1 + width, 0.2}, {0.2, 0.2}, {0.2, 0.5}});
        walls.push_back({{0.0, 0.2}, {0.1, 0.2}});
        Basin basin({0.6, 0.5}, spacing, walls);
        basin.fill({0.0, 0.2}, {0.2, 0.48});
        const auto depth = [&] { return basin.area([](Vec2 p) { return p.x < 0.2 && p.y > 0.2; }) / 0.2; };
        basin.run(0.2);
        const double before = depth();
        basin.run(0.6);
        // The jet from a sharp slot contracts to π/(π + 2) = 0.61 of its width. A few cells resolve only part of that.
        const double discharge =
            2.0 * 0.2 * (std::sqrt(before) - std::sqrt(depth())) / (width * std::sqrt(2.0 * gravity) * 0.6);
        QCOMPARE_GT(discharge, 0.58);
        QCOMPARE_LT(discharge, 0.85);
    }

    static void pouringTwiceOnOneSpotThrowsNothing()
    {
        Basin basin({0.2, 0.4}, 0.005);
        basin.fill({0.0, 0.0}, {0.2, 0.05});
        basin.fill({0.0, 0.0}, {0.2, 0.05});
        for (int step = 0; step < 300; ++step) {
            basin.run(Basin::stepLength);
            QCOMPARE_LT(std::ranges::max(basin.particles.y), 0.12F);
        }
        QCOMPARE_LT(relativeError(basin.meanHeight(), 0.05), 0.02);
    }
};

QTEST_APPLESS_MAIN(TestLiquidFlow)
#include "test_liquid_flow.moc"
