#include "tests/benchmarks/editing.h"

#include "editor/document.h"
#include "editor/editing/catalogue.h"
#include "editor/editing/operations.h"
#include "editor/editing/workbench.h"
#include "tests/benchmarks/benchmarks.h"

#include <QTemporaryDir>

namespace enthalpia::benchmarks {

using namespace editor;

Scene crowdedScene(std::size_t items)
{
    using Points = std::vector<Vec2>;
    const ModelKind& lab = modelKind("lab");
    Scene scene = newScene(lab, {});
    scene.apply({"world", "width", 5.5});
    scene.apply({"world", "height", 0.5 + 0.0008 * static_cast<double>(items)});
    for (int number = 0; scene.items.size() < items; ++number) {
        const int row = number / 25;
        const auto at = [&](double x, double y) { return Vec2{(number % 25 + x) / 5.0, (row + y) / 5.0}; };
        const auto id = [&](const char* stem) { return stem + std::to_string(number); };
        const auto add = [&](const char* kind, const char* stem, Values values) {
            scene.items.push_back({lab.registry.findKind(kind), id(stem), {}, id("group"), std::move(values)});
        };
        scene.items.push_back({lab.registry.findKind("group"), id("group")});
        add("vessel", "cup", {{"points", Points{at(0.1, 0.5), at(0.1, 0.1), at(0.4, 0.1), at(0.4, 0.5)}}});
        add("thermometer", "probe", {{"position", at(0.2, 0.2)}});
        add("wall", "shelf", {{"points", Points{at(0.0, 0.0), at(0.9, 0.0)}}});
        add("block", "block", {{"position", at(0.1, 0.7)}, {"width", 0.02}, {"height", 0.02}});
        add("pipe", "upper", {{"points", Points{at(0.5, 0.1), at(0.5, 0.8), at(0.8, 0.8)}}});
        add("pipe", "lower", {{"points", Points{at(0.8, 0.8), at(0.8, 0.1), at(0.5, 0.1)}}});
        add("compressor", "compressor", {{"pipe", id("upper")}});
        add("thermostat", "thermostat", {{"position", at(0.6, 0.5)}, {"switches", Ids{id("compressor")}}});
        add("note", "note", {{"position", at(0.3, 0.9)}, {"target", at(0.3, 0.3)}});
    }
    scene.items.resize(items);
    return scene;
}

std::vector<Profile::Stage> measureEditing(int items)
{
    std::vector<Profile::Stage> stages;
    const auto time = [&](const char* name, const auto& work) {
        const double start = cpuClock();
        work();
        stages.push_back({name, cpuClock() - start});
    };
    const QTemporaryDir folder;
    const QString path = folder.filePath("crowded.elab");
    Workbench bench;
    const auto moved = [&](const Ids& ids) {
        Scene scene = bench.committed();
        transformItems(scene, ids, {.shift = {0.01, 0.01}});
        return scene;
    };
    const Document crowded{crowdedScene(items)};
    QByteArray copy;

    time("save", [&] { writeDocument(crowded, path); });
    time("open", [&] { bench.reset(readDocument(path).scene); });
    time("select all", [&] {
        Ids all;
        std::ranges::transform(bench.scene().items, std::back_inserter(all), &Item::id);
        bench.select(std::move(all));
    });
    time("drag one group", [&] { bench.preview(moved({"group0"})); });
    time("drag all", [&] { bench.preview(moved(bench.selection())); });
    time("move all", [&] { bench.commit({}, moved(bench.selection())); });
    time("undo", [&] { bench.history().undo(); });
    time("copy all", [&] { copy = copyItems(bench.scene(), bench.selection()); });
    time("paste", [&] { bench.edit({}, [&](Scene& scene) { pasteItems(scene, bench.model(), copy, {0.1, 0.1}); }); });
    time("delete", [&] { bench.edit({}, [&](Scene& scene) { deleteItems(scene, bench.selection()); }); });
    return stages;
}

} // namespace enthalpia::benchmarks
