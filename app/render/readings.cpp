#include "app/render/readings.h"

#include <array>

namespace enthalpia::app {

DisplayUnit displayUnit(Quantity quantity)
{
    const QString usual = QString::fromStdString(std::string(unitSymbol(quantity)));
    switch (quantity) {
    case Quantity::Temperature:
    case Quantity::TemperatureDifference:
    case Quantity::Strength:
    case Quantity::Time:
        return {quantity, usual, 1, 2};
    case Quantity::Power:
    case Quantity::Pressure:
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
    case Quantity::Mass:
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
