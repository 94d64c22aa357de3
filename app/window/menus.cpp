#include "app/window/menus.h"

#include "editor/messages.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace enthalpia::app {

Menus::Menus(Simulation& simulation, RunActions& actions) : m_simulation(&simulation)
{
    QMenu* file = addMenu(tr("&File"));
    file->addAction(tr("&Open experiment…"), QKeySequence::Open, this, &Menus::chooseFile);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, [this] { window()->close(); });

    QMenu* examples = addMenu(tr("&Examples"));
    examples->setObjectName("examples");
    connect(examples, &QMenu::aboutToShow, this, [this, examples] { listShippedScenes(*examples); });

    QMenu* run = addMenu(tr("&Simulation"));
    run->addActions({&actions.playOrPause, &actions.step, &actions.restart});
    run->addSeparator();
    run->addActions({&actions.slower, &actions.faster});

    addMenu(tr("&Help"))->addAction(tr("&About Enthalpia"), this, &Menus::showAbout);
}

void Menus::chooseFile()
{
    const QString path =
        QFileDialog::getOpenFileName(window(), tr("Open experiment"), {}, tr("Experiments (*.elab);;All files (*)"));
    if (!path.isEmpty()) {
        open([&path] { return editor::readDocument(path); });
    }
}

/// The titles are inside the files, so they are read when the menu opens and not at the start.
void Menus::listShippedScenes(QMenu& menu)
{
    menu.clear();
    for (const QString& name : editor::shippedScenes()) {
        QString title = editor::toQString(editor::shippedScene(name).scene.title);
        menu.addAction(title.replace(u'&', QStringLiteral("&&")), this,
                       [this, name] { open([&name] { return editor::shippedScene(name); }); });
    }
}

void Menus::open(const std::function<editor::Document()>& read)
{
    try {
        m_simulation->open(read());
    } catch (const std::exception& error) {
        QMessageBox box(QMessageBox::Warning, tr("The experiment cannot be opened"), editor::errorText(error),
                        QMessageBox::Ok, window());
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

void Menus::showAbout()
{
    QMessageBox::about(window(), tr("About Enthalpia"),
                       tr("Enthalpia %1\n\nA laboratory for physics classes. Every number on the screen can be checked "
                          "with a textbook formula.")
                           .arg(QApplication::applicationVersion()));
}

} // namespace enthalpia::app
