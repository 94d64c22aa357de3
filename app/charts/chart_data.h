#pragma once

#include "app/charts/trace.h"
#include "app/data/columns.h"
#include "app/window/simulation.h"
#include "app/window/time_texts.h"

#include <QCoreApplication>

#include <deque>

namespace enthalpia::app {

/// What one `chart` item has gathered, apart from how it is drawn. It lasts through edits and runs.
class ChartData {
    Q_DECLARE_TR_FUNCTIONS(ChartData)

public:
    static constexpr std::size_t mostEarlierRuns = 5;

    struct Curve {
        Column column;
        CurveStyle style;
        bool onSecondAxis = false;
        std::optional<std::size_t> place; ///< In a row.
        Trace trace;
    };

    struct EarlierRun {
        int number = 0;
        double end = 0.0; ///< s
        std::string against;
        std::map<std::string, History> curves; ///< By channel.
    };

    struct Mark {
        double time = 0.0;
        QString text;
    };

    /// The next update must have all rows from the start.
    void configure(const Scene& scene, const Item& chart, const CurveStyles& styles);
    void record(const Update& update, const RowLayout& layout);

    /// Keeps the present curves as those of the run with that number.
    void keepRun(int number);
    void forgetEarlierRuns() { m_earlierRuns.clear(); }

    /// A change counts from the next update that has all rows.
    Inspection& inspection() { return m_inspection; }
    const Inspection& inspection() const { return m_inspection; }

    const std::string& id() const { return m_id; }
    const QString& title() const { return m_title; }
    const std::optional<Column>& against() const { return m_against; }
    const std::vector<Curve>& curves() const { return m_curves; }
    const std::vector<Mark>& marks() const { return m_marks; }
    std::vector<const EarlierRun*> earlierRunsShown() const;

    double time() const { return m_time; }
    double timeShown() const; ///< Unless zoomed, the time axis reaches at least this far.
    TimeUnit timeUnit() const;

    /// Of the horizontal axis, and the same with time in the unit of a slope.
    DisplayUnit acrossUnit() const;
    DisplayUnit slopeUnit() const;

    /// The readings at the cursors and the fitted lines, as lines of plain text.
    QStringList findings() const;

    std::size_t bytes() const;

private:
    void findMarks(const Update& update, const RowLayout& layout);
    QString cursorText(const Curve& curve) const;
    QString fitText(const Curve& curve) const;

    std::string m_id;
    QString m_title;
    std::optional<Column> m_against;
    std::optional<std::size_t> m_againstPlace;
    std::vector<Curve> m_curves;
    std::vector<Column> m_eventTimes;
    bool m_showsMarks = true;
    bool m_showsEarlierRuns = true;

    Inspection m_inspection;
    std::deque<EarlierRun> m_earlierRuns;
    std::vector<Mark> m_marks;
    double m_time = 0.0;
    double m_timeLapseLimit = 1.0;
    bool m_countsSteps = false;
};

/// With four significant digits or more, as a slope needs.
QString significant(double value);

} // namespace enthalpia::app
