#include "app/charts/chart_data.h"

#include "editor/messages.h"
#include "editor/panels/names.h"

namespace enthalpia::app {
namespace {

std::string channelIn(const std::optional<Column>& column)
{
    return column ? column->channel : std::string();
}

/// A channel brings its style from the first chart that shows it, and here its dashes may be taken.
CurveStyle setApart(CurveStyle style, const std::vector<ChartData::Curve>& others)
{
    for (const Qt::PenStyle dashes :
         {style.dashes, Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine}) {
        if (std::ranges::none_of(others,
                                 [dashes](const ChartData::Curve& other) { return other.style.dashes == dashes; })) {
            return {style.colour, dashes};
        }
    }
    return style;
}

QString amountText(const QString& digits, const QString& symbol)
{
    return symbol.isEmpty() ? digits : digits + QChar::Nbsp + symbol;
}

/// "K/s", "1/s" or "(g/s)/K"
QString quotientOf(const QString& above, const QString& below)
{
    if (above == below || below.isEmpty()) {
        return above == below ? QString() : above;
    }
    const auto grouped = [](const QString& unit) {
        return unit.contains(u'/') || unit.contains(u' ') ? '(' + unit + ')' : unit;
    };
    return (above.isEmpty() ? QStringLiteral("1") : grouped(above)) + u'/' + grouped(below);
}

/// "20.0 °C", or "20.0 °C → 30.0 °C (Δ = 10.0 K)"
QString changeText(const std::vector<double>& values, const DisplayUnit& unit)
{
    QStringList ends;
    for (const double value : values) {
        ends << amountText(unit.digits(value), unit.symbol);
    }
    const double change = unit.from(values.back()) - unit.from(values.front());
    const QString difference = amountText(formatNumber(change, unit.decimals), unit.differenceSymbol());
    return ends.join(" → ") +
           (values.size() == 2 && std::isfinite(change) ? " (Δ\u00A0=\u00A0" + difference + ')' : QString());
}

} // namespace

QString significant(double value)
{
    if (!std::isnormal(value)) {
        return std::isfinite(value) ? formatNumber(0.0, 0) : QStringLiteral("–");
    }
    const int decade = static_cast<int>(std::floor(std::log10(std::abs(value))));
    return decade < -5 || decade > 7 ? numberLocale().toString(value, 'e', 3).replace(u'-', u'−')
                                     : formatNumber(value, std::max(0, 3 - decade));
}

void ChartData::configure(const Scene& scene, const Item& chart, const CurveStyles& styles)
{
    m_id = chart.id;
    m_title = editor::toQString(chart.label);
    m_showsMarks = chart.flag("marks");
    m_showsEarlierRuns = chart.flag("earlierRuns");
    const std::vector<std::string>& across = chart.words("against");
    std::optional<Column> chosen = across.empty() ? std::nullopt : std::optional(columnOf(scene, across.front()));
    if (channelIn(chosen) != channelIn(m_against)) {
        m_inspection = {};
    }
    m_against = std::move(chosen);
    m_curves.clear();
    for (const std::string& name : chart.words("channels")) {
        m_curves.push_back({columnOf(scene, name), setApart(styles.at(name), m_curves),
                            std::ranges::count(chart.words("secondAxis"), name) > 0});
    }
    // What waits for a condition has a reading that tells when it happened.
    m_eventTimes.clear();
    for (const Item& item : scene.items) {
        const auto time = std::ranges::find(item.kind->channels, Quantity::Time, &ChannelKind::quantity);
        if (time != item.kind->channels.end() && item.kind->findProperty("when") != nullptr) {
            m_eventTimes.push_back(columnOf(scene, item.id + '.' + time->key));
        }
    }
}

void ChartData::record(const Update& update, const RowLayout& layout)
{
    m_time = update.time;
    m_timeLapseLimit = update.timeLapseLimit;
    m_countsSteps = update.frame ? update.frame->countsSteps : m_countsSteps;
    if (update.fromStart) {
        m_againstPlace = layout.placeOf(channelIn(m_against));
        const DisplayUnit across = m_against ? m_against->unit() : displayUnit(Quantity::Time);
        for (Curve& curve : m_curves) {
            curve.place = layout.placeOf(curve.column.channel);
            curve.trace = Trace(m_inspection, across, curve.column.unit());
        }
    }
    for (std::size_t i = 0; i < update.times.size(); ++i) {
        const auto row = std::span(update.values).subspan(i * layout.width(), layout.width());
        const double x = m_against ? RowLayout::pick(row, m_againstPlace) : update.times[i];
        for (Curve& curve : m_curves) {
            curve.trace.append(update.times[i], {x, RowLayout::pick(row, curve.place)});
        }
    }
    findMarks(update, layout);
}

void ChartData::findMarks(const Update& update, const RowLayout& layout)
{
    m_marks.clear();
    if (!m_showsMarks) {
        return;
    }
    for (const editor::Timeline::Mark& mark : update.marks) {
        // Charts and captions do nothing to the run.
        if (mark.kind->key == "chart" || mark.kind->key == "readout" || mark.kind->shelf == Shelf::Labels) {
            continue;
        }
        const Item* item = update.scene->find(mark.item);
        const QString name = item ? editor::displayName(*item).simplified() : editor::toQString(mark.kind->label);
        m_marks.push_back({mark.time, mark.property ? name + ": " + editor::toQString(mark.property->label) : name});
    }
    for (const Column& event : m_eventTimes) {
        if (const double when = RowLayout::pick(update.readings, layout.placeOf(event.channel)); std::isfinite(when)) {
            m_marks.push_back({when, event.item});
        }
    }
    std::ranges::sort(m_marks, {}, &Mark::time);
}

void ChartData::keepRun(int number)
{
    EarlierRun& run = m_earlierRuns.emplace_back(EarlierRun{number, m_time, channelIn(m_against)});
    for (const Curve& curve : m_curves) {
        run.curves[curve.column.channel] = curve.trace.whole();
    }
    if (m_earlierRuns.size() > mostEarlierRuns) {
        m_earlierRuns.pop_front();
    }
}

std::vector<const ChartData::EarlierRun*> ChartData::earlierRunsShown() const
{
    std::vector<const EarlierRun*> shown;
    for (const EarlierRun& run : m_earlierRuns) {
        if (m_showsEarlierRuns && run.against == channelIn(m_against)) {
            shown.push_back(&run);
        }
    }
    return shown;
}

double ChartData::timeShown() const
{
    // The axis starts with room for a few seconds of watching.
    double end = std::max(m_time, 5.0 * m_timeLapseLimit);
    for (const EarlierRun* run : earlierRunsShown()) {
        end = std::max(end, run->end);
    }
    return end;
}

TimeUnit ChartData::timeUnit() const
{
    const double span = m_inspection.zoom ? m_inspection.zoom->span() : timeShown();
    return m_countsSteps ? TimeUnit{1.0, tr("steps")}
                         : timeUnitFor(std::max(span / 3.0, std::min(m_timeLapseLimit, 1.0)));
}

DisplayUnit ChartData::acrossUnit() const
{
    const TimeUnit unit = timeUnit();
    return m_against ? m_against->unit() : DisplayUnit{Quantity::Time, unit.symbol, 2, 1, 1.0 / unit.seconds};
}

DisplayUnit ChartData::slopeUnit() const
{
    return !m_against && timeUnit().seconds > 1.0 ? displayUnit(Quantity::Time) : acrossUnit();
}

QString ChartData::cursorText(const Curve& curve) const
{
    std::vector<QPointF> rows = curve.trace.atCursors();
    std::ranges::sort(rows, {}, &QPointF::x);
    std::vector<double> values;
    std::vector<double> places;
    for (const QPointF row : rows) {
        places.push_back(row.x());
        values.push_back(row.y());
    }
    QString reading = curve.column.name() + ": " + changeText(values, curve.column.unit());
    if (&curve != &m_curves.front()) {
        return reading;
    }
    return (m_against ? m_against->name() : tr("Time")) + ": " + changeText(places, slopeUnit()) + u'\n' + reading;
}

QString ChartData::fitText(const Curve& curve) const
{
    const LineFit& fit = curve.trace.fit();
    const QString name = m_curves.size() > 1 ? tr("Line for %1").arg(curve.column.name()) : tr("Line");
    if (!fit.exists()) {
        return tr("%1: too few different readings in this range.").arg(name);
    }
    const DisplayUnit upright = curve.column.unit();
    const DisplayUnit across = slopeUnit();
    const double slope = m_against ? fit.slope() : fit.slope() / across.factor;
    const QString rise = upright.differenceSymbol();
    const QString run = across.differenceSymbol();
    return tr("%1: slope %2, inverse slope %3, intercept %4, R² = %5")
        .arg(name, amountText(significant(slope), quotientOf(rise, run)),
             amountText(significant(1.0 / slope), quotientOf(run, rise)),
             amountText(significant(fit.at(0.0)), upright.symbol), significant(fit.determination()));
}

QStringList ChartData::findings() const
{
    QStringList lines;
    for (const Curve& curve : m_curves) {
        if (!curve.trace.atCursors().empty()) {
            lines << cursorText(curve);
        }
    }
    for (const Curve& curve : m_curves) {
        if (m_inspection.fitting) {
            lines << fitText(curve);
        }
    }
    return lines;
}

std::size_t ChartData::bytes() const
{
    std::size_t sum = 0;
    for (const Curve& curve : m_curves) {
        sum += curve.trace.whole().bytes() + (m_inspection.zoom ? curve.trace.inSight().bytes() : 0);
    }
    for (const EarlierRun& run : m_earlierRuns) {
        for (const auto& [channel, history] : run.curves) {
            sum += history.bytes();
        }
    }
    return sum;
}

} // namespace enthalpia::app
