#pragma once

#include "app/charts/chart_data.h"
#include "app/data/sheet.h"

#include <QImage>

namespace enthalpia::app {

/// One A4 page: the title, the set-up in a picture and in numbers, the charts and the table.
/// It says so where something has been left out to fit.
QByteArray reportPdf(const Scene& scene, const QImage& picture, std::span<const std::shared_ptr<ChartData>> charts,
                     const Sheet& table);

/// One line for each item that has numbers or choices given, without its geometry: "Heater: Power 500 W".
QStringList setupLines(const Scene& scene);

} // namespace enthalpia::app
