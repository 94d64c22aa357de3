#include "tests/benchmarks/window/commands.h"

#include "app/canvas/canvas.h"
#include "app/charts/chart.h"
#include "app/charts/chart_picture.h"
#include "app/charts/evaluation.h"
#include "app/data/saving.h"
#include "app/window/filing.h"
#include "editor/editing/operations.h"
#include "editor/editing/shapes.h"
#include "tests/benchmarks/window/stopwatch.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <QTimer>

namespace enthalpia::benchmarks {
namespace {

void printTimes(const QString& name, const Stopwatch& watch, int repeats = 1)
{
    const double own = watch.ownThread();
    printRow("  " + name, {figure(1e3 * watch.wall() / repeats, 1), figure(1e3 * own / repeats, 1),
                           figure(1e3 * std::max(watch.allThreads() - own, 0.0) / repeats, 1)});
}

void timeWork(Watched& watched, const QString& name, const std::function<void()>& work, int repeats = 1)
{
    const Stopwatch watch;
    for (int i = 0; i < repeats; ++i) {
        work();
        watched.settle();
    }
    printTimes(name, watch, repeats);
}

void timeCommand(Watched& watched, const QString& name)
{
    timeWork(watched, name, [&] { Watched::trigger(name); });
}

/// For a command that asks for a file.
void timeWriting(Watched& watched, const QString& name, const QString& path)
{
    QTimer::singleShot(0, [path] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog*>(dialog)->accept();
        }
    });
    timeCommand(watched, name);
}

void sendMouse(QWidget& widget, QEvent::Type type, QPointF place, Qt::MouseButtons held)
{
    QMouseEvent event(type, place, widget.mapToGlobal(place), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      held, Qt::NoModifier);
    QApplication::sendEvent(&widget, &event);
}

/// The time is that of one move.
void timeDrag(Watched& watched, const QString& name, Vec2 from)
{
    app::Canvas& canvas = watched.window().canvas();
    QPointF place = canvas.pixelOf(from);
    sendMouse(canvas, QEvent::MouseButtonPress, place, Qt::LeftButton);
    watched.settle();
    timeWork(watched, name, [&] { sendMouse(canvas, QEvent::MouseMove, place += QPointF(9, -9), Qt::LeftButton); }, 3);
    timeWork(watched, "  drop", [&] { sendMouse(canvas, QEvent::MouseButtonRelease, place, Qt::NoButton); });
}

void timeRewinding(Watched& watched)
{
    const double end = watched.last().time;
    timeWork(watched, "rewind by a tenth", [&] { watched.window().simulation().goTo(0.9 * end); });
    timeWork(watched, "rewind to the middle", [&] { watched.window().simulation().goTo(0.5 * end); });
}

void timeMethodWindows(Watched& watched)
{
    for (const QString name : {"stages", "compare"}) {
        if (watched.window().findChild<QAction*>(name)->isEnabled()) {
            timeCommand(watched, name);
            QWidget* dialog = QApplication::activeModalWidget();
            const Stopwatch watch;
            idleFor(1.0);
            printTimes("  for a second", watch);
            timeWork(watched, "  close", [dialog] { delete dialog; });
        }
    }
}

} // namespace

QStringList commandHeadings()
{
    return {"wall ms", "window ms", "other ms"};
}

void timeEditing(Watched& watched)
{
    const QTemporaryDir folder;
    app::MainWindow& window = watched.window();
    window.simulation().restart();
    timeCommand(watched, "building");
    const QString path = folder.filePath("scene.elab");
    timeWriting(watched, "saveAs", path);
    timeWork(watched, "open", [&] { window.filing().open(path); });
    timeCommand(watched, "save");
    timeCommand(watched, "zoomIn");
    timeWork(watched, "pan", [&] { window.canvas().panBy({5.0, 0.0}); }, 3);
    timeCommand(watched, "zoomToFit");

    const std::vector<Item>& items = window.bench().committed().items;
    const auto line = std::ranges::find_if(items, [](const Item& item) { return item.values.contains("points"); });
    if (line != items.end()) {
        const auto& points = std::get<std::vector<Vec2>>(line->value("points"));
        const Vec2 grip = Segment{points[0], points[1]}.at(0.3);
        timeWork(watched, "hover",
                 [&] { sendMouse(window.canvas(), QEvent::MouseMove, window.canvas().pixelOf(grip), Qt::NoButton); });
        timeDrag(watched, "drag one", grip);
        timeCommand(watched, "undo");
        timeCommand(watched, "selectAll");
        timeDrag(watched, "drag all", grip);
        timeCommand(watched, "undo");
    }
    for (const char* name : {"selectAll", "copy", "delete", "paste", "undo", "undo"}) {
        timeCommand(watched, name);
    }
}

void timeRunCommands(Watched& watched)
{
    const QTemporaryDir folder;
    app::MainWindow& window = watched.window();
    for (const QAction* action : window.findChildren<QAction*>()) {
        if (action->objectName().startsWith("view-") && action->isVisible()) {
            timeCommand(watched, action->objectName());
        }
    }
    timeCommand(watched, "table");
    for (const QString name :
         {"exportTable", "exportReadings", "exportScene", "exportSurfaces", "exportReport", "saveWithRun"}) {
        if (window.findChild<QAction*>(name)->isEnabled()) {
            timeWriting(watched, name, folder.filePath(name + (name == u"saveWithRun" ? ".elab" : "")));
        }
    }
    if (const auto& charts = window.evaluation().charts(); !charts.empty()) {
        timeWork(watched, "chart as PNG", [&] { app::pngOf(app::chartImage(*charts.front())); });
        timeWork(watched, "chart as SVG", [&] { app::chartSvg(*charts.front()); });
    }
    timeRewinding(watched);
    timeWork(watched, "open with the run", [&] { window.filing().open(folder.filePath("saveWithRun.elab")); });
    timeMethodWindows(watched);
    timeWork(watched, "add a note in the run", [&] {
        window.bench().edit({}, [&](Scene& scene) {
            scene.items.push_back({window.bench().model().registry.findKind("note"),
                                   "benchmarkNote",
                                   {{"en", "Note"}},
                                   {},
                                   {{"position", Vec2{}}}});
        });
    });
    timeCommand(watched, "undo");
}

void timeCharts(Watched& watched)
{
    const auto redraw = [&] {
        for (auto* chart : watched.window().findChildren<app::Chart*>()) {
            chart->redraw();
        }
    };
    timeWork(watched, "redraw the charts", redraw, 10);
    timeWork(watched, "place a cursor", [&] { watched.window().simulation().resendRows(); }, 3);
}

void timeIdling(const QString& name)
{
    idleFor(0.7);
    const Stopwatch watch;
    idleFor(1.0);
    printTimes(name, watch);
}

} // namespace enthalpia::benchmarks
