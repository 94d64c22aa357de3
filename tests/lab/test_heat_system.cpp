#include "simcore/lab/heat/heat_system.h"

#include <QTest>

#include <random>

using enthalpia::lab::HeatSystem;

class TestHeatSystem : public QObject {
    Q_OBJECT

private slots:
    static void aLongStepReachesTheMixingTemperature()
    {
        HeatSystem heat;
        heat.begin(1e6, 293.0);
        heat.addBody(200.0, 353.0);
        heat.addBody(300.0, 293.0);
        heat.link(0, 1, 50.0);
        heat.solve();
        QVERIFY(std::abs(353.0 + heat.gained(0) / 200.0 - 317.0) < 0.01);
        QVERIFY(std::abs(293.0 + heat.gained(1) / 300.0 - 317.0) < 0.01);
    }

    static void aStreamCarriesOffWhatAHeaterGives()
    {
        HeatSystem heat;
        heat.begin(1e5, 280.0);
        const int first = heat.addBody(10.0, 290.0);
        const int second = heat.addBody(10.0, 290.0);
        heat.linkToOutside(first, 290.0, 0.0, -20.0);
        heat.link(first, second, 0.0, 20.0);
        heat.linkToOutside(second, 0.0, 0.0, 20.0);
        heat.addHeat(second, 100.0 * 1e5);
        heat.solve();
        QVERIFY(std::abs(heat.gained(first)) < 0.1);
        QVERIFY(std::abs(heat.gained(second) / 10.0 - 100.0 / 20.0) < 0.01);
    }

    static void randomSystemsConserveAndStayInRange()
    {
        std::mt19937 random(7);
        const auto power = [&](double least, double most) {
            return std::pow(10.0, std::uniform_real_distribution(least, most)(random));
        };
        for (int round = 0; round < 200; ++round) {
            constexpr int count = 60;
            HeatSystem heat;
            heat.begin(power(-2.0, 1.7), 293.0);
            std::vector<double> capacities;
            for (int i = 0; i < count; ++i) {
                capacities.push_back(power(-2.0, 4.0));
                heat.addBody(capacities.back(), 270.0 + power(0.0, 2.0));
            }
            for (int i = 0; i < 2 * count; ++i) {
                heat.link(static_cast<int>(random() % count), static_cast<int>(random() % count), power(-3.0, 3.0));
            }
            heat.linkToOutside(0, 300.0, 1.0);
            heat.solve();
            double sum = 0.0;
            for (int i = 0; i < count; ++i) {
                sum += heat.gained(i);
                const double temperature = heat.temperature(i) + heat.gained(i) / capacities[i];
                QVERIFY(temperature > 270.9 && temperature < 370.1);
            }
            QVERIFY(std::abs(sum - heat.gainedFromOutside()) < 1e-6);
        }
    }
};

QTEST_APPLESS_MAIN(TestHeatSystem)
#include "test_heat_system.moc"
