#include "simcore/columns/columns.h"
#include "simcore/model/common_items.h"

namespace enthalpia::columns {
namespace {

using namespace property;

constexpr double mostColumns = 100'000.0;
constexpr double tallestTank = 280.0;

ItemKind tankKind()
{
    return {
        .key = "world",
        .label = SIM_TEXT("Columns", "Tank"),
        .help = SIM_TEXT("Columns", "The row of columns, and the rule by which they pass water on."),
        .properties =
            {number("columns", SIM_TEXT("Columns", "Columns"), Quantity::Count, 16.0, 2.0, mostColumns)
                 .withHelp(SIM_TEXT("Columns", "How many stand side by side.")),
             number("gravity", SIM_TEXT("Columns", "Gravity"), Quantity::Number, 2.0, 0.0, 10.0)
                 .withHelp(SIM_TEXT("Columns",
                                    "How strongly a difference in height drives water. Above 3 it stays restless.")),
             number("damping", SIM_TEXT("Columns", "Damping"), Quantity::Number, 0.5, 0.0, 2.0)
                 .withHelp(SIM_TEXT("Columns", "How strongly a flow holds back the flows after it.")),
             choice("rule", SIM_TEXT("Columns", "Rule"),
                    {{"levelling", SIM_TEXT("Columns", "Levelling")}, {"literal", SIM_TEXT("Columns", "One-sided")}})
                 .withHelp(SIM_TEXT("Columns",
                                    "The one-sided rule damps the wrong neighbour, so the water never comes level.")),
             renewing(number("level", SIM_TEXT("Columns", "Level"), Quantity::Length, 20.0, 0.0, tallestTank)
                          .withHelp(SIM_TEXT("Columns", "The starting height wherever no other is given."))),
             number("delay", SIM_TEXT("Gas", "Delay"), Quantity::Time, 0.1, 0.001, 10.0)
                 .withHelp(SIM_TEXT("Gas", "The real time from one step to the next, at the usual speed.")),
             number("history", SIM_TEXT("Columns", "Steps in the picture"), Quantity::Count, 100.0, 10.0, 2000.0)
                 .withHelp(SIM_TEXT("Columns", "How far back the picture of height over place and time reaches.")),
             advanced(number("height", SIM_TEXT("Columns", "Height"), Quantity::Length, 120.0, 0.1, tallestTank)
                          .withHelp(SIM_TEXT("Columns", "The top of the drawing. Water can rise above it."))),
             advanced(flag("floor", SIM_TEXT("Columns", "No heights below zero"), true)
                          .withHelp(SIM_TEXT("Columns", "A column gives no more water than it has."))
                          .onlyIf("rule", "levelling"))},
        .channels = {{"total", SIM_TEXT("Columns", "Sum of the heights"), Quantity::Length, true},
                     {"highest", SIM_TEXT("Columns", "Highest column"), Quantity::Length, true},
                     {"lowest", SIM_TEXT("Columns", "Lowest column"), Quantity::Length, true}},
        .single = true};
}

ItemKind surfaceKind()
{
    return {"surface",
            SIM_TEXT("Columns", "Water surface"),
            SIM_TEXT("Columns", "A line across the tank. The columns under it start at its height."),
            Shelf::Fluids,
            {renewing(polyline("points", SIM_TEXT("Parts", "Points")))}};
}

ItemKind oneColumnKind()
{
    return {"column",
            SIM_TEXT("Columns", "Column"),
            SIM_TEXT("Columns", "Reads the height of one column, and can set where it starts."),
            Shelf::Instruments,
            {number("number", SIM_TEXT("Columns", "Number"), Quantity::Count, 0.0, 0.0, mostColumns - 1.0)
                 .withHelp(SIM_TEXT("Columns", "Counted from 0 on the left.")),
             renewing(automatic("height", SIM_TEXT("Columns", "Height"), Quantity::Length, 0.0, 1e6)
                          .withHelp(SIM_TEXT("Columns",
                                             "At the start. Without one, it keeps the level or the drawn surface.")))},
            {{"height", SIM_TEXT("Columns", "Height"), Quantity::Length, true}}};
}

} // namespace

Registry columnsRegistry()
{
    Registry registry{.kinds = {tankKind(), surfaceKind(), oneColumnKind()}};
    std::ranges::move(labellingKinds(), std::back_inserter(registry.kinds));
    registry.actions = {
        {"draw-heights",
         SIM_TEXT("Columns", "Draw heights"),
         SIM_TEXT("Columns", "Drag across the tank. The columns keep the drawn heights until the pointer lets go."),
         Shelf::None,
         {point("position", SIM_TEXT("Parts", "Position"))}}};
    return registry;
}

} // namespace enthalpia::columns
