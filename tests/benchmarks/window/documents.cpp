#include "tests/benchmarks/window/documents.h"

#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/editing.h"

namespace enthalpia::benchmarks {
namespace {

editor::Document documentNamed(const QString& name)
{
    if (name.startsWith(u"editing-")) {
        return {crowdedScene(name.section(u'-', 1).toInt())};
    }
    const auto benchmark = std::ranges::find(all(), name.toStdString(), &Benchmark::name);
    return benchmark == all().end() ? editor::openDocument(name) : benchmark->open();
}

} // namespace

QStringList largeScenes()
{
    return {"dam-break-128k", "tank-cooling-200k", "pipe-100m", "walls-2000",
            "small-bench",    "room-heated-30k",   "gas-1m",    "cylinder-mac-fine"};
}

editor::Document benchedDocument(const QString& name, const QStringList& assignments)
{
    editor::Document document = documentNamed(name);
    for (const QString& assignment : assignments) {
        document.scene.apply(parseEdit(document.scene, assignment.toStdString()));
        document.moment.reset();
    }
    return document;
}

} // namespace enthalpia::benchmarks
