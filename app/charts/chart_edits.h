#pragma once

#include "editor/editing/workbench.h"

#include <QCoreApplication>

class QMenu;

namespace enthalpia::app {

/// The MIME type of a drag from the list of readings. Its data is one "id.key" on each line, in UTF-8.
constexpr QLatin1StringView channelsMimeType("application/x-enthalpia-channels");

/// Changes one chart of the document, each time as one undo step. Channels that the scene lacks are left out.
class ChartEdits {
    Q_DECLARE_TR_FUNCTIONS(ChartEdits)

public:
    ChartEdits(editor::Workbench& bench, std::string chart) : m_bench(&bench), m_chart(std::move(chart)) {}

    static void addChart(editor::Workbench& bench, const editor::Ids& channels);

    void addCurves(const editor::Ids& channels) const;
    void setAgainst(const editor::Ids& channels) const; ///< None for time.

    void fillCurveMenu(QMenu& menu) const;
    void fillOptionsMenu(QMenu& menu) const;

private:
    const Item& chart() const { return m_bench->committed().item(m_chart); }
    void set(const QString& text, std::string_view key, const Value& value) const;
    void toggle(const QString& text, std::string_view key, const std::string& channel) const;

    editor::Workbench* m_bench;
    std::string m_chart;
};

/// Adds a submenu for each item that has readings, in which those of `ticked` are checked.
void addReadingMenus(QMenu& menu, const Scene& scene, const editor::Ids& ticked,
                     const std::function<void(const std::string& channel)>& choose);

/// Has `fill` make the menu's entries afresh whenever it opens.
void fillOnOpening(QMenu& menu, const std::function<void(QMenu&)>& fill);

} // namespace enthalpia::app
