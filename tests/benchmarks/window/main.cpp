// Measures the real main window. Each scene gets a process of its own, for the time to start and the peak of memory.

#include "app/gallery/gallery.h"
#include "app/window/preferences.h"
#include "editor/messages.h"
#include "tests/benchmarks/window/commands.h"
#include "tests/benchmarks/window/documents.h"
#include "tests/benchmarks/window/stopwatch.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDateTime>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <QTextStream>

namespace {

using namespace enthalpia;
using namespace enthalpia::benchmarks;

void describeOptions(QCommandLineParser& options)
{
    options.setApplicationDescription(
        "Measures the main window; it needs a display. Without a SCENE: all shipped scenes with the default drawing "
        "and with OpenGL, then idling and charts.\n\n"
        "wait: the longest that an event waited. busy: the longest CPU time of the window's thread between two events. "
        "draw, other: CPU time for each frame on the window's thread and on all others. make: the part of \"other\" "
        "that makes the frame. start: from starting the process to the first frame.");
    options.addPositionalArgument(
        "SCENE", R"(A file, a shipped scene, a case of "enthalpia bench", or "shipped" or "large" for many.)");
    options.addOptions({{"set", "Change the scene, as for \"enthalpia run\".", "ID.KEY=VALUE"},
                        {"seconds", "How long each scene runs.", "S", "1"},
                        {"from", "Start at this lab time in s, or at that of the gallery's \"picture\".", "TIME"},
                        {"size", "The window's size.", "WxH", "1280x800"},
                        {"first", "Give this command first, such as view-speed or building.", "NAME"},
                        {"time", "Time what follows the run: editing, run, charts or idling.", "COMMANDS"},
                        {"png", "Save the window's picture after the run.", "FILE"}});
    QCommandLineOption started("started", "For a scene's own process: when it was started.", "MS");
    started.setFlags(QCommandLineOption::HiddenFromHelp);
    options.addOption(started);
}

double startingTime(const QString& scene, const QString& from)
{
    for (const app::GallerySubject& subject : app::gallery()) {
        for (const app::Exhibit& exhibit : subject.exhibits) {
            if (from == u"picture" && exhibit.name == "scenes/" + scene) {
                return exhibit.pictureAt;
            }
        }
    }
    return from.toDouble();
}

void timeWhatFollows(Watched& watched, const QString& commands)
{
    printRow({}, commandHeadings());
    if (commands == u"editing") {
        timeEditing(watched);
    } else if (commands == u"run") {
        timeRunCommands(watched);
    } else if (commands == u"charts") {
        timeCharts(watched);
    } else if (commands == u"idling") {
        timeIdling("  paused");
        watched.window().showStartPage();
        timeIdling("  start page");
    } else {
        throw std::runtime_error("--time takes editing, run, charts or idling.");
    }
}

void measureScene(const QCommandLineParser& options)
{
    app::Preferences::instance().applyLanguage("en");
    const QString scene = options.positionalArguments().value(0);
    const QStringList size = options.value("size").split(u'x');
    Watched watched(scene == u"start-page" ? std::nullopt
                                           : std::optional(benchedDocument(scene, options.values("set"))),
                    {size.value(0).toInt(), size.value(1).toInt()});
    const QString start = QString::number(QDateTime::currentMSecsSinceEpoch() - options.value("started").toLongLong());
    if (scene == u"start-page") {
        printRow(scene, {start, {}, {}, {}, {}, {}, {}, figure(peakMegabytes())});
        return;
    }
    if (options.isSet("from")) {
        watched.windTo(startingTime(scene, options.value("from")));
    }
    std::ranges::for_each(options.values("first"), Watched::trigger);
    printRow(QFileInfo(scene).fileName(), QStringList(start) + watched.watch(options.value("seconds").toDouble()));
    if (options.isSet("png")) {
        watched.window().grab().save(options.value("png"));
    }
    for (const QString& commands : options.values("time")) {
        timeWhatFollows(watched, commands);
    }
}

/// Returns whether all went well. The user's own settings and files stay out of it.
bool measureEach(const QString& title, const QStringList& scenes, const QStringList& options, bool openGl = false)
{
    printRow('\n' + title.leftJustified(28), QStringList("start ms") + Watched::headings());
    bool succeeded = true;
    for (const QString& scene : scenes) {
        const QTemporaryDir home;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", home.filePath("config"));
        environment.insert("XDG_DATA_HOME", home.filePath("data"));
        if (openGl) {
            environment.insert("ENTHALPIA_OPENGL", "1");
        }
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::ForwardedChannels);
        process.start(QCoreApplication::applicationFilePath(),
                      QStringList{scene, "--started", QString::number(QDateTime::currentMSecsSinceEpoch())} + options);
        if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
            printRow(scene, {"failed"});
            succeeded = false;
        }
    }
    return succeeded;
}

bool measureAll(const QCommandLineParser& parsed)
{
    QStringList options;
    QStringList names = parsed.optionNames();
    names.removeDuplicates();
    for (const QString& name : names) {
        for (const QString& value : parsed.values(name)) {
            options << "--" + name << value;
        }
    }
    QStringList scenes;
    for (const QString& word : parsed.positionalArguments()) {
        scenes << QMap<QString, QStringList>{{"shipped", editor::shippedScenes()}, {"large", largeScenes()}}.value(
            word, {word});
    }
    if (!scenes.empty()) {
        return measureEach({}, scenes, options);
    }
    const auto with = [&options](const QString& more) { return options + more.split(u' '); };
    const std::array results{measureEach("Default drawing", editor::shippedScenes() << "start-page", options),
                             measureEach("OpenGL", editor::shippedScenes(), options, true),
                             measureEach("Idling for a second", {"still"}, with("--time idling")),
                             measureEach("Charts after a minute", {"fridge"}, with("--from 60 --time charts")),
                             measureEach("Charts after 8 hours", {"fridge"}, with("--from 28800 --time charts"))};
    return std::ranges::count(results, false) == 0;
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("Enthalpia");
    QCoreApplication::setApplicationName("window_bench");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QCommandLineParser options;
    options.addHelpOption();
    describeOptions(options);
    options.process(application);
    try {
        if (!options.isSet("started")) {
            return measureAll(options) ? 0 : 1;
        }
        measureScene(options);
        return 0;
    } catch (const std::exception& error) {
        QTextStream(stderr) << editor::errorText(error) << '\n';
        return 2;
    }
}
