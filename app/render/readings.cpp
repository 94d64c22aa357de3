#include "app/render/readings.h"

#include "app/render/unit_scale.h"
#include "simcore/thermo/phases.h"
#include "simcore/thermo/substances.h"

#include <QCoreApplication>

#include <array>

namespace enthalpia::app {
namespace {

using Alcohol = UnitChoice::Alcohol;

/// How much a kilogram of ethanol counts beside one of water.
double ethanolWeight(Alcohol measure)
{
    if (measure != Alcohol::ByMoles) {
        return 1.0;
    }
    const thermo::Substances& substances = thermo::builtInSubstances();
    return substances.molarMass(Water) / substances.molarMass(Ethanol);
}

DisplayUnit pressureUnit()
{
    switch (chosenUnits().pressure) {
    case UnitChoice::Pressure::Hectopascal:
        return {Quantity::Pressure, QStringLiteral("hPa"), 0, 4, 10.0};
    case UnitChoice::Pressure::Bar:
        return {Quantity::Pressure, QStringLiteral("bar"), 2, 1, 0.01};
    default:
        return {Quantity::Pressure, QStringLiteral("kPa"), 0, 3};
    }
}

DisplayUnit alcoholUnit(const QString& usual)
{
    switch (chosenUnits().alcohol) {
    case Alcohol::ByMass:
        return {Quantity::Strength, QCoreApplication::translate("Units", "% mass"), 1, 2, 100.0, 0.0, Alcohol::ByMass};
    case Alcohol::ByMoles:
        return {Quantity::Strength, QStringLiteral("mol/mol"), 3, 1, 1.0, 0.0, Alcohol::ByMoles};
    default:
        return {Quantity::Strength, usual, 1, 2};
    }
}

bool& showsSmallAmounts()
{
    static bool small = false;
    return small;
}

std::optional<DisplayUnit> unitForSmallAmounts(Quantity quantity, const QString& usual)
{
    switch (quantity) {
    case Quantity::Pressure:
        return DisplayUnit{quantity, QStringLiteral("Pa"), 3, 2, 1e3};
    case Quantity::Energy:
    case Quantity::Torque:
        return DisplayUnit{quantity, usual, 4};
    case Quantity::Force:
    case Quantity::Speed:
    case Quantity::AreaRate:
    case Quantity::Rate:
    case Quantity::Time:
        return DisplayUnit{quantity, usual, 3, 2};
    default:
        return std::nullopt;
    }
}

} // namespace

void suitUnitsTo(const Registry& registry)
{
    showsSmallAmounts() = registry.smallAmounts;
}

UnitChoice& chosenUnits()
{
    static UnitChoice choice;
    return choice;
}

double DisplayUnit::from(double si) const
{
    if (alcohol == Alcohol::ByVolume || !std::isfinite(si)) {
        return fromSi(si, quantity) * factor + offset;
    }
    const Matter spirit = thermo::spiritOf(std::clamp(si, 0.0, 1.0));
    const double ethanol = spirit.mass[Ethanol] * ethanolWeight(alcohol);
    return factor * ethanol / (ethanol + spirit.mass[Water]);
}

double DisplayUnit::toSi(double shown) const
{
    if (alcohol == Alcohol::ByVolume) {
        return enthalpia::toSi((shown - offset) / factor, quantity);
    }
    Matter spirit;
    spirit.mass[Ethanol] = shown / factor / ethanolWeight(alcohol);
    spirit.mass[Water] = 1.0 - shown / factor;
    return thermo::alcoholByVolume(spirit);
}

QString DisplayUnit::differenceSymbol() const
{
    return quantity == Quantity::Temperature ? displayUnit(Quantity::TemperatureDifference).symbol : symbol;
}

DisplayUnit displayUnit(Quantity quantity)
{
    const QString usual = QString::fromStdString(std::string(unitSymbol(quantity)));
    if (const auto small = showsSmallAmounts() ? unitForSmallAmounts(quantity, usual) : std::nullopt) {
        return *small;
    }
    switch (quantity) {
    case Quantity::Temperature:
        return chosenUnits().temperature == UnitChoice::Temperature::Kelvin
                   ? DisplayUnit{quantity, QStringLiteral("K"), 1, 3, 1.0, zeroCelsius}
                   : DisplayUnit{quantity, usual, 1, 2};
    case Quantity::Pressure:
        return pressureUnit();
    case Quantity::Mass:
        return chosenUnits().mass == UnitChoice::Mass::Gram ? DisplayUnit{quantity, QStringLiteral("g"), 1, 3, 1e3}
                                                            : DisplayUnit{quantity, usual, 3};
    case Quantity::Strength:
        return alcoholUnit(usual);
    case Quantity::TemperatureDifference:
    case Quantity::Time:
        return {quantity, usual, 1, 2};
    case Quantity::Power:
    case Quantity::SpecificHeat:
    case Quantity::Count:
    case Quantity::Angle:
    case Quantity::Force:
    case Quantity::LatentHeat:
        return {quantity, usual, 0, 3};
    case Quantity::Density:
        return {quantity, usual, 1, 4};
    case Quantity::Area:
        return {quantity, QStringLiteral("cm²"), 1, 3, 1e4};
    case Quantity::MassFlow:
        return {quantity, QStringLiteral("g/s"), 2, 2, 1e3};
    case Quantity::Energy:
        return {quantity, QStringLiteral("kJ"), 1, 3, 1e-3};
    case Quantity::Length:
    case Quantity::Volume:
    case Quantity::FlowRate:
    case Quantity::Amount:
        return {quantity, usual, 3};
    default:
        return {quantity, usual};
    }
}

QString DisplayUnit::digits(double si) const
{
    return std::isfinite(si) ? formatNumber(from(si), decimals) : QStringLiteral("–");
}

QLocale numberLocale()
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale;
}

QString formatNumber(double value, int decimals)
{
    const bool roundsToZero = std::abs(value) < 0.5 * std::pow(10.0, -decimals);
    return numberLocale().toString(roundsToZero ? 0.0 : value, 'f', decimals).replace(u'-', u'−');
}

CurveStyles curveStyles(const Scene& scene)
{
    // Neither bright blue nor orange, which stand for temperatures.
    static constexpr std::array<QRgb, 8> colours{0xB0245A, 0x00877A, 0x5E43A8, 0x7C8500,
                                                 0x37474F, 0xC83FC0, 0x2E9B3A, 0x8A5A3C};
    static constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    CurveStyles styles;
    for (const Item* chart : scene.itemsOf("chart")) {
        std::size_t place = 0;
        for (const std::string& channel : chart->words("channels")) {
            const CurveStyle style{colours.at(styles.size() % colours.size()), dashes.at(place++ % dashes.size())};
            styles.try_emplace(channel, style);
        }
    }
    return styles;
}

} // namespace enthalpia::app
