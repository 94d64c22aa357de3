#include "editor/document.h"

#include "editor/elab/elab.h"

#include <QDir>
#include <QFileInfo>

namespace enthalpia::editor {

Document readDocument(const QString& path)
{
    return inFile(path, [&] { return fromElab(readFile(path, largestFile)); });
}

void writeDocument(const Document& document, const QString& path)
{
    const QByteArray bytes = toElab(document);
    if (bytes.size() > largestFile) {
        throw FileError({SIM_TEXT("Files", "The file would be larger than the limit of %1 MB."), {largestFile / 1e6}},
                        path);
    }
    writeFile(path, bytes);
}

QStringList shippedScenes()
{
    QStringList names;
    for (const QFileInfo& file : QDir(":/scenes").entryInfoList(QDir::Files, QDir::Name)) {
        names.append(file.completeBaseName());
    }
    return names;
}

Document shippedScene(const QString& name, const std::vector<std::string>& assignments)
{
    if (!shippedScenes().contains(name)) {
        throw InputError(SIM_TEXT("Files", "There is no such file or shipped scene. The shipped scenes are: %1."),
                         {shippedScenes().join(", ").toStdString()});
    }
    Document document = readDocument(":/scenes/" + name + ".elab");
    for (const std::string& assignment : assignments) {
        document.scene.apply(parseEdit(document.scene, assignment));
    }
    return document;
}

Document openDocument(const QString& pathOrName)
{
    const QFileInfo file(pathOrName);
    const bool shipped = !file.exists() || (file.isDir() && shippedScenes().contains(pathOrName));
    return inFile(pathOrName, [&] { return shipped ? shippedScene(pathOrName) : readDocument(pathOrName); });
}

std::unique_ptr<Model> createModel(const Document& document, std::span<const ModelKind> models)
{
    std::unique_ptr<Model> model = modelKind(document.scene.model, models).create(document.scene);
    if (document.moment) {
        Archive::Cursors cursors;
        model->archive(Archive::restoring(document.moment->state, cursors));
        for (const auto& [name, numbers] : document.moment->state) {
            if (cursors[name] != numbers.size()) {
                throw InputError(SIM_TEXT("State", "The saved run does not fit the scene: see its field \"%1\"."),
                                 {name});
            }
        }
    }
    return model;
}

} // namespace enthalpia::editor
