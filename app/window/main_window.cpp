#include "app/window/main_window.h"

#include "app/canvas/viewport.h"
#include "app/render/palette.h"
#include "app/window/chart_column.h"
#include "app/window/menus.h"
#include "app/window/run_bar.h"
#include "app/window/run_status.h"
#include "editor/messages.h"

#include <QLabel>
#include <QSplitter>
#include <QVBoxLayout>

namespace enthalpia::app {
namespace {

/// The scene has fixed colours, so the window around it stays light on a dark desktop too.
QPalette lightPalette()
{
    QPalette colours(palette::background, palette::background);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        colours.setColor(role, palette::ink);
    }
    colours.setColor(QPalette::PlaceholderText, palette::faintInk);
    colours.setColor(QPalette::Highlight, palette::accent);
    colours.setColor(QPalette::HighlightedText, Qt::white);
    return colours;
}

QLabel* headingLabel(const char* name, const QFont& font, int mostLines)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    label->setFont(font);
    label->setMinimumWidth(100);
    label->setMaximumHeight(mostLines * (label->fontMetrics().height() + 1));
    return label;
}

} // namespace

MainWindow::MainWindow(std::span<const ModelKind> models) : m_simulation(models)
{
    setPalette(lightPalette());
    setWindowIcon(QIcon(":/icons/enthalpia.svg"));
    setMenuBar(new Menus(m_simulation, m_actions));
    setStatusBar(new RunStatus(m_simulation));

    auto* stage = new QWidget;
    auto* layout = new QVBoxLayout(stage);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createHeading());
    layout->addWidget(createViewport(), 1);
    layout->addWidget(new RunBar(m_simulation, m_actions));

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(stage);
    splitter->addWidget(new ChartColumn(m_simulation));
    splitter->setSizes({2000, 1000});
    setCentralWidget(splitter);
}

QWidget* MainWindow::createHeading()
{
    QFont large = labelFont(20);
    large.setBold(true);
    QLabel* title = headingLabel("title", large, 2);
    QLabel* description = headingLabel("description", labelFont(13), 8);
    connect(&m_simulation, &Simulation::opened, this, [this, title, description](const Scene& scene) {
        title->setText(editor::toQString(scene.title));
        description->setText(editor::toQString(scene.description));
        setWindowTitle(title->text().isEmpty() ? QStringLiteral("Enthalpia") : title->text() + " – Enthalpia");
    });

    auto* heading = new QWidget;
    auto* layout = new QVBoxLayout(heading);
    layout->setContentsMargins(16, 10, 16, 2);
    layout->setSpacing(3);
    layout->addWidget(title);
    layout->addWidget(description);
    return heading;
}

QWidget* MainWindow::createViewport()
{
    auto* viewport = new Viewport;
    connect(&m_simulation, &Simulation::opened, viewport,
            [viewport](const Scene& scene) { viewport->setCurveStyles(curveStyles(scene)); });
    connect(&m_simulation, &Simulation::updated, viewport,
            [viewport](const Update& update) { viewport->setFrame(update.frame); });
    connect(viewport, &Viewport::frameShown, &m_simulation, &Simulation::frameShown);
    return viewport;
}

} // namespace enthalpia::app
