#include "tests/network/apparatus.h"

#include <QTest>

#include <stdexcept>

using namespace enthalpia;
using namespace enthalpia::network;
using namespace enthalpia::network::testing;

namespace {

State stateOf(Network& network)
{
    State state;
    network.archive(Archive::saving(state));
    return state;
}

void restore(Network& network, const State& state)
{
    Archive::Cursors cursors;
    network.archive(Archive::restoring(state, cursors));
}

void addSteps()
{
    QTest::addColumn<double>("step");
    for (const double step : {1.0 / 60.0, 1.0, 25.0}) {
        QTest::addRow("%.3g s", step) << step;
    }
}

} // namespace

class TestNetwork : public QObject {
    Q_OBJECT

private slots:
    static void keepsItsBalance_data() { addSteps(); }
    static void keepsItsBalance()
    {
        QFETCH(double, step);
        for (unsigned seed = 1000; seed < 1030; ++seed) {
            RandomNetwork random(seed);
            for (int i = 0; i < 40; ++i) {
                random.advance(step, true);
            }
            QCOMPARE_LT(random.audit.missedMass(), 1e-11);
            QCOMPARE_LT(random.audit.missedEnergy(), 1e-6);
        }
    }

    static void restoredNetworksContinueBitForBit()
    {
        for (unsigned seed = 1000; seed < 1030; ++seed) {
            RandomNetwork unbroken(seed);
            RandomNetwork restored(seed);
            for (int i = 0; i < 10; ++i) {
                unbroken.advance(0.5, true);
            }
            restore(*restored.network, stateOf(*unbroken.network));
            for (int i = 0; i < 20; ++i) {
                unbroken.advance(0.5, true);
                restored.advance(0.5, true);
            }
            QVERIFY(stateOf(*restored.network) == stateOf(*unbroken.network));
        }
    }

    static void rewoundFridgeRepeatsItself()
    {
        Fridge fridge(R134a, 0.25);
        const auto run = [&](int seconds, bool on) {
            for (int i = 0; i < seconds; ++i) {
                fridge.advance(1.0, 277.0, on);
            }
        };
        run(30, true);
        const State saved = stateOf(*fridge.network);
        run(20, true);
        run(300, false);
        const State first = stateOf(*fridge.network);
        restore(*fridge.network, saved);
        run(20, true);
        run(300, false);
        QVERIFY(stateOf(*fridge.network) == first);
    }

    static void closedAirFollowsItsLaw()
    {
        Drawing drawing;
        drawing.space(air(0.0), 0.25);
        const auto network = drawing.build();
        Node& space = network->nodes()[0];
        space.content.matter.energy += 1000.0;
        network->advance(1.0);
        // At constant volume Δp = (γ − 1)·Q / V.
        QCOMPARE_LT(std::abs(space.pressure - standardPressure - 0.4 * 1000.0 / 0.25), 5.0);

        space.wall = {.capacity = 1e12};
        space.innerConductance = 1e4;
        space.volume = 0.2;
        advanceFor(*network, 5.0, 1.0);
        QCOMPARE_LT(std::abs(space.pressure - standardPressure * 0.25 / 0.2), 5.0);
    }

    static void poolBoilsIntoASealedSpace()
    {
        Drawing drawing;
        drawing.mouth(drawing.space(air(0.0), 1e-3), water(zeroCelsius + 95.0).sample);
        const auto network = drawing.build();
        Node& space = network->nodes()[0];
        const Pool& pool = space.pools[0];
        const double whole = space.volume + pool.liquid.volume;
        heat(space.pools[0].liquid, 1e5);
        Audit audit;
        audit.advance(*network, 1.0);
        QCOMPARE_LT(deviation(space.pressure, thermo::bubblePressure(pool.liquid.matter, pool.liquid.temperature)),
                    1e-4);
        QCOMPARE_GT(space.pressure, 1.8e5);
        QCOMPARE_LT(deviation(space.content.matter.mass[Water], pool.released.mass[Water]), 1e-12);
        QCOMPARE_LT(deviation(space.volume + pool.liquid.volume, whole), 1e-12);
        QCOMPARE_LT(audit.missedEnergy(), 1e-6);
    }

    static void poolBoilsIntoTheRoom()
    {
        Drawing drawing;
        const Parcel boiling = water(thermo::bubblePoint(kilograms(Water, 1.0), standardPressure).temperature).sample;
        drawing.mouth(drawing.room(), boiling);
        const auto network = drawing.build();
        Node& room = network->nodes()[0];
        heat(room.pools[0].liquid, 2256.5);
        network->advance(1.0);
        QCOMPARE_LT(deviation(room.outflow.mass[Water], 1e-3), 5e-3);
        QCOMPARE(room.pools[0].released.mass[Water], room.outflow.mass[Water]);
    }

    static void leakingDoorLetsAirShrink_data() { addSteps(); }
    static void leakingDoorLetsAirShrink()
    {
        QFETCH(double, step);
        Drawing drawing;
        const int cabinet = drawing.space(air(0.2), 0.25);
        drawing.nodes[cabinet].wall = {.capacity = 500.0, .outerConductance = 50.0, .outerTemperature = 277.15};
        drawing.nodes[cabinet].innerConductance = 10.0;
        drawing.device(cabinet, drawing.room(), Orifice{1e-4});
        const auto network = drawing.build();
        const Node& space = network->nodes()[cabinet];
        const double before = space.content.matter.totalMass();
        advanceFor(*network, 600.0, step);
        QCOMPARE_LT(std::abs(space.pressure - standardPressure), 1.0);
        QCOMPARE_LT(deviation(space.content.matter.totalMass(), before * roomTemperature / 277.15), 1e-3);
        QCOMPARE_LT(network->statistics().sweeps, 4 * network->statistics().steps);
    }

    static void leakingRoomsBreatheWithTheHeatThatTheyAreGiven_data() { addSteps(); }
    static void leakingRoomsBreatheWithTheHeatThatTheyAreGiven()
    {
        QFETCH(double, step);
        Drawing drawing;
        const int outer = drawing.space(air(0.9), 0.25);
        const int inner = drawing.space(air(0.9), 0.03);
        const int room = drawing.room();
        drawing.device(outer, room, Orifice{1e-4});
        drawing.device(inner, outer, Orifice{1e-4});
        drawing.device(room, inner, Orifice{2e-5});
        const auto network = drawing.build();
        std::vector<Node>& nodes = network->nodes();
        for (int i = 0; i < 400; ++i) {
            nodes[outer].content.matter.energy += 20.0 * step * std::sin(0.7 * i);
            nodes[inner].content.matter.energy += 3.0 * step * std::cos(1.3 * i);
            network->advance(step);
            QCOMPARE_LT(std::abs(nodes[outer].pressure - standardPressure), 2.0);
            QCOMPARE_LT(std::abs(nodes[inner].pressure - standardPressure), 2.0);
        }
        QCOMPARE(network->statistics().steps, 400);
        QCOMPARE(network->statistics().forced, 0);
    }

    static void orificeFollowsItsLawEitherWay()
    {
        Drawing drawing;
        const Port deep = drawing.lake(2.0);
        const Port shallow = drawing.lake(0.0);
        drawing.runs = {
            {deep, shallow, {}, Orifice{1e-5}}, {shallow, deep, {}, Orifice{1e-5}}, {deep, shallow, {}, Orifice{}}};
        const auto network = drawing.build();
        network->advance(1.0);
        const double expected = 1e-5 * std::sqrt(2.0 * 998.2 * deep.extraPressure);
        QCOMPARE_LT(deviation(network->runs()[0].carried.totalMass(), expected), 5e-3);
        QCOMPARE_LT(deviation(network->runs()[1].carried.totalMass(), -expected), 5e-3);
        QCOMPARE(network->runs()[2].carried.totalMass(), 0.0);
    }

    static void compressorAddsIsentropicWorkOverItsEfficiency()
    {
        Drawing drawing;
        const int from = drawing.node(Node::Kind::Boundary, air(0.0), 1.0);
        const int to = drawing.room();
        drawing.nodes[to].pressure = 3.0 * standardPressure;
        drawing.device(from, to, Compressor{1e-3, 0.6});
        const auto network = drawing.build();
        network->advance(1.0);
        const Run& run = network->runs()[0];
        const double perKilogram = 1005.0 * roomTemperature * (std::pow(3.0, 0.4 / 1.4) - 1.0) / 0.6;
        QCOMPARE_LT(deviation(run.work / run.carried.totalMass(), perKilogram), 5e-3);
    }

    static void submergedMouthEmptiesItsPoolAndThenDrawsGas()
    {
        Drawing drawing;
        const int room = drawing.room();
        const Port tank = drawing.mouth(room, water().sample.part(0.3));
        drawing.pipe(tank, drawing.mouth(room), water(), {{10, 1.0, 8e-3, -0.8}});
        const auto network = drawing.build();
        const double all = network->contents().mass[Water];
        advanceFor(*network, 60.0, 1.0);
        const std::vector<Pool>& pools = network->nodes()[room].pools;
        QCOMPARE_LT(pools[0].liquid.matter.totalMass(), 1e-6);
        QCOMPARE_LT(deviation(pools[1].liquid.matter.mass[Water], all), 1e-3);
    }

    static void turbulentWaterCoolsAsDittusAndBoelterSay()
    {
        Drawing drawing;
        const Port inlet = drawing.lake(0.6);
        drawing.pipe(inlet, {drawing.room()}, water(),
                     {{40, 1.0, 8e-3, 0.0, {.outerConductance = 1e6, .outerTemperature = roomTemperature - 1.0}}});
        const auto network = drawing.build();
        advanceFor(*network, 20.0, 1.0);
        const PipeCell& last = network->runs()[0].cells.back();
        const double reynolds = last.massFlow * 8e-3 / (areaOf(8e-3) * 1.002e-3);
        const double film = 0.023 * std::pow(reynolds, 0.8) * std::pow(7.0, 0.4) * 0.598 / 8e-3;
        const double units = film * std::numbers::pi * 8e-3 / (last.massFlow * 4184.0);
        QCOMPARE_LT(deviation(roomTemperature - last.content.temperature, 1.0 - std::exp(-units)), 0.03);
    }

    static void waterLevelsInAUTube_data() { addSteps(); }
    static void waterLevelsInAUTube()
    {
        QFETCH(double, step);
        Drawing drawing;
        const int room = drawing.room();
        drawing.pipe({room}, {room}, air(1.0), {{10, 0.5, 8e-3, -0.5}, {10, 0.5, 8e-3, 0.5}});
        for (int i = 2; i < 12; ++i) {
            PipeCell& cell = drawing.runs[0].cells[i];
            water().fill(cell, cell.volume);
        }
        const auto network = drawing.build();
        advanceFor(*network, std::max(30.0, 10.0 * step), step);
        double difference = 0.0;
        for (const PipeCell& cell : network->runs()[0].cells) {
            difference += cell.rise * cell.content.liquidVolume / cell.volume;
        }
        QCOMPARE_LT(std::abs(difference), 2e-3);
    }

    static void circuitsAtRestTakeOneSweepEach()
    {
        Drawing drawing;
        const int room = drawing.room();
        drawing.pipe({room}, {drawing.junction(air())}, air(), {{20, 2.0, 8e-3, 0.0, {.capacity = 5.0}}});
        drawing.space(air(), 0.1);
        const auto network = drawing.build();
        advanceFor(*network, 100.0, 1.0);
        QCOMPARE(network->statistics().sweeps, 200);
    }

    static void hopelessSolveEndsAndConserves()
    {
        // No pressure makes nothing fill a litre.
        Drawing drawing;
        drawing.nodes[drawing.space(air(), 1e-3)].content = {};
        const auto network = drawing.build();
        Audit audit;
        audit.advance(*network, 25.0);
        QCOMPARE_GT(network->statistics().forced, 0);
        QCOMPARE_LT(network->statistics().steps, 500);
        QCOMPARE_LT(audit.missedEnergy(), 1e-9);
    }

    static void refusesNonsense()
    {
        Drawing good;
        const int room = good.room();
        good.pipe({room}, {good.junction(air())}, air(), {{}});
        const auto changed = [&](auto change) {
            Drawing drawing = good;
            change(drawing);
            drawing.build()->advance(1.0);
        };
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, changed([](Drawing& d) { d.runs[0].end.node = 2; }));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, changed([](Drawing& d) { d.runs[0].start.pool = 0; }));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, changed([](Drawing& d) { d.runs[0].cells[3].bore = 0.0; }));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, changed([](Drawing& d) { d.runs[0].device = Pump{}; }));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, changed([](Drawing& d) { d.nodes[1].volume = 0.0; }));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, good.build()->advance(-1.0));
    }
};

QTEST_APPLESS_MAIN(TestNetwork)
#include "test_network.moc"
