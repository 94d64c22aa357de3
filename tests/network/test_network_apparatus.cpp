#include "tests/network/apparatus.h"

#include <QTest>

using namespace enthalpia;
using namespace enthalpia::network;
using namespace enthalpia::network::testing;

namespace {

constexpr double cabinet = zeroCelsius + 4.0;

template <typename Apparatus, typename... Settings>
void run(Apparatus& apparatus, double seconds, double step, Settings... settings)
{
    for (long i = std::lround(seconds / step); i > 0; --i) {
        apparatus.advance(step, settings...);
    }
}

void addSteps()
{
    QTest::addColumn<double>("step");
    for (const double step : {0.25, 1.0, 4.0, 25.0}) {
        QTest::addRow("%.3g s", step) << step;
    }
}

} // namespace

class TestNetworkApparatus : public QObject {
    Q_OBJECT

private slots:
    static void stillDistilsItsHeatAndDrains_data() { addSteps(); }
    static void stillDistilsItsHeatAndDrains()
    {
        QFETCH(double, step);
        Still still(0.0);
        run(still, 1000.0, step, 1200.0);
        const double before = still.distillate.totalMass();
        run(still, 500.0, step, 1200.0);
        QCOMPARE_LT(deviation(still.distillate.totalMass() - before, 500.0 * 1200.0 / 2256.5e3), 0.01);
        QCOMPARE_LT(std::abs(still.head().pressure - standardPressure), 200.0);
        for (const PipeCell& cell : still.network->runs()[0].cells) {
            QCOMPARE_LT(cell.content.liquidVolume / cell.volume, 0.05);
        }
    }

    static void stillBoilsDryAndCoolsDown_data() { addSteps(); }
    static void stillBoilsDryAndCoolsDown()
    {
        QFETCH(double, step);
        Still still(0.4, 4.0);
        const Matter charge = still.wash().matter;
        run(still, 3000.0, step, 1500.0);
        QCOMPARE_LT(still.wash().matter.totalMass(), 1e-4); // one step of reflux
        run(still, 3000.0, step, 0.0);
        QCOMPARE_LT(deviation(still.distillate.mass[Ethanol], charge.mass[Ethanol]), 0.01);
        QCOMPARE_LT(deviation(still.distillate.mass[Water], charge.mass[Water]), 0.01);
        QCOMPARE_LT(std::abs(still.head().pressure - standardPressure), 5.0);
        QCOMPARE_LT(still.audit.missedMass(), 1e-11);
        QCOMPARE_LT(still.audit.missedEnergy(), 1e-5);
        QCOMPARE(still.network->statistics().forced, 0);
        QCOMPARE_LT(still.network->statistics().sweeps, 4 * std::lround(6000.0 / step));
    }

    static void fridgeDoesNotDependOnTheStep_data()
    {
        QTest::addColumn<int>("refrigerant");
        QTest::addColumn<double>("fill");
        QTest::newRow("R-134a") << int{R134a} << 0.25;
        QTest::newRow("R-134a, undercharged") << int{R134a} << 0.06;
        QTest::newRow("R-600a") << int{R600a} << 0.2;
    }
    static void fridgeDoesNotDependOnTheStep()
    {
        QFETCH(int, refrigerant);
        QFETCH(double, fill);
        Fridge fine(static_cast<Substance>(refrigerant), fill);
        run(fine, 1200.0, 0.25, cabinet);
        QCOMPARE_GT(fine.cooling / fine.power, 2.0);
        for (const double step : {1.0, 4.0}) {
            Fridge coarse(static_cast<Substance>(refrigerant), fill);
            run(coarse, 1200.0, step, cabinet);
            QCOMPARE_LT(deviation(coarse.suction(), fine.suction()), 0.03);
            QCOMPARE_LT(deviation(coarse.discharge(), fine.discharge()), 0.03);
            QCOMPARE_LT(deviation(coarse.cooling / coarse.power, fine.cooling / fine.power), 0.03);
        }
    }

    static void fridgeCyclesAtAnyCharge_data()
    {
        QTest::addColumn<double>("fill");
        for (const double fill : {0.025, 0.25, 0.6, 0.9}) {
            QTest::addRow("%.3g", fill) << fill;
        }
    }
    static void fridgeCyclesAtAnyCharge()
    {
        QFETCH(double, fill);
        Fridge fridge(R134a, fill);
        for (int cycle = 0; cycle < 3; ++cycle) {
            run(fridge, 200.0, 1.0, cabinet, false);
            QCOMPARE(fridge.network->runs()[0].carried.totalMass(), 0.0);
            run(fridge, 200.0, 1.0, cabinet, true);
        }
        QCOMPARE(fridge.cooling > 20.0, fill == 0.25);
        QCOMPARE_LT(fridge.discharge(), 1.01 * fridge.compressor().cutOut);
        QCOMPARE_LT(fridge.audit.missedMass(), 1e-12);
        QCOMPARE_LT(fridge.audit.missedEnergy(), 1e-6);
        QCOMPARE_LT(fridge.network->statistics().sweeps, 20 * 1200);
    }

    static void blockedCompressorSettlesAtItsCutOut_data() { addSteps(); }
    static void blockedCompressorSettlesAtItsCutOut()
    {
        QFETCH(double, step);
        Fridge fridge(R134a, 0.6, 0.0);
        run(fridge, 500.0, step, cabinet);
        QCOMPARE_LT(deviation(fridge.discharge(), fridge.compressor().cutOut), 0.01);
        QCOMPARE_LT(fridge.power, 0.5);
    }

    static void compressorFillsADeadEndNoFurtherThanItsCutOut_data() { addSteps(); }
    static void compressorFillsADeadEndNoFurtherThanItsCutOut()
    {
        QFETCH(double, step);
        for (const double fill : {0.2, 0.6, 0.95}) {
            for (const double displacement : {1e-6, 1e-5, 1e-4, 1e-3}) {
                const Filling charge = saturated(R134a, fill);
                Drawing drawing;
                const int intake = drawing.junction(charge);
                const int outlet = drawing.junction(charge);
                const Compressor compressor{displacement};
                const Port supply{drawing.node(Node::Kind::Boundary, charge, 1.0), -1, fill > 0.5};
                drawing.pipe(supply, {intake}, charge, {{2, 0.2}});
                drawing.device(intake, outlet, compressor);
                drawing.pipe({outlet}, {drawing.junction(charge)}, charge, {{1, 0.05, 6e-3}});
                const auto network = drawing.build();
                double highest = 0.0;
                for (int i = 0; i < 100; ++i) {
                    network->advance(step);
                    highest = std::max(highest, network->nodes()[outlet].pressure);
                }
                QCOMPARE_LT(highest, 1.02 * compressor.cutOut);
            }
        }
    }

    static void compressorStopsAtItsBestVacuum()
    {
        const Filling vapour = saturated(Water, 0.0);
        const Wall wall{.capacity = 5.0, .outerConductance = 0.2};
        Drawing drawing;
        const int intake = drawing.junction(vapour);
        drawing.pipe({drawing.junction(vapour)}, {intake}, vapour, {{.wall = wall}});
        drawing.device(intake, drawing.node(Node::Kind::Boundary, vapour, 1.0), Compressor{1e-4});
        const auto network = drawing.build();
        advanceFor(*network, 100.0, 1.0);
        QCOMPARE_LT(deviation(network->nodes()[intake].pressure, 200.0), 0.02);
        QCOMPARE(network->statistics().forced, 0);
    }

    static void sealedPipeWarmsAndCoolsCheaply_data()
    {
        QTest::addColumn<int>("substance");
        QTest::addColumn<double>("fill");
        for (const int substance : {Water, Ethanol, R134a, R600a}) {
            for (const double fill : {0.5, 0.97, 0.999}) {
                QTest::addRow("substance %d, %.3g", substance, fill) << substance << fill;
            }
        }
    }
    static void sealedPipeWarmsAndCoolsCheaply()
    {
        QFETCH(int, substance);
        QFETCH(double, fill);
        const Filling charge = saturated(static_cast<Substance>(substance), fill);
        const Wall wall{.capacity = 5.0, .outerConductance = 0.2};
        Drawing drawing;
        drawing.pipe({drawing.junction(charge, 1e-6)}, {drawing.junction(charge, 1e-6)}, charge,
                     {{12, 1.2, 6e-3, 1.2, wall}, {10, 1.0, 6e-3, -0.8, wall}, {8, 0.8, 6e-3, 0.7, wall}});
        for (Node& end : drawing.nodes) {
            end.wall = wall;
        }
        const auto network = drawing.build();
        Audit audit;
        for (const double outside : {roomTemperature + 20.0, roomTemperature - 15.0}) {
            forEachCell(*network, [&](Cell& cell) { cell.wall.outerTemperature = outside; });
            for (int i = 0; i < 400; ++i) {
                audit.advance(*network, 1.0);
            }
        }

        // The liquid has shrunk, so there is vapour at its own pressure somewhere.
        const double lowest = std::ranges::min(network->runs()[0].cells, {}, &PipeCell::pressure).pressure;
        const double vapourPressure = thermo::bubblePressure(charge.sample.matter, roomTemperature - 15.0);
        QCOMPARE_LT(std::abs(lowest - vapourPressure), 0.01 * vapourPressure + 500.0); // half a cell of water
        QCOMPARE_LT(audit.missedMass(), 1e-12);
        QCOMPARE_LT(audit.missedEnergy(), 1e-6);
        QCOMPARE_LT(network->statistics().forced, 40);
        QCOMPARE_LT(network->statistics().sweeps, 30 * 800);
    }

    static void fridgeRestsCheaply_data()
    {
        QTest::addColumn<double>("fill");
        QTest::addColumn<bool>("shuts");
        for (const double fill : {0.25, 0.5, 0.6, 0.75}) {
            QTest::addRow("%.3g, throttle shut", fill) << fill << true;
            QTest::addRow("%.3g, throttle open", fill) << fill << false;
        }
    }
    static void fridgeRestsCheaply()
    {
        QFETCH(double, fill);
        QFETCH(bool, shuts);
        Fridge fridge(R134a, fill);
        const double area = fridge.orifice().area;
        for (int cycle = 0; cycle < 3; ++cycle) {
            fridge.orifice().area = area;
            run(fridge, 100.0, 1.0, cabinet, true);
            fridge.orifice().area = shuts ? 0.0 : area;
            run(fridge, 300.0, 1.0, cabinet, false);
        }
        QCOMPARE(fridge.network->statistics().forced, 0);
        QCOMPARE_LT(fridge.network->statistics().sweeps, (shuts ? 10 : 30) * 1200);
        QCOMPARE_LT(fridge.audit.missedEnergy(), 1e-6);
    }

    static void boilingLoopCirculatesWithoutDryingOut_data() { addSteps(); }
    static void boilingLoopCirculatesWithoutDryingOut()
    {
        QFETCH(double, step);
        const Filling filling = water(zeroCelsius + 90.0);
        Drawing drawing;
        const int top = drawing.junction(filling);
        drawing.pipe({top}, {top}, filling,
                     {{10, 1.0, 0.012, -0.2, {.capacity = 10.0, .outerConductance = 1.5}},
                      {8, 0.8, 0.012, -0.8, {.capacity = 10.0}},
                      {4, 0.4, 0.012, 0.4, {.capacity = 10.0, .heating = 290.0}},
                      {6, 0.6, 0.012, 0.6, {.capacity = 10.0}}});
        drawing.pipe({top}, drawing.lake(0.1), filling, {{5, 0.5, 4e-3}});
        const auto network = drawing.build();
        advanceFor(*network, 200.0, step);
        Audit audit;
        double circulated = 0.0;
        for (long i = std::lround(200.0 / step); i > 0; --i) {
            audit.advance(*network, step);
            circulated += network->runs()[0].carried.totalMass();
            forEachCell(*network, [](const Cell& cell) { QCOMPARE_LT(cell.wall.temperature, zeroCelsius + 160.0); });
        }
        QCOMPARE_GT(circulated / 200.0, 0.01);
        QCOMPARE_LT(audit.missedEnergy(), 1e-6);
        QCOMPARE_LT(network->statistics().sweeps, 100 * 400);
    }

    static void heatPipeCarriesItsHeatWithLittleDrop_data() { addSteps(); }
    static void heatPipeCarriesItsHeatWithLittleDrop()
    {
        QFETCH(double, step);
        const Filling charge = saturated(Water, 0.15);
        Drawing drawing;
        const int top = drawing.junction(charge);
        drawing.pipe({top}, {drawing.junction(charge)}, charge,
                     {{2, 0.2, 0.016, -0.2, {.capacity = 10.0, .outerConductance = 0.6}},
                      {6, 0.6, 0.016, -0.6, {.capacity = 10.0}},
                      {2, 0.2, 0.016, -0.2, {.capacity = 10.0, .heating = 30.0}}});
        const auto network = drawing.build();
        advanceFor(*network, 2500.0, step);
        const std::vector<PipeCell>& cells = network->runs()[0].cells;
        QCOMPARE_LT(deviation((cells[0].wall.heatOut + cells[1].wall.heatOut) / step, 60.0), 0.03);
        QCOMPARE_LT(cells[9].wall.temperature - cells[0].wall.temperature, 10.0);
    }
};

QTEST_APPLESS_MAIN(TestNetworkApparatus)
#include "test_network_apparatus.moc"
