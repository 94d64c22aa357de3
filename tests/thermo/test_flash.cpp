#include "simcore/base/constants.h"
#include "simcore/thermo/flash.h"
#include "simcore/thermo/phases.h"
#include "tests/thermo/checks.h"

#include <algorithm>
#include <random>

using namespace enthalpia;
using namespace enthalpia::thermo;

namespace {

constexpr int samples = 20000;

class Dice {
public:
    double uniform() { return static_cast<double>(m_engine() >> 11U) * 0x1p-53; }
    double spread(double low, double high) { return low * std::pow(high / low, uniform()); }

    /// Any combination of substances, with traces and with masses that rounding has made negative.
    Matter mixture()
    {
        Matter matter;
        for (double& mass : matter.mass) {
            const double kind = uniform();
            if (kind < 0.3) {
                mass = spread(1e-3, 1.0);
            } else if (kind < 0.5) {
                mass = spread(1e-30, 1e-3);
            } else if (kind < 0.55) {
                mass = -1e-20;
            }
        }
        matter.mass[m_engine() % substanceCount] = spread(1e-3, 1.0);
        return matter;
    }

    /// Half of the states lie where phases change, and half anywhere.
    std::pair<double, double> temperatureAndPressure()
    {
        if (uniform() < 0.5) {
            return {spread(230.0, 430.0), spread(1e3, 3e6)};
        }
        return {spread(50.0, 3000.0), spread(100.0, 3e7)};
    }

    Parcel withWildGuess(const Matter& matter)
    {
        const double liquid = uniform() < 0.3 ? 0.0 : uniform();
        return {matter, matter * liquid, uniform() < 0.5 ? liquid : 1.0, liquid, spread(50.0, 3000.0)};
    }

    /// A state between two equilibria, which reaches the boiling plateau of a pure fluid too.
    Parcel between(double temperature, double pressure)
    {
        const Matter matter = mixture();
        const double share = uniform();
        Parcel parcel = equilibriumAt(matter, temperature, pressure);
        const double warmer = equilibriumAt(matter, temperature + 60.0, pressure).matter.energy;
        parcel.matter.energy += share * (warmer - parcel.matter.energy);
        return parcel;
    }

    HeatSink sink(const Matter& matter, double temperature)
    {
        return uniform() < 0.5 ? HeatSink{}
                               : HeatSink{matter.totalMass() * spread(1.0, 4e9), temperature + 30.0 * uniform()};
    }

private:
    std::mt19937_64 m_engine{2024};
};

bool isFinite(const Parcel& parcel)
{
    return std::isfinite(parcel.temperature + parcel.volume + parcel.liquidVolume + parcel.matter.energy +
                         parcel.liquid.energy + parcel.liquid.totalMass());
}

} // namespace

class TestFlash : public QObject {
    Q_OBJECT

private slots:
    static void heatsAndBoilsWater()
    {
        Parcel pot = equilibriumAt(kilogramOf(Water), zeroCelsius, standardPressure);
        COMPARE_NEAR(pot.matter.energy, 0.0, 200.0);
        pot.matter.energy += 209.3e3;
        flash(pot, standardPressure);
        COMPARE_NEAR(pot.temperature, zeroCelsius + 50.0, 0.05);
        QCOMPARE(pot.gasVolume(), 0.0);
        pot.matter.energy = 419.06e3 + 0.25 * 2256.5e3;
        flash(pot, standardPressure);
        COMPARE_NEAR(pot.temperature, zeroCelsius + 99.974, 0.005);
        COMPARE_RATIO(pot.gasVolume(), 0.25 * 1.6732, 1e-3);
        pot.matter.energy = 2875.4e3; // The steam tables' value at 200 °C.
        flash(pot, standardPressure);
        COMPARE_NEAR(pot.temperature, zeroCelsius + 200.0, 0.2);
        QCOMPARE(pot.liquidVolume, 0.0);
    }

    static void coolsDryAirToItsWetBulbTemperature()
    {
        Parcel parcel = humidAir(zeroCelsius + 30.0, standardPressure, 0.0);
        parcel.add(liquidAt(kilogramOf(Water) * 0.02, zeroCelsius + 10.5, standardPressure));
        flash(parcel, standardPressure);
        COMPARE_NEAR(parcel.temperature, zeroCelsius + 10.5, 0.2);
    }

    static void boilsImmiscibleLiquidsBelowEitherBoilingPoint()
    {
        const Matter both = kilogramOf(R134a) + kilogramOf(R600a);
        Parcel parcel = liquidAt(both, 250.0, standardPressure);
        flash(parcel, standardPressure);
        COMPARE_RATIO(bubblePressure(kilogramOf(R134a), parcel.temperature) +
                          bubblePressure(kilogramOf(R600a), parcel.temperature),
                      standardPressure, 1e-9);
    }

    static void enclosesAtTheVapourPressure()
    {
        const Enclosed bottle = equilibriumIn(kilogramOf(R134a), zeroCelsius + 20.0, 2e-3);
        COMPARE_RATIO(bottle.pressure, 571.71e3, 1e-3);
        COMPARE_RATIO(bottle.parcel.volume, 2e-3, 1e-9);
        COMPARE_RATIO(equilibriumIn(kilogramOf(Air), 300.0, 1.0).pressure, 287.05 * 300.0, 1e-4);
        const Enclosed overfull = equilibriumIn(kilogramOf(Water), zeroCelsius + 20.0, 0.5e-3);
        COMPARE_RATIO(overfull.parcel.volume, 1.0 / 998.16, 1e-4);
    }

    static void invertsEquilibriumAt()
    {
        Dice dice;
        for (int i = 0; i < samples; ++i) {
            const auto [temperature, pressure] = dice.temperatureAndPressure();
            const Parcel expected = equilibriumAt(dice.mixture(), temperature, pressure);
            Parcel parcel = dice.withWildGuess(expected.matter);
            flash(parcel, pressure);
            COMPARE_RATIO(parcel.temperature, temperature, 1e-10);
            COMPARE_RATIO(parcel.volume, expected.volume, 1e-9);
        }
    }

    static void equilibriumInInvertsEquilibriumAt()
    {
        Dice dice;
        for (int i = 0; i < samples / 20; ++i) {
            const auto [temperature, pressure] = dice.temperatureAndPressure();
            const Parcel expected = equilibriumAt(dice.mixture() + kilogramOf(Air) * 1e-3, temperature, pressure);
            COMPARE_RATIO(equilibriumIn(expected.matter, temperature, expected.volume).pressure, pressure, 1e-9);
        }
    }

    static void forgetsItsFirstGuess()
    {
        Dice dice;
        for (int i = 0; i < samples; ++i) {
            const auto [temperature, pressure] = dice.temperatureAndPressure();
            Parcel warm = dice.between(temperature, pressure);
            Parcel cold = dice.withWildGuess(warm.matter);
            const HeatSink sink = dice.sink(warm.matter, temperature);
            const double mass = warm.matter.totalMass();
            const double heat = flash(warm, pressure, sink);
            const double otherHeat = flash(cold, pressure, sink);
            COMPARE_NEAR(otherHeat, heat, 1e-3 * mass);
            COMPARE_RATIO(cold.temperature, warm.temperature, 1e-10);
            COMPARE_RATIO(cold.volume, warm.volume, 1e-9);
            COMPARE_NEAR(cold.liquid.totalMass(), warm.liquid.totalMass(), 1e-9 * mass);
        }
    }

    static void conservesAndGivesEachPhaseItsEnthalpy()
    {
        Dice dice;
        for (int i = 0; i < samples; ++i) {
            const auto [temperature, pressure] = dice.temperatureAndPressure();
            Parcel parcel = dice.between(temperature, pressure);
            const Matter before = parcel.matter;
            const double mass = before.totalMass();
            const HeatSink sink = dice.sink(before, temperature);
            const double heat = flash(parcel, pressure, sink);
            QVERIFY(parcel.matter.mass == before.mass);
            COMPARE_NEAR(parcel.matter.energy + heat, before.energy, 1e-8 * mass);
            COMPARE_NEAR(heat, sink.conductance * (parcel.temperature - sink.temperature), 1e-2 * mass);
            // A span, because at a melting point the temperature does not tell the enthalpy.
            QCOMPARE_GE(parcel.liquid.energy,
                        liquidAt(parcel.liquid, parcel.temperature - 1e-8, pressure).matter.energy - 1e-3 * mass);
            QCOMPARE_LE(parcel.liquid.energy,
                        liquidAt(parcel.liquid, parcel.temperature, pressure).matter.energy + 1e-3 * mass);
            COMPARE_NEAR(gasAt(parcel.gas(), parcel.temperature, pressure).matter.energy, parcel.gas().energy,
                         1e-3 * mass);
            QCOMPARE_GE(std::ranges::min(parcel.gas().mass), -1e-20);
            QCOMPARE_GE(std::ranges::min(parcel.liquid.mass), -1e-20);
        }
    }

    static void leavesLiquidAtItsBubblePointAndGasAtItsDewPoint()
    {
        Dice dice;
        for (int i = 0; i < samples / 10; ++i) {
            const Matter wash = spiritOf(dice.uniform());
            const double pressure = dice.spread(1e4, 1e6);
            const double heat = dice.spread(500.0, 6e5);
            Parcel parcel = liquidAt(wash, bubblePoint(wash, pressure).temperature, pressure);
            parcel.matter.energy += heat;
            flash(parcel, pressure);
            const BubblePoint bubble = bubblePoint(parcel.liquid, pressure);
            COMPARE_NEAR(bubble.temperature, parcel.temperature, 1e-6);
            COMPARE_NEAR(alcoholByVolume(bubble.vapour), alcoholByVolume(parcel.gas()), 1e-8);
            COMPARE_NEAR(dewPoint(parcel.gas(), pressure), parcel.temperature, 1e-6);
        }
    }

    static void isContinuousAsATraceVanishes()
    {
        for (const Substance trace : {Air, Ethanol, R134a}) {
            for (const double enthalpy : {1e5, 1e6, 3e6}) {
                Parcel pure{{kilogramOf(Water).mass, enthalpy}};
                flash(pure, standardPressure);
                for (int exponent = -30; exponent < -5; ++exponent) {
                    Parcel parcel{pure.matter};
                    parcel.matter.mass[trace] = std::pow(10.0, exponent);
                    flash(parcel, standardPressure);
                    COMPARE_RATIO(parcel.volume, pure.volume, 1e-12 + 2e3 * parcel.matter.mass[trace]);
                }
            }
        }
    }

    // The pipe solver relies on both, also far from any data.
    static void warmsWithEnergyAndShrinksWithPressure()
    {
        for (std::size_t substance = 0; substance < substanceCount; ++substance) {
            for (int level = 0; level < 60; ++level) {
                const double pressure = 100.0 * std::pow(10.0, 0.1 * level);
                const double first = equilibriumAt(kilogramOf(substance), 50.0, pressure).matter.energy;
                const double last = equilibriumAt(kilogramOf(substance), 3000.0, pressure).matter.energy;
                Parcel parcel{kilogramOf(substance)};
                double before = 0.0;
                for (int step = 0; step <= 2000; ++step) {
                    parcel.matter.energy = first + (last - first) * step / 2000.0;
                    flash(parcel, pressure);
                    QCOMPARE_GE(parcel.temperature, before);
                    before = parcel.temperature;
                    Parcel squeezed = parcel;
                    squeezed.matter.energy += 0.01 * pressure * parcel.volume;
                    flash(squeezed, 1.01 * pressure);
                    QVERIFY(parcel.gasVolume() == 0.0 || squeezed.volume < parcel.volume);
                }
            }
        }
    }

    static void emptyParcelTakesTheSinksTemperature()
    {
        Parcel parcel;
        QCOMPARE(flash(parcel, standardPressure), 0.0);
        QCOMPARE(parcel.temperature, Parcel{}.temperature);
        QCOMPARE(flash(parcel, standardPressure, {5.0, 350.0}), 0.0);
        QCOMPARE(parcel.temperature, 350.0);
        QCOMPARE(parcel.volume, 0.0);
    }

    static void staysFiniteForAbsurdInput()
    {
        Dice dice;
        const auto anySize = [&] { return (dice.uniform() < 0.2 ? -1.0 : 1.0) * dice.spread(1e-100, 1e100); };
        for (int i = 0; i < samples / 4; ++i) {
            Parcel parcel = dice.withWildGuess(dice.mixture() * (i % 4 == 0 ? dice.spread(1e-290, 1.0) : anySize()));
            parcel.matter.energy = anySize();
            parcel.temperature = anySize();
            const double pressure = anySize();
            const double heat = flash(parcel, pressure, {anySize(), anySize()});
            QVERIFY(std::isfinite(heat));
            QVERIFY(isFinite(parcel));
            QVERIFY(isFinite(equilibriumAt(parcel.matter, anySize(), pressure)));
        }
    }
};

QTEST_APPLESS_MAIN(TestFlash)
#include "test_flash.moc"
