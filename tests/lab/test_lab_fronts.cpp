// Where solid and melt meet within the cells of the grid.

#include "tests/lab/lab_testing.h"

using namespace enthalpia;
using namespace enthalpia::validation;

class TestLabFronts : public QObject {
    Q_OBJECT

private slots:
    // Ice that only thickens can only get colder, also as its front passes from one cell to the next.
    static void growingIceCoolsSteadily()
    {
        Scene scene = beaker("ideal", 3.0, 1.0, 3600.0);
        scene.apply({"world", "particleSize", 0.01});
        scene.apply({"world", "airCell", 0.2});
        scene.apply({"room", "temperature", -30.0});
        addItem(scene, "top", "thermometer", {{"position", Vec2{0.2, 0.235}}});
        Trial pot(scene, 600.0);
        QCOMPARE_GT(pot.at(110000.0)["pot.frozenFraction"], 0.35);
        double coldest = zeroCelsius;
        for (const double reading : pot.readings("top.temperature", 40000.0)) {
            QCOMPARE_LT(reading, coldest + 0.2);
            coldest = std::min(coldest, reading);
        }
    }

    // At this place its top row of particles is very thin, and evaporates to traces before the water freezes.
    static void aPondWithAThinTopRowFreezesCalmly()
    {
        Scene scene = shipped("pond", {"room.temperature=-30", "water.temperature=5"});
        Points outline = scene.item("pond").points("points");
        for (Vec2& point : outline) {
            point.x -= 0.019;
        }
        scene.apply({"pond", "points", outline});
        Trial pond(scene, 300.0);
        QCOMPARE_GT(pond.at(50000.0)["pond.frozenFraction"], 0.01);
        QCOMPARE_LT(most(pond.readings("pond.rmsSpeed")), 0.01);
        QCOMPARE_GT(least(pond.readings("pond.mass")), 0.995 * most(pond.readings("pond.mass")));
    }

    // Free convection gives about 800 W/(m²·K), so the chilled film is k/h = 0.8 mm thick.
    static void warmWaterIsChilledOnlyInAFilmUnderIce()
    {
        Scene scene = beaker("ideal", 0.995, 30.0);
        addItem(scene, "sheet", "column",
                {{"position", Vec2{0.1, 0.15}},
                 {"width", 0.2},
                 {"height", 0.02},
                 {"phase", word("solid")},
                 {"temperature", -10.0}});
        addItem(scene, "under", "thermometer", {{"position", Vec2{0.2, 0.148}}});
        addItem(scene, "face", "thermometer", {{"position", Vec2{0.2, 0.15}}});
        const Trial pot(scene);
        VERIFY_NEAR(pot["under.temperature"] - zeroCelsius, 30.0, 0.1);
        VERIFY_NEAR(pot["face.temperature"] - zeroCelsius, 0.0, 0.5);
    }

    static void waxMeltsThroughAFilmAndKeepsItsHollows()
    {
        Trial figure(shipped("melt-and-unmelt"));
        // All 90 W would pass the two soles of 24 × 30 mm at 1000 W/(m²·K) with 62.5 K over the melting point.
        QCOMPARE_LT(figure.at(130.0)["plate.temperature"] - zeroCelsius, 55.0 + 62.5);
        // It has sunk by all that has melted from its legs, but for one cell of 6 mm.
        const double melted = figure["wax.meltedShare"] * figure["wax.mass"] / (900.0 * 2.0 * 0.024 * 0.03);
        QCOMPARE_LT(figure["wax.height"], 0.132 - melted + 0.006);
        const LiquidLayer wax = figure.liquid();
        for (std::size_t i = 0; i < wax.x.size(); ++i) {
            QVERIFY(std::abs(wax.x[i] - 0.18) > 0.005 || std::abs(wax.y[i] - 0.044) > 0.004);
        }
    }
};

QTEST_GUILESS_MAIN(TestLabFronts)
#include "test_lab_fronts.moc"
