#include "app/window/chart.h"

#include "app/render/palette.h"
#include "app/window/legend.h"
#include "app/window/time_texts.h"
#include "editor/messages.h"

#include <QChartView>
#include <QGraphicsLayout>
#include <QLabel>
#include <QLineSeries>
#include <QVBoxLayout>
#include <QValueAxis>

namespace enthalpia::app {
namespace {

constexpr double mostSweeps = 12.0; // Of the plot's height.

struct Range {
    double least = INFINITY;
    double most = -INFINITY;
};

QValueAxis* addAxis(QChart& chart, Qt::Alignment side)
{
    auto* axis = new QValueAxis;
    chart.addAxis(axis, side);
    axis->setTickInterval(1.0);
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(labelFont(12));
    axis->setTitleFont(labelFont(12));
    axis->setLabelsColor(palette::ink);
    axis->setTitleBrush(palette::faintInk);
    axis->setLinePenColor(QColor(0xA5, 0xAF, 0xB4));
    axis->setGridLineColor(QColor(0xE6, 0xE9, 0xEA));
    axis->setGridLineVisible(side != Qt::AlignRight);
    return axis;
}

/// Widens a range to round numbers, in about `steps` steps of 1, 2 or 5 times a power of ten.
void fit(QValueAxis& axis, Range range, int steps)
{
    const double rough = (range.most - range.least) / steps;
    const double decade = std::pow(10.0, std::floor(std::log10(rough) + 1e-9));
    double step = 10.0 * decade;
    for (const double factor : {5.0, 2.0, 1.0}) {
        step = factor * decade >= rough * (1.0 - 1e-9) ? factor * decade : step;
    }
    const double half = 0.5 * step;
    // Labels are made at every change, so the axis must never have a long range and a short step at once.
    axis.setTickInterval(std::max(step, axis.tickInterval()));
    axis.setRange(std::floor(range.least / half + 1e-6) * half, std::ceil(range.most / half - 1e-6) * half);
    axis.setTickInterval(step);
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
    const QString format = QStringLiteral("%.") + QString::number(decimals) + u'f';
    if (format != axis.labelFormat()) {
        axis.setLabelFormat(format);
    }
}

/// A steady reading is not blown up into noise: the range covers at least 20 of the last digit that a chip shows.
Range legible(Range range, const DisplayUnit& unit)
{
    if (range.least > range.most) {
        return {0.0, 1.0};
    }
    const double span = std::max(20.0 * std::pow(10.0, -unit.decimals), 1e-6 * std::abs(range.most));
    const double lacking = std::max(0.0, span - (range.most - range.least));
    const double least = range.least - 0.5 * lacking;
    return range.least >= 0.0 && least < 0.0 ? Range{0.0, span} : Range{least, range.most + 0.5 * lacking};
}

/// The sum of all rises and falls.
double swingOf(const std::vector<QList<QPointF>>& pieces)
{
    double sum = 0.0;
    for (const QList<QPointF>& piece : pieces) {
        for (qsizetype i = 1; i < piece.size(); ++i) {
            sum += std::abs(piece[i].y() - piece[i - 1].y());
        }
    }
    return sum;
}

QPen penOf(const CurveStyle& style)
{
    // A solid series is drawn stroke by stroke, and flat ends would leave seams. Round ones would clog dashes.
    return {style.colour, 2.0, style.dashes, style.dashes == Qt::SolidLine ? Qt::RoundCap : Qt::FlatCap, Qt::RoundJoin};
}

QString curveName(const Item& item, const ChannelKind& kind)
{
    const QString label = editor::toQString(item.label);
    return (label.isEmpty() ? editor::toQString(item.kind->label) : label) + ": " + editor::toQString(kind.label);
}

} // namespace

Chart::Chart(const Scene& scene, const Item& item, const CurveStyles& styles)
    : m_chart(new QChart), m_timeAxis(addAxis(*m_chart, Qt::AlignBottom)), m_legend(new Legend)
{
    m_chart->setLocale(numberLocale());
    m_chart->setLocalizeNumbers(true);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({0, 4, 8, 2});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);

    auto* title = new QLabel(editor::toQString(item.label));
    title->setTextFormat(Qt::PlainText);
    title->setWordWrap(true);
    QFont bold = labelFont();
    bold.setBold(true);
    title->setFont(bold);
    m_legend->setFont(labelFont(12));
    auto* view = new QChartView(m_chart);
    view->setRenderHint(QPainter::Antialiasing);
    view->setBackgroundBrush(Qt::white);
    view->setFrameShape(QFrame::NoFrame);
    view->setFocusPolicy(Qt::NoFocus);
    view->setMinimumHeight(140);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 8, 0);
    layout->setSpacing(3);
    layout->addWidget(title);
    layout->addWidget(m_legend);
    layout->addWidget(view, 1);

    const std::vector<Channel> channels = channelsOf(scene);
    m_rowWidth = channels.size();
    for (const std::string& name : item.words("channels")) {
        const auto channel = std::ranges::find(channels, name, &Channel::name);
        const CurveStyle& style = styles.at(name);
        m_curves.push_back({static_cast<std::size_t>(channel - channels.begin()), axisFor(*channel->kind),
                            curveName(scene.item(channel->item), *channel->kind), penOf(style)});
        m_legend->add(m_curves.back().name, m_curves.back().pen);
    }
}

QString Chart::quantityName(const ChannelKind& kind)
{
    switch (kind.quantity) {
    case Quantity::Temperature:
        return tr("Temperature");
    case Quantity::Pressure:
        return tr("Pressure");
    case Quantity::Length:
        return tr("Length");
    case Quantity::Speed:
        return tr("Speed");
    case Quantity::Power:
        return tr("Power");
    case Quantity::Energy:
        return tr("Energy");
    case Quantity::Strength:
        return tr("Alcohol");
    default:
        return editor::toQString(kind.label);
    }
}

std::size_t Chart::axisFor(const ChannelKind& kind)
{
    const auto found = std::ranges::find(m_axes, kind.quantity, [](const Axis& axis) { return axis.unit.quantity; });
    if (found != m_axes.end()) {
        return found - m_axes.begin();
    }
    const Axis axis{displayUnit(kind.quantity), addAxis(*m_chart, m_axes.empty() ? Qt::AlignLeft : Qt::AlignRight)};
    const QString name = quantityName(kind);
    axis.axis->setTitleText(axis.unit.symbol.isEmpty() ? name : tr("%1 in %2").arg(name, axis.unit.symbol));
    m_axes.push_back(axis);
    return m_axes.size() - 1;
}

void Chart::record(const Update& update)
{
    for (Curve& curve : m_curves) {
        if (update.fromStart) {
            curve.history = {};
        }
        const DisplayUnit& unit = m_axes[curve.axis].unit;
        for (std::size_t row = 0; row < update.times.size(); ++row) {
            curve.history.append(update.times[row], unit.from(update.values[row * m_rowWidth + curve.column]));
        }
    }
    m_time = update.time;
    m_countsSteps = update.frame ? update.frame->countsSteps : m_countsSteps;
    // The axis starts with room for a few seconds of watching.
    m_timeShown = std::max(update.time, 5.0 * update.timeLapseLimit);
}

void Chart::redraw()
{
    const TimeUnit unit = m_countsSteps ? TimeUnit{1.0, tr("steps")} : timeUnitFor(m_timeShown / 3.0);
    const QString title = tr("%1 in %2").arg(tr("Time"), unit.symbol);
    if (title != m_timeAxis->titleText()) {
        m_timeAxis->setTitleText(title);
    }
    fit(*m_timeAxis, {0.0, m_timeShown / unit.seconds}, 6);

    std::vector<Range> ranges(m_axes.size());
    std::vector<std::vector<QList<QPointF>>> curves;
    for (const Curve& curve : m_curves) {
        std::vector<QList<QPointF>>& pieces = curves.emplace_back(curve.history.pieces(width()));
        Range& range = ranges[curve.axis];
        for (QList<QPointF>& piece : pieces) {
            for (QPointF& point : piece) {
                point.rx() /= unit.seconds;
                range = {std::min(range.least, point.y()), std::max(range.most, point.y())};
            }
        }
    }
    for (std::size_t i = 0; i < m_axes.size(); ++i) {
        fit(*m_axes[i].axis, legible(ranges[i], m_axes[i].unit), std::clamp(height() / 48, 3, 8));
    }
    for (std::size_t i = 0; i < m_curves.size(); ++i) {
        showPieces(i, curves[i]);
    }
    m_timeDrawn = m_time;
}

bool Chart::hasMovedOn() const
{
    return (m_time - m_timeDrawn) * width() >= m_timeShown;
}

void Chart::showPieces(std::size_t index, const std::vector<QList<QPointF>>& pieces)
{
    Curve& curve = m_curves[index];
    // A curve that swings up and down all the time would be a blot in a wide pen, and take long to draw.
    QPen pen = curve.pen;
    const QValueAxis& axis = *m_axes[curve.axis].axis;
    if (swingOf(pieces) > mostSweeps * (axis.max() - axis.min())) {
        pen = QPen(withAlpha(pen.color(), 0.7), 1.0);
    }
    m_legend->setPen(index, pen);

    // One series always stays, or its axes would lose their place.
    while (curve.series.size() > std::max<std::size_t>(pieces.size(), 1)) {
        m_chart->removeSeries(curve.series.back());
        delete curve.series.back();
        curve.series.pop_back();
    }
    while (curve.series.size() < pieces.size()) {
        auto* series = new QLineSeries;
        series->setName(curve.name);
        series->setPen(pen);
        series->setMarkerSize(1.5);
        m_chart->addSeries(series);
        series->attachAxis(m_timeAxis);
        series->attachAxis(m_axes[curve.axis].axis);
        curve.series.push_back(series);
    }
    for (std::size_t i = 0; i < curve.series.size(); ++i) {
        const QList<QPointF> points = i < pieces.size() ? pieces[i] : QList<QPointF>();
        curve.series[i]->setPen(pen);
        if (points != curve.series[i]->points()) {
            curve.series[i]->setPointsVisible(points.size() == 1);
            curve.series[i]->replace(points);
        }
    }
}

} // namespace enthalpia::app
