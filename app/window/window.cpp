#include "app/window/window.h"

#include "app/window/main_window.h"

#include <QApplication>
#include <QScreen>

namespace enthalpia::app {

int runWindow(editor::Document document)
{
    MainWindow window;
    window.simulation().open(std::move(document));
    window.resize(QSize(1280, 800).boundedTo(window.screen()->availableSize()));
    window.show();
    return QApplication::exec();
}

} // namespace enthalpia::app
