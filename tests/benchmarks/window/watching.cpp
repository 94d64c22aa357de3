#include "tests/benchmarks/window/watching.h"

#include "app/canvas/canvas.h"
#include "tests/benchmarks/window/stopwatch.h"

#include <QApplication>
#include <QTimer>
#include <QWindow>

#include <thread>

namespace enthalpia::benchmarks {
namespace {

/// Another thread posts an event every few milliseconds, as a moving mouse would.
class Knocking : public QObject {
public:
    double longestWait = 0.0; ///< s
    double longestWork = 0.0; ///< CPU s of the window's thread between two of the events

private:
    using Clock = std::chrono::steady_clock;

    void knock(const std::stop_token& stop)
    {
        while (!stop.stop_requested()) {
            QMetaObject::invokeMethod(this, [this, sent = Clock::now()] { answer(sent); }, Qt::QueuedConnection);
            std::this_thread::sleep_for(std::chrono::milliseconds(7));
        }
    }

    void answer(Clock::time_point sent)
    {
        longestWait = std::max(longestWait, std::chrono::duration<double>(Clock::now() - sent).count());
        longestWork = std::max(longestWork, std::exchange(m_sinceAnswer, {}).ownThread());
    }

    Stopwatch m_sinceAnswer;
    std::jthread m_thread{[this](const std::stop_token& stop) { knock(stop); }};
};

} // namespace

Watched::Watched(std::optional<editor::Document> document, QSize size)
{
    QObject::connect(&m_window.simulation(), &app::Simulation::updated, &m_window,
                     [this](const app::Update& update) { m_last = update; });
    QObject::connect(&m_window.canvas(), &app::Canvas::frameShown, &m_window,
                     [this] { m_frames += m_last.scene ? 1 : 0; });
    const bool hasScene = document.has_value();
    if (document) {
        m_window.file().openUntitled(*std::move(document));
    } else {
        m_window.showStartPage();
    }
    m_window.resize(size);
    m_window.show();
    await([&] { return hasScene ? m_frames > 0 : m_window.windowHandle()->isExposed(); });
}

void Watched::trigger(const QString& name)
{
    for (const QWidget* widget : QApplication::allWidgets()) {
        for (QAction* action : widget->actions()) {
            if (action->objectName() == name && action->isEnabled()) {
                action->trigger();
                return;
            }
        }
    }
    throw std::runtime_error("There is no command \"" + name.toStdString() + "\" now.");
}

void Watched::await(const std::function<bool()>& condition)
{
    while (!condition()) {
        idleFor(0.002);
    }
    // An update asks for a layout, and that for a paint.
    for (int round = 0; round < 3; ++round) {
        idleFor(0.0);
    }
}

void Watched::settle()
{
    const auto rests = [this] { return m_window.simulation().isResting(); };
    await(rests);
    await(rests);
}

void Watched::windTo(double time)
{
    m_window.simulation().goTo(time);
    settle();
}

QStringList Watched::headings()
{
    return {"frames/s", "clock %", "wait ms", "busy ms", "draw ms", "other ms", "peak MB", "make ms"};
}

QStringList Watched::watch(double seconds)
{
    // From one frame to another, since a heavy scene has few.
    const auto awaitFrame = [this] {
        await([this, known = m_frames] { return m_frames > known || m_window.simulation().isResting(); });
    };
    m_window.simulation().setRunning(true);
    awaitFrame();
    awaitFrame();
    const int framesBefore = m_frames;
    const double timeBefore = m_last.visibleTime;
    QStringList figures;
    {
        Knocking knocking;
        const Stopwatch watch;
        idleFor(seconds);
        awaitFrame();
        const int frames = std::max(m_frames - framesBefore, 1);
        figures = {figure(frames / watch.wall(), 1),
                   figure(100.0 * (m_last.visibleTime - timeBefore) / watch.wall()),
                   figure(1e3 * knocking.longestWait),
                   figure(1e3 * knocking.longestWork),
                   figure(1e3 * watch.ownThread() / frames, 1),
                   figure(1e3 * (watch.allThreads() - watch.ownThread()) / frames, 1),
                   figure(peakMegabytes())};
    }
    m_window.simulation().setRunning(false);
    settle();
    return figures << figure(1e3 * secondsToMakeAFrame(), 2);
}

double Watched::secondsToMakeAFrame()
{
    editor::Document document = m_window.simulation().snapshot();
    document.scene = *m_last.scene;
    const std::unique_ptr<Model> model = editor::createModel(document);
    model->step();
    model->frame();
    constexpr int repeats = 3;
    const Stopwatch watch;
    for (int i = 0; i < repeats; ++i) {
        model->frame();
    }
    return watch.ownThread() / repeats;
}

} // namespace enthalpia::benchmarks
