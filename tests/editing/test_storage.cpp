#include "editor/editing/operations.h"
#include "editor/storage/document_file.h"
#include "tests/editing/own_home.h"
#include "tests/editor/refusal.h"

#include <QDir>
#include <QProcess>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTest>

#include <sys/resource.h>

#include <csignal>
#include <cstdio>

using namespace enthalpia;
using namespace enthalpia::editor;
using namespace enthalpia::test;

namespace {

struct Window {
    Workbench bench;
    DocumentFile file{bench};

    void warmTo(double celsius)
    {
        bench.edit({}, [&](Scene& scene) { setProperty(scene, {"room"}, "temperature", celsius); });
    }
    double warmth() const { return std::get<double>(bench.scene().item("room").value("temperature")); }
    void saveAs(const QString& path) { file.saveAs(path, {bench.committed()}); }
};

/// While it exists, no file can grow past 500 bytes. Unlike permissions, that also stops root.
class FullDisk {
public:
    FullDisk() : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit small{500, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_usual);
        std::signal(SIGXFSZ, m_handler);
    }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    void (*m_handler)(int);
    rlimit m_usual{};
};

/// Another program: edits the document, says when the autosave has come by itself, and waits to be killed.
int editUntilKilled(const QString& pathOrName)
{
    Window window;
    window.file.open(pathOrName);
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/autosave");
    const auto count = [&] { return QDir(folder.path()).entryList({"*.elab"}).size(); };
    const qsizetype before = count();
    window.warmTo(31.0);
    if (!QTest::qWaitFor([&] { return count() > before; }, 60'000)) {
        return 1;
    }
    std::puts("autosaved");
    std::fflush(stdout);
    return std::getchar();
}

} // namespace

class TestStorage : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        QVERIFY(QDir().mkpath(QFileInfo(m_path).path()));
        writeDocument(shippedScene("fridge"), m_path);
        std::ranges::for_each(leftovers(), discardLeftover);
        clearRecentFiles();
    }

    void modifiedFollowsTheHistory()
    {
        Window window;
        window.file.open("still");
        QVERIFY(window.file.path().isEmpty() && !window.file.isModified() && recentFiles().isEmpty());
        QCOMPARE(window.file.name(), "Still");
        const QSignalSpy changes(&window.file, &DocumentFile::stateChanged);
        window.warmTo(25.0);
        QVERIFY(window.file.isModified() && !changes.isEmpty());
        window.saveAs(m_path);
        QVERIFY(!window.file.isModified());
        QCOMPARE(window.file.name(), "Kühlschrank.elab");
        window.bench.history().undo();
        QVERIFY(window.file.isModified());
        window.bench.history().redo();
        QVERIFY(!window.file.isModified());

        Window other;
        other.file.open(m_path);
        QCOMPARE(other.warmth(), 25.0);
        QCOMPARE(recentFiles(), QStringList{m_path});
        other.bench.reset(shippedScene("still").scene);
        QVERIFY(other.file.path().isEmpty());
    }

    void failuresLoseNothing()
    {
        const QByteArray before = readFile(m_path, 1'000'000);
        {
            Window window;
            window.file.open(m_path);
            window.warmTo(25.0);
            window.file.autosave();
            window.warmTo(26.0);
            const QSignalSpy warnings(&window.file, &DocumentFile::autosaveFailed);
            QString onFullDisk;
            {
                const FullDisk full;
                onFullDisk = refusal([&] { window.file.save({window.bench.committed()}); });
                window.file.autosave();
                window.file.autosave();
            }
            VERIFY_CONTAINS(onFullDisk, "cannot be written");
            QCOMPARE(warnings.size(), 1);
            VERIFY_CONTAINS(refusal([&] { window.saveAs(m_home.path("missing/a.elab")); }), "cannot be written");
            VERIFY_CONTAINS(refusal([&] { window.file.open(m_home.path("missing.elab")); }), "no such file");
            QVERIFY(window.file.isModified());
            QCOMPARE(window.file.path(), m_path);
            QCOMPARE(readFile(m_path, 1'000'000), before);
            QCOMPARE(QFileInfo(m_path).dir().entryList(QDir::Files).size(), 1);
        }
        QCOMPARE(leftovers().size(), 1);
        Window next;
        next.file.recover(leftovers().front());
        QCOMPARE(next.warmth(), 26.0);
    }

    void autosaveGoesOnlyWhenTheWorkIsSafeOrGivenUp()
    {
        {
            std::array<Window, 3> windows;
            for (Window& window : windows) {
                window.file.open("still");
                window.warmTo(25.0);
                window.file.autosave();
            }
            QVERIFY(leftovers().empty());
            windows[0].saveAs(m_path);
            windows[1].file.discard();
        }
        QCOMPARE(leftovers().size(), 1);
        const Leftover work = leftovers().front();
        QCOMPARE(work.title, "Still");
        {
            Window first;
            Window second;
            first.file.recover(work);
            VERIFY_CONTAINS(refusal([&] { second.file.recover(work); }), "Another window");
            QVERIFY(leftovers().empty() && QFile::exists(work.file));
        }
        QCOMPARE(leftovers().size(), 1);

        writeFile(work.file, "{");
        Window window;
        VERIFY_CONTAINS(refusal([&] { window.file.recover(leftovers().front()); }), "cut off");
        QCOMPARE(leftovers().size(), 1);
    }

    void workOutlivesAKill()
    {
        std::array<QProcess, 2> programs;
        for (QProcess& program : programs) {
            program.start(QCoreApplication::applicationFilePath(),
                          {"--edit", &program == programs.data() ? m_path : "still"});
            QVERIFY(program.waitForReadyRead(60'000));
        }
        QVERIFY(leftovers().empty());
        for (QProcess& program : programs) {
            program.kill();
            QVERIFY(program.waitForFinished());
            QCOMPARE(leftovers().size(), 1);
            Window window;
            window.file.recover(leftovers().front());
            QVERIFY(window.file.isModified());
            QCOMPARE(window.warmth(), 31.0);
            QCOMPARE(window.file.path(), &program == programs.data() ? m_path : "");
            window.saveAs(m_path);
        }
        QVERIFY(leftovers().empty());
    }

private:
    OwnHome m_home;
    QString m_path = m_home.path("Schüler/Größe 9b/Kühlschrank.elab");
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == "--edit") {
        return editUntilKilled(QCoreApplication::arguments().value(2));
    }
    TestStorage test;
    return QTest::qExec(&test, argc, argv);
}

#include "test_storage.moc"
