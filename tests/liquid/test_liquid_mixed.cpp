#include "simcore/lab/liquid/convection.h"
#include "tests/liquid/basin.h"

#include <QTest>

#include <random>

using namespace enthalpia;
using namespace enthalpia::lab;

namespace {

constexpr Condition ice{.frozen = 1.0F};
constexpr Condition metal{.frozen = 1.0F, .piece = 1};

Basin::Region within(Vec2 from, Vec2 to)
{
    return [from, to](Vec2 point) { return point.x > from.x && point.x < to.x && point.y > from.y && point.y < to.y; };
}

/// The mean squared distance from their centre of the particles with one density, across and upwards.
Vec2 spreadOf(const Basin& basin, float density)
{
    const Vec2 centre = basin.centreOf(density);
    Vec2 sum;
    for (std::size_t i = 0; i < basin.particles.count(); ++i) {
        const Vec2 arm = basin.particles.density[i] == density ? basin.position(i) - centre : Vec2{};
        sum = sum + Vec2{arm.x * arm.x, arm.y * arm.y};
    }
    return sum * (1.0 / static_cast<double>(std::ranges::count(basin.particles.density, density)));
}

void fillWithEverything(Basin& basin)
{
    basin.fill({0.0, 0.0}, {0.3, 0.15}, 1000.0F, std::not_fn(within({0.1, 0.05}, {0.2, 0.1})));
    basin.fill({0.0, 0.15}, {0.1, 0.2}, 900.0F, Condition{.viscosity = 0.1F, .kind = 1});
    basin.fill({0.12, 0.16}, {0.18, 0.2}, 917.0F, ice);
    basin.fill({0.22, 0.2}, {0.25, 0.23}, 8930.0F, metal);
}

const std::vector<Segment>& upturnedGlass()
{
    static const std::vector<Segment> walls = polyline({{0.1, 0.02}, {0.1, 0.1}, {0.2, 0.1}, {0.2, 0.02}});
    return walls;
}

} // namespace

class TestLiquidMixed : public QObject {
    Q_OBJECT

private slots:
    static void aBodyFloatsByItsDensity_data()
    {
        QTest::addColumn<float>("body");
        QTest::addColumn<float>("liquid");
        QTest::newRow("ice in water") << 917.0F << 1000.0F;
        QTest::newRow("wood in water") << 500.0F << 1000.0F;
        QTest::newRow("steel in mercury") << 7900.0F << 13500.0F;
    }

    static void aBodyFloatsByItsDensity()
    {
        QFETCH(float, body);
        QFETCH(float, liquid);
        Basin basin({0.3, 0.3}, 0.005);
        basin.fill({0.0, 0.0}, {0.3, 0.12}, liquid);
        basin.fill({0.09, 0.12}, {0.21, 0.18}, body, ice);
        basin.run(20.0);
        const double level = (0.3 * 0.12 + 0.12 * 0.06 * body / liquid) / 0.3;
        QCOMPARE_LT(std::abs((level - basin.centreOf(body).y) / 0.06 + 0.5 - body / liquid), 0.03);
        QVERIFY(basin.staysCalm());
    }

    static void anUprightBarLeavesTheFloorAndTurnsOver()
    {
        Basin basin({0.3, 0.3}, 0.005);
        const Basin::Region bar = within({0.1, 0.0}, {0.13, 0.1});
        basin.fill({0.0, 0.0}, {0.3, 0.2}, 1000.0F, std::not_fn(bar));
        basin.fill({0.0, 0.0}, {0.3, 0.2}, 917.0F, ice, bar);
        const Vec2 upright = spreadOf(basin, 917.0F);
        basin.run(15.0);
        QCOMPARE_GT(basin.centreOf(917.0F).y, 0.18);
        QCOMPARE_LT(relativeError(spreadOf(basin, 917.0F).x, upright.y), 0.02);
    }

    static void stuckIceStaysUntilItThaws()
    {
        Basin basin({0.3, 0.3}, 0.005);
        basin.fill({0.0, 0.0}, {0.005, 0.04}, 917.0F, Condition{.frozen = 1.0F, .stuck = true});
        basin.fill({0.005, 0.0}, {0.06, 0.04}, 917.0F, ice);
        basin.fill({0.06, 0.0}, {0.12, 0.04}, 916.0F, ice);
        basin.fill({0.0, 0.0}, {0.3, 0.15}, 1000.0F, std::not_fn(within({0.0, 0.0}, {0.12, 0.04})));
        const Vec2 root = basin.centreOf(917.0F);
        basin.run(3.0);
        QCOMPARE_LT(basin.centreOf(916.0F).y, 0.0201);
        for (std::size_t i = 0; i < basin.particles.count(); ++i) {
            if (basin.particles.density[i] == 916.0F && basin.particles.x[i] < 0.075F) {
                basin.particles.setCondition(i, {});
                basin.particles.density[i] = 1000.0F;
            }
        }
        basin.run(6.0);
        QCOMPARE_LT(length(basin.centreOf(917.0F) - root), 1e-6);
        QCOMPARE_GT(basin.centreOf(916.0F).y, 0.11);
    }

    static void copperSinksAndTheWaterComesToRest()
    {
        Basin basin({0.2, 0.3}, 0.005);
        basin.fill({0.0, 0.0}, {0.2, 0.1});
        basin.fill({0.07, 0.11}, {0.13, 0.17}, 8930.0F, metal);
        basin.run(10.0);
        QCOMPARE_LT(std::abs(basin.centreOf(8930.0F).y - 0.03), 0.001);
        QCOMPARE_LT(relativeError(basin.meanHeight(), 0.5 * basin.area() / 0.2), 0.02);
        QVERIFY(basin.staysCalm());
    }

    static void bodiesStayOnTheirSideOfRandomWalls()
    {
        std::mt19937 random(2);
        const auto upTo = [&random](double limit) { return std::uniform_real_distribution(0.0, limit)(random); };
        for (int drawing = 0; drawing < 30; ++drawing) {
            const Vec2 tip{0.05 + upTo(0.2), 0.02 + upTo(0.1)};
            Basin basin({0.3, 0.5}, 0.005, polyline({{0.0, 0.3}, tip, {0.3, 0.3}}));
            basin.fill({0.02, 0.31}, {0.28, 0.31 + upTo(0.05)});
            basin.fill({0.05, 0.4}, {0.06 + upTo(0.08), 0.42 + upTo(0.05)}, 917.0F, ice);
            basin.fill({0.16, 0.4}, {0.17 + upTo(0.08), 0.42 + upTo(0.05)}, 11000.0F, metal);
            const Vec2 shape = spreadOf(basin, 11000.0F);
            basin.run(3.0);
            QCOMPARE(basin.area([&](Vec2 point) { return !basin.barriers.sees(point, {tip.x, 0.3}); }), 0.0);
            const Vec2 now = spreadOf(basin, 11000.0F);
            QCOMPARE_LT(relativeError(now.x + now.y, shape.x + shape.y), 0.02);
            QCOMPARE_LT(basin.rmsSpeed(), 0.1);
        }
    }

    static void threeLiquidsSortThemselvesAndComeToRest()
    {
        Basin basin({0.2, 0.3}, 0.005);
        basin.fill({0.0, 0.0}, {0.2, 0.06}, 800.0F, Condition{.viscosity = 0.07F, .kind = 1});
        basin.fill({0.0, 0.06}, {0.2, 0.12});
        basin.fill({0.0, 0.12}, {0.2, 0.18}, 13500.0F, Condition{.kind = 2});
        basin.run(15.0);
        QCOMPARE_LT(std::abs(basin.centreOf(13500.0F).y - 0.03), 0.001);
        QCOMPARE_LT(std::abs(basin.centreOf(1000.0F).y - 0.09), 0.001);
        QCOMPARE_LT(std::abs(basin.centreOf(800.0F).y - 0.15), 0.001);
        QVERIFY(basin.staysCalm());
    }

    static void thickerLiquidSpreadsMoreSlowly()
    {
        float front = 1.0F;
        for (const float viscosity : {1e-3F, 0.07F, 1.0F, 100.0F, 1e9F}) {
            Basin basin({1.0, 0.2}, 0.005);
            basin.fill({0.0, 0.0}, {0.1, 0.1}, 1000.0F, Condition{.viscosity = viscosity});
            basin.run(0.5);
            QCOMPARE_LT(std::ranges::max(basin.particles.x), 0.92F * front);
            front = std::ranges::max(basin.particles.x);
        }
        QCOMPARE_LT(front, 0.1F);
    }

    /// Plane Poiseuille flow under its own weight has the mean speed ρ g w² / (12 μ).
    static void syrupCreepsDownASlotAsPoiseuilleSays()
    {
        Basin basin({0.06, 1.0}, 0.0025);
        basin.solver = makeApicSolver(basin.barriers, {.drag = 0.0});
        basin.fill({0.0, 0.3}, {0.06, 0.9}, 1000.0F, Condition{.viscosity = 100.0F});
        basin.run(0.1);
        const double height = basin.meanHeight();
        basin.run(0.2);
        const double speed = (height - basin.meanHeight()) / 0.2;
        QCOMPARE_LT(relativeError(speed, 1000.0 * gravity * 0.06 * 0.06 / (12.0 * 100.0)), 0.05);
    }

    static void trappedAirObeysTheGasLaw()
    {
        Basin basin({0.3, 0.3}, 0.005, upturnedGlass());
        basin.fill({0.0, 0.0}, {0.3, 0.22}, 1000.0F, std::not_fn(within({0.1, 0.04}, {0.2, 0.1})));
        double temperature = 300.0;
        constexpr double pressure = 20e3;
        basin.solver->setAtmosphere({pressure, [&temperature](Vec2) { return temperature; }});
        for (const double next : {300.0, 360.0, 240.0, 300.0}) {
            basin.run(1.0);
            temperature = next;
            basin.run(8.0);
            const double air = 0.1 * 0.1 - basin.area(within({0.1, 0.0}, {0.2, 0.1}));
            const double head = (basin.area() + air) / 0.3 - (0.1 - air / 0.1);
            QCOMPARE_LT(
                relativeError(air * (pressure + 1000.0 * gravity * head) / temperature, 0.006 * pressure / 300.0),
                0.03);
        }
    }

    static void warmAirInAFlaskPushesWaterUpATube()
    {
        std::vector<Segment> walls = polyline({{0.13, 0.15}, {0.05, 0.15}, {0.05, 0.0}});
        std::ranges::copy(polyline({{0.17, 0.15}, {0.25, 0.15}, {0.25, 0.0}}), std::back_inserter(walls));
        walls.insert(walls.end(), {{{0.13, 0.03}, {0.13, 0.38}}, {{0.17, 0.03}, {0.17, 0.38}}});
        Basin basin({0.3, 0.4}, 0.005, walls);
        basin.fill({0.05, 0.0}, {0.25, 0.08});
        double temperature = 300.0;
        basin.solver->setAtmosphere({101325.0, [&temperature](Vec2) { return temperature; }});
        basin.run(1.0);
        temperature = 390.0;
        basin.run(10.0);
        const double rise = basin.area(within({0.13, 0.0}, {0.17, 0.4})) / 0.04 - 0.08;
        const double squeezed = 101325.0 / (101325.0 + 1000.0 * gravity * 1.25 * rise);
        QCOMPARE_LT(relativeError(rise * 0.04, 0.16 * 0.07 * (1.3 * squeezed - 1.0)), 0.05);
    }

    static void exaggeratedBuoyancyLiftsOnlyWarmLiquidOfOneKind()
    {
        Basin basin({0.2, 0.2}, 0.005);
        basin.fill({0.0, 0.0}, {0.1, 0.1}, 999.9F);
        basin.fill({0.1, 0.0}, {0.15, 0.1}, 1000.2F);
        basin.fill({0.15, 0.0}, {0.2, 0.1}, 900.0F, Condition{.kind = 1});
        Convection(basin.barriers).drive(basin.particles, 12.0, 0.01);
        QCOMPARE_LT(relativeError(basin.particles.v.front(), 11.0 * 1e-4 * gravity * 0.01), 0.01);
        QCOMPARE(basin.particles.v.back(), 0.0F);
    }

    static void aRestoredRunContinuesExactly_data()
    {
        QTest::addColumn<bool>("relaxation");
        QTest::newRow("APIC") << false;
        QTest::newRow("relaxation") << true;
    }

    static void aRestoredRunContinuesExactly()
    {
        QFETCH(bool, relaxation);
        const Basin::MakeSolver make = relaxation ? makeRelaxationSolver : makeApicSolver;
        Basin unbroken({0.3, 0.3}, 0.01, upturnedGlass(), make);
        fillWithEverything(unbroken);
        unbroken.run(0.5);
        State state;
        unbroken.particles.archive(Archive::saving(state));
        unbroken.solver->archive(Archive::saving(state));

        Basin restored({0.3, 0.3}, 0.01, upturnedGlass(), make);
        Archive::Cursors cursors;
        restored.particles.archive(Archive::restoring(state, cursors));
        restored.solver->archive(Archive::restoring(state, cursors));
        unbroken.run(0.5);
        restored.run(0.5);
        QCOMPARE(restored.particles.x, unbroken.particles.x);
        QCOMPARE(restored.particles.v, unbroken.particles.v);
    }
};

QTEST_APPLESS_MAIN(TestLiquidMixed)
#include "test_liquid_mixed.moc"
