#include "simcore/base/constants.h"
#include "simcore/thermo/built_in.h"
#include "simcore/thermo/flash.h"
#include "simcore/thermo/fluids.h"
#include "simcore/thermo/saturation.h"
#include "tests/thermo/checks.h"

using namespace enthalpia;
using namespace enthalpia::thermo;

namespace {

constexpr double room = zeroCelsius + 20.0;

template <typename Call>
QString refusal(const Call& call)
{
    try {
        call();
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

} // namespace

class TestPhases : public QObject {
    Q_OBJECT

private slots:
    static void liquidStateInvertsLiquidAt()
    {
        for (const double temperature : {200.0, room, 400.0}) {
            const Parcel spirit = liquidAt(spiritOf(0.4), temperature, standardPressure);
            const PhaseState state = liquidState(spirit.matter, standardPressure, 1000.0);
            COMPARE_RATIO(state.temperature, temperature, 1e-12);
            COMPARE_RATIO(state.volume, spirit.volume, 1e-12);
        }
        const Matter water = liquidAt(kilogramOf(Water), room, standardPressure).matter;
        COMPARE_RATIO(liquidState(water, standardPressure, 0.0).heatCapacity, 4184.1, 1e-3);
        QCOMPARE(liquidState({}, standardPressure, room).temperature, room);
    }

    static void waterIsDensestAtFourDegrees()
    {
        const auto volume = [](double celsius) {
            return liquidAt(kilogramOf(Water), zeroCelsius + celsius, standardPressure).volume;
        };
        QCOMPARE_LT(volume(4.0), volume(3.5));
        QCOMPARE_LT(volume(4.0), volume(4.5));
        COMPARE_NEAR(1.0 / volume(0.0), 999.84, 0.005);
        COMPARE_NEAR(1.0 / volume(4.0), 999.97, 0.007);
        COMPARE_NEAR(1.0 / volume(10.0), 999.70, 0.005);
        COMPARE_NEAR(1.0 / volume(-5.0), 917.0, 1e-9);
    }

    static void ethanolLowersTheFreezingPoint()
    {
        // Lange's Handbook, table 5.13, in % by mass and °C. Its sources differ by 1.2 K.
        for (const auto& [percent, celsius] : {std::pair(4.8, -2.0), {11.3, -5.0}, {20.3, -10.6}, {29.9, -18.9}}) {
            COMPARE_NEAR(freezingPoint({{0.0, 100.0 - percent, percent}}), zeroCelsius + celsius, 1.2);
        }
    }

    static void everyFluidMeltsAtOneTemperatureInTheFlashToo()
    {
        for (const FluidName& name : fluidNames()) {
            const Matter pure = kilogramOf(name.substance);
            const Solid solid = pureFluid(name.substance).constants().solid;
            Parcel parcel = liquidAt(pure, solid.meltingPoint, standardPressure);
            parcel.matter.energy -= 0.3 * solid.heatOfFusion;
            const PhaseState state = liquidState(parcel.matter, standardPressure, room);
            flash(parcel, standardPressure);
            QCOMPARE(state.temperature, solid.meltingPoint);
            QCOMPARE(parcel.temperature, solid.meltingPoint);
            COMPARE_NEAR(state.solid.totalMass(), 0.3, 1e-9);
            COMPARE_NEAR(parcel.frozenMass, 0.3, 1e-9);
        }
    }

    static void iceHasItsOwnVapourPressure()
    {
        COMPARE_RATIO(bubblePressure(kilogramOf(Water), zeroCelsius - 20.0), 103.2, 0.02); // IAPWS 2011
    }

    static void theFluidsOfConstantsFollowTheirHandbooks()
    {
        COMPARE_NEAR(saturationAtPressure(Mercury, 1e6).temperature, zeroCelsius + 516.9, 2.5); // Huber et al. 2006
        COMPARE_RATIO(liquidTransport(kilogramOf(Mercury), zeroCelsius + 100.0).viscosity, 1.24e-3, 0.03);
        COMPARE_RATIO(liquidTransport(kilogramOf(Oil), zeroCelsius + 40.0).viscosity, 36e-3, 0.1);
        COMPARE_RATIO(saturationAtPressure(Nitrogen, 1e6).latentHeat(), 152.06e3, 1e-3); // Span et al. 2000
    }

    static void anOwnFluidHasItsConstantsAtTheEndsOfTheirRanges()
    {
        for (unsigned corner = 0; corner < 32 * (substanceCount - 1); corner += 5) {
            const auto either = [=](unsigned bit, double low, double high) {
                return (corner >> bit & 1U) != 0 ? high : low;
            };
            const OwnFluid own{.base = static_cast<Substance>(Water + corner / 32),
                               .meltingPoint = 43.15,
                               .boilingPoint = either(0, 53.15, 923.15),
                               .latentHeat = either(1, 5e4, 1e7),
                               .heatCapacity = either(2, 100.0, 1e4),
                               .density = either(3, 400.0, 2e4),
                               .expansion = either(4, 0.0, 0.005)};
            FluidSet set;
            set.put(R600a, own);
            const FluidSet::InUse use(set);
            const double boilingPoint = own.boilingPoint.value_or(0.0);
            Parcel parcel = liquidAt(kilogramOf(R600a), boilingPoint, standardPressure);
            parcel.matter.energy += 0.5 * own.latentHeat.value_or(0.0);
            flash(parcel, standardPressure);
            COMPARE_NEAR(parcel.temperature, boilingPoint, 0.05);
            COMPARE_NEAR(parcel.liquid.totalMass(), 0.5, 0.01);
            QVERIFY(std::isfinite(equilibriumAt(kilogramOf(R600a) + kilogramOf(Air), room, standardPressure).volume));
        }
        COMPARE_NEAR(bubblePoint(kilogramOf(R600a), standardPressure).temperature, zeroCelsius - 11.75, 0.01);
    }

    static void humidAirMatchesThePsychrometricChart()
    {
        const Parcel air = humidAir(room, standardPressure, 0.5);
        COMPARE_RATIO(air.volume, 1.0, 1e-12);
        COMPARE_RATIO(air.matter.mass[Water] / air.matter.mass[Air], 7.26e-3, 5e-3);
        COMPARE_RATIO(air.matter.energy / air.matter.mass[Air], 38.55e3, 5e-3);
        COMPARE_NEAR(dewPoint(air.matter, standardPressure), zeroCelsius + 9.27, 0.05);
        const Parcel dry = humidAir(room, standardPressure, 0.0);
        COMPARE_RATIO(dry.matter.totalMass(), 1.2041, 1e-3);
        COMPARE_RATIO(gasHeatCapacity(dry.matter, room, standardPressure), 1.2041 * 1006.0, 1e-3);
        QCOMPARE(dewPoint(dry.matter, standardPressure), 0.0);
    }

    static void compressesAirAlongItsAdiabat()
    {
        const Parcel air = gasAt(kilogramOf(Air), 300.0, 1e5);
        for (const double ratio : {1.0, 1.001, 3.0, 10.0, 200.0}) {
            const double expected = 1006.0 * 300.0 * (std::pow(ratio, 287.05 / 1006.0) - 1.0);
            COMPARE_NEAR(isentropicWork(air, 1e5, ratio * 1e5), expected, 5e-4 * expected);
        }
    }

    static void pumpsLiquidWithVolumeTimesPressure()
    {
        const Parcel water = liquidAt(kilogramOf(Water), room, 1e5);
        COMPARE_RATIO(isentropicWork(water, 1e5, 2e6), 1.9e6 * water.volume, 2e-3);
    }

    static void compressesWetVapour()
    {
        // R-134a of quality 0.8 from −20 °C to the pressure at 40 °C, by Tillner-Roth and Baehr 1994.
        const Matter charge = kilogramOf(R134a);
        const double low = bubblePressure(charge, zeroCelsius - 20.0);
        Parcel wet = gasAt(charge * 0.8, zeroCelsius - 20.0, low);
        wet.add(liquidAt(charge * 0.2, zeroCelsius - 20.0, low));
        COMPARE_RATIO(isentropicWork(wet, low, bubblePressure(charge, zeroCelsius + 40.0)), 32.26e3, 5e-3);
    }

    static void transportMatchesHandbookValues()
    {
        const Transport air = gasTransport(kilogramOf(Air), 300.0);
        COMPARE_RATIO(air.viscosity, 1.85e-5, 0.01);
        COMPARE_RATIO(air.conductivity, 0.0263, 0.01);
        const Transport water = liquidTransport(kilogramOf(Water) * 1e-6, room);
        COMPARE_RATIO(water.viscosity, 1.0016e-3, 1e-3);
        COMPARE_RATIO(water.conductivity, 0.598, 1e-3);
        COMPARE_RATIO(liquidTransport({{0.0, 0.6, 0.4}}, room).viscosity, 2.9e-3, 0.05);
        QCOMPARE_GT(liquidTransport({}, 5000.0).viscosity, 0.0);
        QCOMPARE_GT(gasTransport({}, 0.0).conductivity, 0.0);
    }

    static void strengthAndSpiritAreInverse()
    {
        for (int percent = 0; percent <= 100; ++percent) {
            COMPARE_NEAR(alcoholByVolume(spiritOf(percent / 100.0) * 3.0), percent / 100.0, 1e-12);
        }
        QCOMPARE(spiritOf(0.0).mass[Ethanol], 0.0);
        QCOMPARE(spiritOf(1.0).mass[Water], 0.0);
        QVERIFY(std::isnan(alcoholByVolume(kilogramOf(Air))));
    }

    static void spiritEndsInThePureFluids()
    {
        for (const auto& [abv, fluid] : {std::pair(0.0, Water), std::pair(1.0, Ethanol)}) {
            const SpiritSaturation spirit = spiritAtTemperature(abv, 350.0);
            const Saturation pure = saturationAtTemperature(fluid, 350.0);
            COMPARE_RATIO(spirit.state.pressure, pure.pressure, 1e-4);
            COMPARE_RATIO(spirit.state.vapour.density, pure.vapour.density, 1e-4);
            COMPARE_RATIO(spirit.latentHeat, pure.latentHeat(), 1e-4);
        }
    }

    static void findsFluidsByKey()
    {
        QCOMPARE(fluidNames().size(), substanceCount - 1);
        QVERIFY(findFluid("r600a") == R600a);
        QVERIFY(!findFluid("air"));
    }

    static void refusesStatesOutsideTheDataWithTheRange()
    {
        QVERIFY(refusal([] { saturationAtTemperature(Water, 700.0); }).contains("from 0.01 °C to 373.45 °C"));
        QVERIFY(refusal([] { saturationAtPressure(Water, 100.0); }).contains("from 0.6116"));
        QVERIFY(refusal([] { saturationAtPressure(R134a, NAN); }).contains("R-134a"));
        QVERIFY(refusal([] { saturationAtTemperature(Air, 80.0); }).contains("Air"));
        QVERIFY(refusal([] { spiritAtPressure(1.2, 1e5); }).contains("120 % vol"));
        QVERIFY(refusal([] { spiritAtTemperature(0.4, 200.0); }).contains("from 0 °C to 200 °C"));
        QVERIFY(refusal([] { spiritAtPressure(0.4, 1e8); }).contains("kPa"));
    }
};

QTEST_APPLESS_MAIN(TestPhases)
#include "test_phases.moc"
