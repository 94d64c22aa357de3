#include "tests/liquid/basin.h"

#include <QTest>

using namespace enthalpia;
using namespace enthalpia::lab;

class TestLiquidRelaxation : public QObject {
    Q_OBJECT

private slots:
    static void aTankIsCompressedByAFewPercentAndCarriesItsWeight()
    {
        Basin basin({2.0, 3.0}, 0.08, {}, makeRelaxationSolver);
        basin.fill({0.0, 0.0}, {2.0 + 0.08, 2.0});
        basin.run(8.0);
        const double depth = basin.area() / (basin.barriers.grid().columns * basin.barriers.grid().cell);
        QCOMPARE_LT(basin.meanHeight(), 0.5 * depth);
        QCOMPARE_GT(basin.meanHeight(), 0.5 * depth * 0.95);
        const std::vector<float> pressures = basin.solver->pressures(basin.particles);
        const double mean = basin.sum([&](std::size_t i) { return pressures[i]; }) / basin.particles.count();
        QCOMPARE_LT(relativeError(mean, 1000.0 * gravity * 0.5 * depth), 0.2);
    }

    static void aColumnFlowsLevelAndComesToRest()
    {
        Basin basin({0.3, 0.3}, 0.01, {}, makeRelaxationSolver);
        basin.fill({0.0, 0.0}, {0.1, 0.24});
        basin.run(10.0);
        QCOMPARE_LT(relativeError(basin.meanHeight(), 0.04), 0.05);
        QVERIFY(basin.staysCalm());
    }

    static void holdsDroppedMercury_data()
    {
        QTest::addColumn<std::vector<Vec2>>("outline");
        QTest::addColumn<double>("spacing");
        for (const double spacing : {0.02, 0.01}) {
            const auto row = [spacing](const char* name, std::vector<Vec2> points) {
                points.insert(points.end(), {{points.back().x, 0.58}, {points.front().x, 0.58}, points.front()});
                QTest::addRow("%s, %g m", name, spacing) << points << spacing;
            };
            row("box", {{0.1, 0.1}, {0.3, 0.1}});
            row("acute V", {{0.13, 0.44}, {0.203, 0.02}, {0.27, 0.44}});
            row("bowl of 12", bowl({0.2, 0.2}, 0.15, 12));
            row("bowl of 400", bowl({0.2, 0.2}, 0.15, 400));
        }
    }

    static void holdsDroppedMercury()
    {
        QFETCH(std::vector<Vec2>, outline);
        QFETCH(double, spacing);
        Basin basin({0.4, 0.6}, spacing, polyline(outline), makeRelaxationSolver);
        basin.fill({0.14, 0.44}, {0.26, 0.56}, 13500.0F);
        basin.run(60.0);
        QCOMPARE(basin.area([&](Vec2 point) { return !basin.barriers.sees(point, {0.2, 0.3}); }), 0.0);
        // Three dozen particles of 2 cm never stop trembling, as docs/liquid.md says.
        if (spacing <= 0.01) {
            QCOMPARE_LT(basin.rmsSpeed(), 0.02);
        }
    }

    static void nothingIsFeltThroughAWall()
    {
        const auto leftOfTheWall = [](bool withNeighbour) {
            Basin basin({0.4, 0.3}, 0.01, {{{0.2, 0.0}, {0.2, 0.3}}}, makeRelaxationSolver);
            basin.fill({0.0, 0.0}, {0.2, 0.05}, 999.0F);
            basin.fill({0.2, 0.0}, {withNeighbour ? 0.4 : 0.2, 0.1});
            basin.run(3.0);
            return basin.centreOf(999.0F);
        };
        QCOMPARE_LT(length(leftOfTheWall(true) - leftOfTheWall(false)), 0.001);
    }

    static void aBlobHoldsTogetherInFlight()
    {
        Basin basin({0.4, 2.0}, 0.01, {}, makeRelaxationSolver);
        basin.fill({0.14, 1.9}, {0.26, 1.93});
        basin.run(0.5);
        const auto [left, right] = std::ranges::minmax(basin.particles.x);
        QCOMPARE_LT(right - left, 0.1F);
    }

    static void aBodyFloatsByItsDensity()
    {
        Basin basin({0.4, 0.4}, 0.01, {}, makeRelaxationSolver);
        basin.fill({0.0, 0.0}, {0.4, 0.16});
        basin.fill({0.1, 0.16}, {0.3, 0.26}, 600.0F, Condition{.frozen = 1.0F});
        basin.run(6.0);
        const double level = (0.4 * 0.16 + 0.2 * 0.1 * 0.6) / 0.4;
        QCOMPARE_LT(std::abs(level - 0.01 - basin.centreOf(600.0F).y), 0.5 * basin.spacing);
    }

    static void threeLiquidsSortThemselves()
    {
        Basin basin({0.16, 0.3}, 0.01, {}, makeRelaxationSolver);
        basin.fill({0.0, 0.0}, {0.16, 0.06}, 800.0F, Condition{.viscosity = 0.07F, .kind = 1});
        basin.fill({0.0, 0.06}, {0.16, 0.12});
        basin.fill({0.0, 0.12}, {0.16, 0.18}, 13500.0F, Condition{.kind = 2});
        basin.run(12.0);
        QCOMPARE_LT(relativeError(basin.centreOf(13500.0F).y, 0.03), 0.05);
        QCOMPARE_LT(relativeError(basin.centreOf(1000.0F).y, 0.09), 0.05);
        QCOMPARE_LT(relativeError(basin.centreOf(800.0F).y, 0.15), 0.05);
    }
};

QTEST_APPLESS_MAIN(TestLiquidRelaxation)
#include "test_liquid_relaxation.moc"
