#include "simcore/base/constants.h"
#include "simcore/thermo/flash.h"
#include "simcore/thermo/saturation.h"
#include "tests/validation/validation.h"

#include <cmath>
#include <span>

namespace enthalpia::validation {
namespace {

using namespace thermo;

struct SaturatedRow {
    double celsius;
    double pressure;      ///< kPa
    double liquidDensity; ///< kg/m³
    double vapourDensity; ///< kg/m³
    double latentHeat;    ///< kJ/kg
    double heatCapacity;  ///< kJ/(kg·K), of the liquid like the next two
    double viscosity;     ///< mPa·s
    double conductivity;  ///< W/(m·K)
};

constexpr std::array<SaturatedRow, 14> water{{
    {0.01, 0.61165, 999.79, 0.0048546, 2500.9, 4.2199, 1.7914, 0.5556},
    {3.3, 0.77436, 999.92, 0.0060733, 2493.1, 4.2098, 1.6034, 0.56373}, // NOLINT(modernize-use-std-numbers)
    {20, 2.3393, 998.16, 0.017314, 2453.5, 4.1844, 1.0016, 0.59795},
    {37, 6.2823, 993.29, 0.044001, 2413.1, 4.1795, 0.69129, 0.62442},
    {60, 19.946, 983.16, 0.13043, 2357.7, 4.1851, 0.46602, 0.65096},
    {84.6, 56.965, 968.85, 0.34871, 2296.3, 4.2005, 0.33466, 0.66981},
    {100, 101.42, 958.35, 0.59817, 2256.4, 4.2157, 0.28158, 0.67721},
    {127.5, 250.67, 936.94, 1.395, 2180.9, 4.2567, 0.21743, 0.68288},
    {150, 476.16, 917.01, 2.5481, 2113.7, 4.3071, 0.18261, 0.68102},
    {200, 1554.9, 864.66, 7.861, 1939.7, 4.4958, 0.13458, 0.66001},
    {237, 3174, 817.56, 15.875, 1779.9, 4.7453, 0.11256, 0.63009},
    {281, 6513.9, 748.49, 33.719, 1536.6, 5.3074, 0.093155, 0.5797},
    {333, 13362, 632.2, 81.356, 1108.1, 7.4408, 0.073228, 0.49599},
    {350, 16529, 574.71, 113.61, 892.75, 10.116, 0.065803, 0.46047},
}};

constexpr std::array<SaturatedRow, 12> ethanol{{
    {-40, 0.055632, 840.37, 0.0013223, 981.23, 2.0479, 4.9774, 0.1806},
    {-33.3, 0.10653, 834.62, 0.0024615, 975.59, 2.0766, 4.1295, 0.17831},
    {0, 1.6017, 806.34, 0.032547, 945.94, 2.2571, 1.8177, 0.16888},
    {13.7, 3.9889, 794.71, 0.077314, 932.52, 2.3497, 1.3553, 0.16576},
    {20, 5.8759, 789.34, 0.11156, 926.01, 2.3961, 1.1931, 0.16445},
    {56, 38.981, 757.67, 0.6676, 883.05, 2.7052, 0.62328, 0.15791},
    {78.4, 101.24, 736.43, 1.6493, 849.65, 2.9311, 0.44031, 0.15434},
    {80, 107.81, 734.85, 1.7507, 847.02, 2.9481, 0.43008, 0.15409},
    {124.5, 488.85, 685.13, 7.4878, 757.4, 3.4846, 0.23505, 0.14703},
    {150, 982.55, 649.42, 14.975, 688.68, 3.8327, 0.17019, 0.14274},
    {206, 3343.6, 540.06, 56.755, 477.13, 4.9192, 0.084489, 0.13415},
    {210, 3603.5, 529.22, 62.381, 456.59, 5.1293, 0.08008, 0.13369},
}};

constexpr std::array<SaturatedRow, 12> r134a{{
    {-80, 3.6719, 1529, 0.23429, 249.67, 1.1981, 1.0203, 0.13154},
    {-74, 5.9168, 1512.8, 0.36677, 246.16, 1.2047, 0.8842, 0.12821},
    {-26.3, 100.28, 1377.4, 5.207, 217.12, 1.2801, 0.37994, 0.10401},
    {-25, 106.4, 1373.4, 5.5059, 216.26, 1.2827, 0.37293, 0.1034},
    {-7.7, 219.47, 1319.8, 10.941, 204.31, 1.3211, 0.29448, 0.095454},
    {0, 292.8, 1294.8, 14.428, 198.6, 1.341, 0.26653, 0.092015},
    {20, 571.71, 1225.3, 27.78, 182.28, 1.4049, 0.20737, 0.083286},
    {32.5, 827.04, 1177.6, 40.383, 170.67, 1.4583, 0.17749, 0.077925},
    {40, 1016.6, 1146.7, 50.085, 163.02, 1.4984, 0.16145, 0.074719},
    {66, 1933.7, 1020, 103.24, 130.57, 1.7379, 0.11326, 0.063457},
    {86.5, 3018.5, 873.43, 191.27, 91.899, 2.4096, 0.078762, 0.05422},
    {90, 3244.2, 837.83, 216.76, 82.487, 2.7559, 0.07245, 0.052758},
}};

constexpr std::array<SaturatedRow, 12> r600a{{
    {-60, 9.2684, 644.58, 0.30616, 404.44, 2.0153, 0.43976, 0.1234},
    {-55.5, 12.207, 640.04, 0.39556, 400.99, 2.0323, 0.41008, 0.12149},
    {-25, 58.427, 608.27, 1.6931, 376.55, 2.1593, 0.26827, 0.10864},
    {-11.7, 101.52, 593.77, 2.8317, 365.06, 2.2224, 0.22763, 0.10321},
    {0, 156.96, 580.58, 4.257, 354.34, 2.2827, 0.19856, 0.098578},
    {12.3, 237.69, 566.19, 6.2962, 342.32, 2.3516, 0.17313, 0.093873},
    {20, 302.22, 556.86, 7.9134, 334.33, 2.3982, 0.15934, 0.091025},
    {40, 531.21, 531.19, 13.666, 311.52, 2.5349, 0.12939, 0.084014},
    {47.5, 643.74, 520.9, 16.535, 302.05, 2.594, 0.11987, 0.081535},
    {71, 1111.4, 485.35, 29.035, 267.98, 2.824, 0.094239, 0.074321},
    {113, 2512.4, 395.58, 78.126, 175.12, 3.9138, 0.056314, 0.063533},
    {120, 2836.6, 371.96, 94.741, 150.2, 4.5846, 0.049754, 0.062207},
}};

/// Saturated vapour at the intake, saturated liquid at the throttle, and no pressure drop.
struct CycleRow {
    double evaporating; ///< °C
    double condensing;  ///< °C
    double efficiency;
    double discharge; ///< °C
    double work;      ///< kJ/kg
    double coolingCop;
};

constexpr std::array<CycleRow, 16> r134aCycles{{
    {-26, 40, 1, 50.34, 48.08, 2.6293},
    {-26, 40, 0.7, 69.78, 68.686, 1.8405},
    {-26, 30, 1, 39.631, 42.039, 3.3565},
    {-26, 30, 0.7, 57.446, 60.056, 2.3495},
    {-26, 55, 1, 66.325, 56.378, 1.8333},
    {-26, 55, 0.7, 87.429, 80.54, 1.2833},
    {-20, 40, 1, 48.621, 42.481, 3.0636},
    {-20, 40, 0.7, 65.705, 60.687, 2.1445},
    {-10, 40, 1, 46.289, 33.815, 4.0295},
    {-10, 40, 0.7, 59.753, 48.307, 2.8206},
    {0, 40, 1, 44.485, 25.881, 5.4942},
    {0, 40, 0.7, 54.68, 36.972, 3.846},
    {0, 55, 1, 60.756, 33.855, 3.5189},
    {0, 55, 0.7, 72.955, 48.365, 2.4632},
    {5, 35, 1, 38.312, 19.313, 7.8955},
    {5, 35, 0.7, 46.088, 27.59, 5.5268},
}};

constexpr std::array<CycleRow, 16> r600aCycles{{
    {-26, 40, 1, 40, 83.31, 2.6814},
    {-26, 40, 0.7, 55.963, 119.01, 1.877},
    {-26, 30, 1, 30, 72.879, 3.4087},
    {-26, 30, 0.7, 45.756, 104.11, 2.3861},
    {-26, 55, 1, 55, 97.565, 1.8902},
    {-26, 55, 0.7, 70.378, 139.38, 1.3231},
    {-20, 40, 1, 40, 74.019, 3.1253},
    {-20, 40, 0.7, 53.225, 105.74, 2.1877},
    {-10, 40, 1, 40, 59.487, 4.1127},
    {-10, 40, 0.7, 49.394, 84.981, 2.8789},
    {0, 40, 1, 40, 46, 5.61},
    {0, 40, 0.7, 46.362, 65.714, 3.927},
    {0, 55, 1, 55, 60.127, 3.6437},
    {0, 55, 0.7, 61.292, 85.896, 2.5506},
    {5, 35, 1, 35, 34.517, 8.0361},
    {5, 35, 0.7, 39.868, 49.31, 5.6253},
}};

struct BoilingRow {
    double abv; ///< % vol
    double celsius;
    double vapourAbv; ///< % vol
};

constexpr std::array<BoilingRow, 11> boilingCurve{{
    {5, 96.1, 37.2},
    {10, 93.3, 54.1},
    {20, 89.2, 69.2},
    {30, 85.7, 75.6},
    {40, 84.2, 79.1},
    {50, 82.9, 81.3},
    {60, 81.8, 83.3},
    {70, 80.7, 85.5},
    {80, 79.7, 88.1},
    {90, 78.6, 92.2},
    {96, 78.2, 96.2},
}};

struct DensityRow {
    double abv; ///< % vol
    double massFraction;
    double density; ///< kg/m³ at 20 °C
};

constexpr std::array<DensityRow, 11> spiritDensities{{
    {0, 0, 998.2},
    {12.44, 0.1, 981.85},
    {24.545, 0.2, 968.61},
    {36.255, 0.3, 953.78},
    {47.395, 0.4, 935.15},
    {57.889, 0.5, 913.77},
    {67.744, 0.6, 891.1},
    {76.951, 0.7, 867.61},
    {85.489, 0.8, 843.39},
    {93.266, 0.9, 817.88},
    {100, 1, 789.24},
}};

/// The largest deviation among many rows. NaN stays.
struct Worst {
    void absolute(double measured, double expected)
    {
        const double deviation = std::abs(measured - expected);
        if (std::isnan(deviation) || deviation > value) {
            value = deviation;
        }
    }

    void percent(double measured, double expected) { absolute(100.0 * measured / expected, 100.0); }

    double value = 0.0;
};

Matter kilogramOf(Substance fluid)
{
    Matter matter;
    matter.mass[fluid] = 1.0;
    return matter;
}

void checkLookUp(Report& report, const std::string& name, Substance fluid, std::span<const SaturatedRow> rows)
{
    Worst pressure;
    Worst temperature;
    Worst densities;
    Worst latentHeat;
    Worst liquid;
    for (const SaturatedRow& row : rows) {
        const Saturation state = saturationAtTemperature(fluid, row.celsius + zeroCelsius);
        pressure.percent(state.pressure, 1e3 * row.pressure);
        temperature.absolute(saturationAtPressure(fluid, 1e3 * row.pressure).temperature, state.temperature);
        densities.percent(state.liquid.density, row.liquidDensity);
        densities.percent(state.vapour.density, row.vapourDensity);
        latentHeat.percent(state.latentHeat(), 1e3 * row.latentHeat);
        liquid.percent(state.liquid.heatCapacity, 1e3 * row.heatCapacity);
        liquid.percent(state.liquid.transport.viscosity, 1e-3 * row.viscosity);
        liquid.percent(state.liquid.transport.conductivity, row.conductivity);
    }
    report.atMost(name + ": error in pressure", pressure.value, 0.5, "%");
    report.atMost(name + ": error in boiling point", temperature.value, 0.05, "K");
    report.atMost(name + ": error in densities", densities.value, 0.5, "%");
    report.atMost(name + ": error in latent heat", latentHeat.value, 0.5, "%");
    report.atMost(name + ": error in cp, viscosity, conductivity", liquid.value, 0.5, "%");
}

/// What a simulation sees: a liquid that is given half its latent heat is half vapour.
void checkFlash(Report& report, const std::string& name, Substance fluid, std::span<const SaturatedRow> rows)
{
    Worst worst;
    for (const SaturatedRow& row : rows) {
        Parcel parcel = liquidAt(kilogramOf(fluid), row.celsius + zeroCelsius, 1e3 * row.pressure);
        parcel.matter.energy += 0.5e3 * row.latentHeat;
        flash(parcel, 1e3 * row.pressure);
        worst.percent(parcel.gas().totalMass(), 0.5);
        worst.percent(parcel.liquid.totalMass() / parcel.liquidVolume, row.liquidDensity);
        worst.percent(parcel.gas().totalMass() / parcel.gasVolume(), row.vapourDensity);
    }
    report.atMost(name + ": error when half boiled", worst.value, 0.5, "%");
}

void saturationTables(Report& report)
{
    const auto check = [&](const std::string& name, Substance fluid, std::span<const SaturatedRow> rows) {
        checkLookUp(report, name, fluid, rows);
        checkFlash(report, name, fluid, rows);
    };
    check("water", Water, water);
    check("ethanol", Ethanol, ethanol);
    check("R-134a", R134a, r134a);
    check("R-600a", R600a, r600a);
}

void checkCycles(Report& report, const std::string& name, Substance fluid, std::span<const CycleRow> rows)
{
    const Matter charge = kilogramOf(fluid);
    Worst work;
    Worst cop;
    Worst discharge;
    for (const CycleRow& row : rows) {
        const double low = bubblePressure(charge, row.evaporating + zeroCelsius);
        const double high = bubblePressure(charge, row.condensing + zeroCelsius);
        Parcel gas = gasAt(charge, row.evaporating + zeroCelsius, low);
        const double cooling = gas.matter.energy - liquidAt(charge, row.condensing + zeroCelsius, high).matter.energy;
        const double added = isentropicWork(gas, low, high) / row.efficiency;
        gas.matter.energy += added;
        flash(gas, high);
        work.percent(added, 1e3 * row.work);
        cop.percent(cooling / added, row.coolingCop);
        discharge.absolute(gas.temperature, row.discharge + zeroCelsius);
    }
    report.atMost(name + ": error in work", work.value, 1.0, "%");
    report.atMost(name + ": error in cooling COP", cop.value, 1.0, "%");
    report.atMost(name + ": error in discharge temperature", discharge.value, 1.0, "K");
}

void cycles(Report& report)
{
    checkCycles(report, "R-134a", R134a, r134aCycles);
    checkCycles(report, "R-600a", R600a, r600aCycles);
}

void boiling(Report& report)
{
    Worst temperature;
    Worst vapour;
    for (const BoilingRow& row : boilingCurve) {
        const SpiritSaturation spirit = spiritAtPressure(row.abv / 100.0, standardPressure);
        temperature.absolute(spirit.state.temperature, row.celsius + zeroCelsius);
        vapour.absolute(100.0 * spirit.vapourAbv, row.vapourAbv);
    }
    report.atMost("error in boiling point, 5 to 96 % vol", temperature.value, 1.5, "K");
    report.atMost("error in the vapour's strength", vapour.value, 4.0, "% vol");
}

void azeotrope(Report& report)
{
    const auto redistilled = [](double abv) {
        for (int run = 0; run < 500; ++run) {
            abv = spiritAtPressure(abv, standardPressure).vapourAbv;
        }
        return abv;
    };
    const double limit = redistilled(0.1);
    report.near("10 % vol, distilled over and over", 100.0 * limit, 97.2, 1.0, "% vol");
    report.near("99.5 % vol, distilled over and over", 100.0 * redistilled(0.995), 97.2, 1.0, "% vol");
    const double boilingPoint = spiritAtPressure(limit, standardPressure).state.temperature;
    report.near("its boiling point", boilingPoint - zeroCelsius, 78.15, 0.5, "°C");
    report.atMost("that less pure ethanol's", boilingPoint - spiritAtPressure(1.0, standardPressure).state.temperature,
                  0.0, "K");
}

void density(Report& report)
{
    Worst massFraction;
    Worst worst;
    for (const DensityRow& row : spiritDensities) {
        const Matter spirit = spiritOf(row.abv / 100.0);
        massFraction.absolute(100.0 * spirit.mass[Ethanol], 100.0 * row.massFraction);
        worst.percent(1.0 / liquidAt(spirit, zeroCelsius + 20.0, standardPressure).volume, row.density);
    }
    report.atMost("error in ethanol's share of the mass", massFraction.value, 0.01, "%");
    report.atMost("error in density at 20 °C", worst.value, 0.05, "%");
}

const Registration saturationCase({"fluids-saturation",
                                   "Wagner and Pruß 2002, Schroeder et al. 2014, Tillner-Roth and Baehr 1994, "
                                   "Bücker and Wagner 2006, computed with CoolProp",
                                   saturationTables});
const Registration cycleCase({"fluids-cycles",
                              "Tillner-Roth and Baehr 1994, Bücker and Wagner 2006, computed with CoolProp", cycles});
const Registration boilingCase({"spirit-boiling", "Carey and Lewis 1932, converted to % vol with OIML R 22", boiling});
const Registration azeotropeCase({"spirit-azeotrope", "Carey and Lewis 1932", azeotrope});
const Registration densityCase({"spirit-density", "OIML R 22 (1975)", density});

} // namespace
} // namespace enthalpia::validation
