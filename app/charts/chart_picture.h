#pragma once

#include "app/charts/chart_data.h"

#include <QImage>

/// A chart with its title, legend and findings, laid out afresh for a file or a page.
namespace enthalpia::app {

void paintChart(QPainter& painter, const QRect& box, const ChartData& chart);

QImage chartImage(const ChartData& chart);
QByteArray chartSvg(const ChartData& chart);
QByteArray chartPdf(const ChartData& chart);

} // namespace enthalpia::app
