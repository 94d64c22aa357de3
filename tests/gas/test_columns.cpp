#include "tests/gas/steps.h"

#include <random>

using namespace enthalpia;
using namespace enthalpia::validation;

namespace {

Scene emptyTank(Values world)
{
    Scene scene{.model = "columns"};
    addItem(scene, "world", "world", std::move(world));
    return scene;
}

Plot plotOf(const Trial& tank, std::size_t index)
{
    return std::get<std::vector<Plot>>(tank.model().frame().layers.front().content).at(index);
}

} // namespace

class TestColumns : public QObject {
    Q_OBJECT

private slots:
    static void anySurfaceKeepsItsWaterAboveTheFloorAndComesLevel()
    {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> share;
        for (const double columns : {2.0, 3.0, 16.0, 41.0}) {
            Scene scene = emptyTank({{"columns", columns}, {"level", 0.0}});
            Points line;
            for (int i = 0; i < 30; ++i) {
                line.push_back({40.0 + 10.0 * i, i % 3 == 2 ? 120.0 * share(random) : 0.0});
            }
            addItem(scene, "surface", "surface", {{"points", line}});
            Trial tank(scene, 1.0);
            const double total = tank["world.total"];
            QVERIFY(total > 0.0);
            tank.runUntil(3000.0);
            QVERIFY(least(tank.readings("world.lowest")) >= 0.0);
            VERIFY_NEAR(tank["world.total"], total, 1e-9 * total);
            VERIFY_NEAR(tank["world.highest"], total / columns, 0.01);
        }
    }

    static void thePointerDrawsEveryColumnThatItCrosses()
    {
        Trial tank(shipped("water-columns"), 1.0);
        const Plot plot = plotOf(tank, 0);
        const auto over = [&](double column, double height) {
            return actionAt(tank, "draw-heights", {plot.position.x + (column + 0.5) / 16.0 * plot.size.x, height});
        };
        tank.act(over(8.0, 30.0));
        tank.act(over(12.0, 70.0));
        takeSteps(tank, 2);
        VERIFY_NEAR(tank["column10.height"], 50.0, 1e-9);
        tank.act(std::nullopt);
        const double total = tank["world.total"];
        takeSteps(tank, 300);
        VERIFY_NEAR(tank["column10.height"], total / 16.0, 1e-3);
    }

    static void thePictureHoldsTheLatestSteps()
    {
        Trial tank(shipped("water-columns", {"world.history=10"}), 1.0);
        const std::vector<double> heights = tank.at(25.0).series("column3.height");
        const Plot picture = plotOf(tank, 1);
        QCOMPARE(picture.y.least, 14.5);
        QCOMPARE(picture.shades.size(), 11 * 16);
        QCOMPARE(picture.shades[3], static_cast<float>(heights[15]));
        QCOMPARE(picture.shades[10 * 16 + 3], static_cast<float>(heights[25]));
    }

    static void anEditChangesOnlyWhatItTouches()
    {
        Trial tank(shipped("water-columns"), 1.0);
        const State before = stateOf(tank.at(5.0));
        tank.set("world.damping=0.4");
        QVERIFY(stateOf(tank) == before);
        const double neighbour = tank["column3.height"];
        tank.set("column2.height=7");
        tank.set("world.columns=1000");
        QCOMPARE(tank["column2.height"], 7.0);
        QCOMPARE(tank["column3.height"], neighbour);
        QVERIFY(continuesAlike(tank, 20));
        tank.set("world.columns=8");
        QVERIFY(std::isnan(tank["column8.height"]));
        QCOMPARE(tank.model().problems().size(), 8);
    }

    static void growingWavesAreReportedAndStayFinite()
    {
        Trial tank(shipped("water-columns", {"world.rule=literal", "world.gravity=10", "world.damping=2"}), 100.0);
        QVERIFY(std::isfinite(tank.at(20'000.0)["world.highest"]));
        QVERIFY(!tank.model().problems().empty());
    }
};

QTEST_GUILESS_MAIN(TestColumns)
#include "test_columns.moc"
