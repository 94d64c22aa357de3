#include "tests/benchmarks/window/large_scenes.h"

#include "tests/benchmarks/editing.h"

namespace enthalpia::benchmarks {
namespace {

using editor::Document;
using editor::shippedScene;

/// The pump's loop, folded into runs of 2.5 m.
Document foldedPipe(int metres)
{
    Document document = shippedScene("pump-loop", {"world.width=3", "world.height=2.2", "pump.head=5"});
    std::vector<Vec2> points{{0.12, 0.08}};
    const int runs = metres * 2 / 5;
    for (int run = 0; run < runs; ++run) {
        const double x = run % 2 == 0 ? 2.8 : 0.3;
        points.push_back({x, points.back().y});
        points.push_back(run + 1 < runs ? Vec2{x, points.back().y + 2.0 / runs} : Vec2{0.12, points.back().y});
    }
    points.push_back(points.front());
    document.scene.apply({"loop", "points", points});
    return document;
}

/// The dam break runs into a field of short walls.
Document pegs(int count)
{
    Document document = shippedScene("dam-break");
    const ItemKind* wall = modelKind(document.scene.model).registry.findKind("wall");
    const int columns = qRound(std::sqrt(count * 1.25));
    const double pitch = 2.8 / columns;
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        const Vec2 start = Vec2{1.8, 0.05} + Vec2{i % columns + 0.5 * (row % 2), 1.0 * row} * pitch;
        const std::vector points{start, start + Vec2{0.4, 0.2} * pitch};
        document.scene.items.push_back({wall, "peg" + std::to_string(i), {}, {}, {{"points", points}}});
    }
    return document;
}

Document smallBench()
{
    Document document = shippedScene("dam-break");
    std::erase_if(document.scene.items,
                  [](const Item& item) { return item.kind->key == "control" || item.kind->key == "readout"; });
    document.scene.apply({"tank", "points", std::vector<Vec2>{{0.0, 0.2}, {0.0, 0.0}, {0.3, 0.0}, {0.3, 0.2}}});
    for (const char* assignment : {"tank.thickness=0.002", "column.width=0.1", "column.height=0.12", "world.width=0.3",
                                   "world.height=0.2", "world.particleSize=0.002"}) {
        document.scene.apply(parseEdit(document.scene, assignment));
    }
    return document;
}

const std::vector<std::pair<QString, Document (*)()>>& largeSceneMakers()
{
    static const std::vector<std::pair<QString, Document (*)()>> makers{
        {"particles-20k", [] { return shippedScene("dam-break", {"world.particleSize=0.01265"}); }},
        {"particles-200k", [] { return shippedScene("dam-break", {"world.particleSize=0.004"}); }},
        {"pipe-10m", [] { return foldedPipe(10); }},
        {"pipe-100m", [] { return foldedPipe(100); }},
        {"walls-200", [] { return pegs(200); }},
        {"walls-2000", [] { return pegs(2000); }},
        {"bench-30cm", smallBench},
        {"molecules-100k", [] { return shippedScene("two-chambers", {"gas.count=100000"}); }},
        {"molecules-1m", [] { return shippedScene("two-chambers", {"gas.count=1000000"}); }},
        {"tunnel-fine", [] { return shippedScene("cylinder", {"world.cells=246"}); }},
        {"items-500", [] { return Document{crowdedScene(500)}; }},
        {"items-5000", [] { return Document{crowdedScene(5000)}; }}};
    return makers;
}

} // namespace

QStringList largeScenes()
{
    QStringList names;
    for (const auto& [name, make] : largeSceneMakers()) {
        names << name;
    }
    return names;
}

Document benchedDocument(const QString& name, const QStringList& assignments)
{
    const qsizetype index = largeScenes().indexOf(name);
    Document document = index < 0 ? editor::openDocument(name) : largeSceneMakers().at(index).second();
    for (const QString& assignment : assignments) {
        document.scene.apply(parseEdit(document.scene, assignment.toStdString()));
        document.moment.reset();
    }
    return document;
}

} // namespace enthalpia::benchmarks
