#include "app/canvas/canvas.h"
#include "app/charts/chart.h"
#include "app/window/filing.h"
#include "app/window/main_window.h"
#include "app/window/window.h"
#include "editor/editing/operations.h"
#include "editor/panels/problem_list.h"
#include "tests/editing/own_home.h"
#include "tests/panels/user.h"

#include <QApplication>
#include <QDockWidget>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPointer>
#include <QPushButton>
#include <QSettings>
#include <QToolButton>

#include <deque>

using namespace enthalpia;
using namespace enthalpia::app;
using namespace enthalpia::test;
using editor::Ids;

namespace {

constexpr int patience = 30'000; // ms

const OwnHome& home()
{
    static const OwnHome folder;
    return folder;
}

/// Answers the dialogs that come up, in order: with a button, or with a text to type. Any other is cancelled.
class Answers : public QObject {
public:
    using Answer = std::variant<QMessageBox::StandardButton, QString>;

    Answers(std::initializer_list<Answer> answers) : m_answers(answers) { startTimer(10); }
    ~Answers() override { QVERIFY2(m_answers.empty() && !m_surprised, qPrintable(messages.join('\n'))); }
    Q_DISABLE_COPY_MOVE(Answers)

    QStringList messages;

protected:
    void timerEvent(QTimerEvent* /*event*/) override
    {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr || dialog == m_answered) {
            return;
        }
        m_answered = dialog;
        auto* box = qobject_cast<QMessageBox*>(dialog);
        messages << (box ? box->text() : dialog->windowTitle());
        if (m_answers.empty() || std::holds_alternative<QString>(m_answers.front()) == (box != nullptr)) {
            m_surprised = true;
            dialog->reject();
            return;
        }
        const Answer answer = m_answers.front();
        m_answers.pop_front();
        if (box) {
            QTest::mouseClick(box->button(std::get<QMessageBox::StandardButton>(answer)), Qt::LeftButton);
        } else {
            dialog->findChild<QLineEdit*>()->setText(std::get<QString>(answer));
            QMetaObject::invokeMethod(dialog, "accept", Qt::QueuedConnection);
        }
    }

private:
    std::deque<Answer> m_answers;
    QPointer<QDialog> m_answered;
    bool m_surprised = false;
};

void activate(QWidget& window)
{
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window, patience));
}

void press(QWidget& window, QKeyCombination keys)
{
    activate(window);
    QTest::keyClick(window.windowHandle(), keys.key(), keys.keyboardModifiers());
    settle();
}

struct Sitting {
    MainWindow window;
    Update last;

    explicit Sitting(const QString& file = "fridge", bool building = true)
    {
        QObject::connect(&window.simulation(), &Simulation::updated, &window, [this](const Update& u) { last = u; });
        window.building().setChecked(building);
        window.file().open(file);
        window.resize(1024, 700); // What a desktop leaves of 1024 × 768.
        window.show();
        activate(window);
        QVERIFY(follows());
    }

    bool follows()
    {
        return QTest::qWaitFor([&] { return last.scene && *last.scene == scene(); }, patience);
    }
    bool passes(double time) const
    {
        return QTest::qWaitFor([&] { return last.time > time; }, patience);
    }
    const Scene& scene() { return window.bench().scene(); }
    void press(QKeyCombination keys) { ::press(window, keys); }
    void choose(const char* command) const { window.findChild<QAction*>(command)->trigger(); }
    void change(const char* id, const QString& key, const QString& typed)
    {
        activate(window);
        window.bench().select({id});
        enter(window, key, typed);
    }
    QDockWidget* dock(const char* name) const { return window.findChild<QDockWidget*>(name); }
};

QString schoolFolder()
{
    const QString folder = home().path("Schüler/Größe 9b/Kühlschrank");
    QDir().mkpath(folder);
    return folder;
}

double savedSetpoint(const QString& path)
{
    return std::get<double>(editor::readDocument(path).scene.item("thermostat").value("setpoint"));
}

QList<QAction*> entriesOf(const QWidget& menu)
{
    QList<QAction*> entries = menu.actions();
    for (const QAction* action : menu.actions()) {
        entries << (action->menu() ? entriesOf(*action->menu()) : QList<QAction*>());
    }
    return entries;
}

/// Letters, digits, named keys and + − = . , are reached without AltGr or a dead key on German and English keyboards.
bool isOnEveryKeyboard(QKeyCombination keys)
{
    const int key = keys.key();
    const bool plain = key >= Qt::Key_Escape || (key < 128 && QChar(key).isLetterOrNumber()) ||
                       QStringLiteral(" +-=.,").contains(QChar(key));
    return plain && !keys.keyboardModifiers().testFlag(Qt::AltModifier);
}

} // namespace

class TestDocuments : public QObject {
    Q_OBJECT

private slots:
    static void init()
    {
        QDir(home().path("Schüler")).removeRecursively();
        QSettings().clear();
        speak(QLocale::English);
    }

    static void startsPausedInBuildModeAndRunsExamples()
    {
        Sitting sitting("still", false);
        QVERIFY(sitting.last.running && !sitting.dock("paletteDock")->isVisible());
        for (const ModelKind& model : modelKinds()) {
            for (const Start& start : model.starts) {
                sitting.choose(("new." + model.key + '.' + start.key).c_str());
                QVERIFY(sitting.scene() == editor::newScene(model, start) && sitting.follows());
                QVERIFY(!sitting.last.running && sitting.dock("paletteDock")->isVisible());
            }
        }
        sitting.window.filing().openExample("fridge");
        QVERIFY(sitting.follows() && sitting.passes(0.0));
        QVERIFY(!sitting.dock("propertiesDock")->isVisible() && sitting.dock("chartsDock")->isVisible());
    }

    static void savesAndReopensUnderUmlauts()
    {
        const QString path = schoolFolder() + "/Übung & Co.elab";
        Sitting sitting;
        sitting.change("thermostat", "setpoint", "1,5");
        QVERIFY(sitting.window.isWindowModified());
        {
            const Answers answers{path.chopped(5)};
            sitting.press(Qt::CTRL | Qt::Key_S);
        }
        QCOMPARE(savedSetpoint(path), 1.5);
        QCOMPARE(sitting.window.windowHandle()->title(), "Übung & Co.elab – Enthalpia");
        activate(sitting.window);
        typeOver(sitting.window.findChild<QLineEdit*>("setpoint"), "7");
        sitting.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(savedSetpoint(path), 7.0);

        sitting.press(Qt::CTRL | Qt::Key_N);
        QVERIFY(!sitting.scene().find("thermostat"));
        auto* recent = sitting.window.findChild<QMenu*>("recentFiles");
        recent->popup({});
        QTest::mouseClick(recent, Qt::LeftButton, {}, recent->actionGeometry(recent->actions().front()).center());
        QCOMPARE(sitting.window.file().path(), path);

        sitting.press(Qt::CTRL | Qt::Key_N);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        const QPoint place = sitting.window.canvas().mapTo(&sitting.window, sitting.window.canvas().rect().center());
        QDragEnterEvent arrival(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(sitting.window.windowHandle(), &arrival);
        QApplication::sendEvent(sitting.window.windowHandle(), &drop);
        QTRY_COMPARE(sitting.window.file().path(), path);
    }

    static void losesNoWorkWhenSavingFails()
    {
        const QString folder = schoolFolder();
        editor::writeDocument(editor::shippedScene("fridge"), folder + "/a.elab");
        Sitting sitting(folder + "/a.elab");
        sitting.change("thermostat", "setpoint", "9");
        // Permissions would not stop an administrator, but a folder that has gone stops everyone.
        QVERIFY(QDir().rename(folder, folder + "2"));
        {
            const Answers answers{QMessageBox::Cancel, QMessageBox::Save, QMessageBox::Ok};
            sitting.press(Qt::CTRL | Qt::Key_N);
            QVERIFY(!sitting.window.close());
            QVERIFY(answers.messages.last().startsWith(folder + "/a.elab"));
        }
        QVERIFY(sitting.window.isVisible() && sitting.window.isWindowModified());
        QVERIFY(QDir().rename(folder + "2", folder));
        QCOMPARE(savedSetpoint(folder + "/a.elab"), 4.0);
        const Answers answers{QMessageBox::Save};
        QVERIFY(sitting.window.close());
        QCOMPARE(savedSetpoint(folder + "/a.elab"), 9.0);
    }

    static void offersToRecoverUntitledWork()
    {
        Sitting().change("thermostat", "setpoint", "9"); // It ends without being closed.
        Sitting sitting("still", false);
        const Answers answers{QMessageBox::Cancel, QMessageBox::Open, QMessageBox::Discard};
        offerRecovery(sitting.window);
        offerRecovery(sitting.window);
        QCOMPARE(sitting.scene().item("thermostat").value("setpoint"), Value(9.0));
        QVERIFY(sitting.window.isWindowModified() && sitting.window.building().isChecked());
        QVERIFY(sitting.window.close());
        QVERIFY(editor::leftovers().empty());
    }

    static void keepsASavedRunOrAsks()
    {
        const QString path = schoolFolder() + "/run.elab";
        {
            Sitting first("fridge", false);
            QVERIFY(first.passes(2.0));
            const Answers answers{path};
            first.choose("saveWithRun");
        }
        const auto savedRows = [&] {
            return editor::readDocument(path).moment.value_or(editor::Moment{}).recording.times.size();
        };
        const std::size_t rows = savedRows();
        QCOMPARE_GT(rows, 1U);
        Sitting sitting(path);
        sitting.change("thermostat", "setpoint", "6");
        sitting.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(savedRows(), rows);
        QCOMPARE(savedSetpoint(path), 6.0);

        const Answers answers{QMessageBox::Cancel, QMessageBox::Save};
        sitting.press(Qt::CTRL | Qt::Key_R);
        sitting.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(savedRows(), rows);
        sitting.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(savedRows(), 0U);
    }

    static void copiesBetweenWindows()
    {
        Sitting sitting("still");
        sitting.window.bench().select({"pot", "burner"});
        sitting.press(Qt::CTRL | Qt::Key_C);
        sitting.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        const QWidgetList windows = QApplication::topLevelWidgets();
        const auto isNew = [&](QWidget* each) { return each != &sitting.window && each->inherits("QMainWindow"); };
        const std::unique_ptr<MainWindow> other(dynamic_cast<MainWindow*>(*std::ranges::find_if(windows, isNew)));
        QCursor::setPos(0, 0);
        press(*other, Qt::CTRL | Qt::Key_V);
        QCOMPARE(other->bench().scene().item("burner").number("power"), sitting.scene().item("burner").number("power"));
        QVERIFY(other->bench().scene().find("wash"));
        QCOMPARE(other->findChild<QAction*>("undo")->text(), "&Undo – Paste");
        press(*other, Qt::CTRL | Qt::Key_Z);
        QVERIFY(!other->bench().scene().find("pot"));
    }

    static void arrangesTheSelectionFromTheKeyboard()
    {
        Sitting sitting;
        const Scene first = sitting.scene();
        sitting.window.bench().select({"thermostat"});
        sitting.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE_NE(sitting.scene().item("thermostat2").point("position"), first.item("thermostat").point("position"));
        sitting.window.bench().select({"thermostat", "thermostat2"});
        sitting.press(Qt::CTRL | Qt::Key_M);
        QCOMPARE(sitting.scene().item("thermostat2").point("position"), first.item("thermostat").point("position"));
        sitting.press(Qt::CTRL | Qt::Key_G);
        sitting.press(Qt::CTRL | Qt::Key_L);
        sitting.press(Qt::Key_Delete);
        QVERIFY(sitting.scene().item(sitting.scene().item("thermostat").parent).locked);
        sitting.press(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
        {
            const Answers answers{QString("Zwei Fühler"), QMessageBox::Yes};
            sitting.choose("saveAsApparatus");
            sitting.press(Qt::CTRL | Qt::Key_F);
            enter(sitting.window, "search", "fühler");
            QCOMPARE(sitting.window.toolbox().offer()->label, "Zwei Fühler");
            QTest::mouseClick(sitting.window.findChild<QPushButton*>("removeOwnApparatus"), Qt::LeftButton);
            QVERIFY(!sitting.window.toolbox().offer());
        }
        sitting.window.canvas().setFocus();
        sitting.press(Qt::CTRL | Qt::Key_A);
        sitting.press(Qt::CTRL | Qt::Key_X);
        QVERIFY(std::ranges::all_of(sitting.scene().items, [](const Item& item) { return item.kind->single; }));
        for (int step = 0; step < 6; ++step) {
            sitting.press(Qt::CTRL | Qt::Key_Z);
        }
        QVERIFY(sitting.scene() == first && !sitting.window.isWindowModified());
    }

    static void shortcutsDoNotStealTyping()
    {
        Sitting sitting;
        sitting.change("thermostat", "label", "e + w. - s");
        QCOMPARE(sitting.scene().item("thermostat").label.at("en"), "e + w. - s");
        sitting.press(Qt::Key_Delete);
        QVERIFY(sitting.follows() && sitting.scene().find("thermostat") && !sitting.last.started);
        sitting.press(Qt::Key_Escape);
        sitting.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!sitting.window.isWindowModified());
    }

    static void everyShortcutIsInAMenuAndOnEveryKeyboard()
    {
        for (const QLocale::Language language : {QLocale::English, QLocale::German}) {
            speak(language);
            MainWindow window;
            const QList<QAction*> entries = entriesOf(*window.menuBar());
            QSet<QAction*> actions(entries.begin(), entries.end());
            for (const QWidget* widget : window.findChildren<QWidget*>()) {
                std::ranges::for_each(widget->actions(), [&](QAction* action) { actions << action; });
            }
            QSet<QKeySequence> taken;
            for (QAction* action : actions) {
                for (const QKeySequence& keys : action->shortcuts()) {
                    QVERIFY2(entries.contains(action) && !action->objectName().isEmpty() && !taken.contains(keys) &&
                                 isOnEveryKeyboard(keys[0]),
                             qPrintable(action->text()));
                    taken << keys;
                }
            }
            QCOMPARE_GT(taken.size(), 30);
        }
    }

    static void chartsFollowEditsAndSitOutDrags()
    {
        Sitting sitting;
        const auto charts = [&] { return sitting.follows() ? sitting.window.findChildren<Chart*>() : QList<Chart*>(); };
        const QPointer<Chart> before = charts().front();
        Scene dragged = sitting.scene();
        editor::transformItems(dragged, {"thermostat"}, {.shift = {0.01, 0.0}});
        sitting.window.bench().preview(dragged);
        QVERIFY(sitting.follows() && before);
        sitting.window.bench().cancelPreview();

        sitting.press(Qt::Key_Space);
        QVERIFY(sitting.passes(1.0));
        const Item chart = *sitting.scene().itemsOf("chart").front();
        const std::string channel = chart.words("channels").front();
        const QPointer<Chart> named = charts().front();
        sitting.change(channel.substr(0, channel.find('.')).c_str(), "label", "Milk");
        QTRY_VERIFY(sitting.follows() && !named);
        sitting.change(chart.id.c_str(), "label", "Cold");
        QCOMPARE(charts().front()->findChild<QLabel*>()->text(), "Cold");

        Ids all;
        std::ranges::transform(sitting.scene().itemsOf("chart"), std::back_inserter(all), &Item::id);
        sitting.window.bench().select(all);
        sitting.choose("delete");
        QVERIFY(charts().empty() && !sitting.dock("chartsDock")->isVisible());
        sitting.choose("undo");
        QCOMPARE(charts().size(), std::ssize(all));
        QVERIFY(sitting.dock("chartsDock")->isVisible() && sitting.last.running);
    }

    static void aClickOnAProblemSelectsItsItem()
    {
        Sitting sitting;
        sitting.window.bench().edit({}, [](Scene& scene) { scene.apply({"thermostat", "switches", Ids{}}); });
        QVERIFY(sitting.follows());
        auto* list = sitting.window.findChild<editor::ProblemList*>();
        QCOMPARE(list->model()->rowCount(), editor::createModel({sitting.scene()})->problems().size());
        clickRow(*list, list->model()->index(0, 0));
        QCOMPARE(sitting.window.bench().selection(), Ids{"thermostat"});
    }

    static void fitsASmallScreenInGermanAndRemembersItsLayout()
    {
        speak(QLocale::German);
        {
            Sitting sitting;
            const QSize scene = sitting.window.canvas().size();
            for (const Item& item : sitting.scene().items) {
                sitting.window.bench().select({item.id});
                settle();
                QCOMPARE(sitting.window.canvas().size(), scene);
            }
            QCOMPARE(sitting.window.size(), QSize(1024, 700));
            QCOMPARE_GT(scene.width(), 480);
            QVERIFY(!sitting.window.findChild<QWidget*>("toolBar")
                         ->findChild<QToolButton*>("qt_toolbar_ext_button")
                         ->isVisible());
            sitting.choose("historyDockShown");
            sitting.window.addDockWidget(Qt::BottomDockWidgetArea, sitting.dock("problemsDock"));
            QVERIFY(sitting.window.close());
        }
        QCOMPARE(MainWindow().size(), QSize(1024, 700));
        Sitting sitting("still", false);
        QTest::mouseClick(sitting.window.findChild<QToolButton*>("buildSwitch"), Qt::LeftButton);
        QVERIFY(sitting.dock("historyDock")->isHidden());
        QCOMPARE(sitting.window.dockWidgetArea(sitting.dock("problemsDock")), Qt::BottomDockWidgetArea);
    }
};

QTEST_MAIN(TestDocuments)
#include "test_documents.moc"
