#pragma once

#include "app/window/main_window.h"

namespace enthalpia::benchmarks {

/// A main window on the screen, and what it has shown.
class Watched {
public:
    /// It returns once the first frame is on the screen. Without a document it shows the start page.
    Watched(std::optional<editor::Document> document, QSize size);

    app::MainWindow& window() { return m_window; }
    const app::Update& last() const { return m_last; }

    /// Triggers the command of that object name.
    static void trigger(const QString& name);

    /// Runs the event loop until the condition holds, and then until all is drawn.
    static void await(const std::function<bool()>& condition);

    /// Until a paused simulation has done all that it was told, and that is on the screen.
    void settle();

    /// Pauses at that lab time.
    void windTo(double time);

    static QStringList headings();

    /// Lets it run for that long, and returns a figure for each heading.
    QStringList watch(double seconds);

private:
    double secondsToMakeAFrame();

    app::MainWindow m_window;
    app::Update m_last;
    int m_frames = 0;
};

} // namespace enthalpia::benchmarks
