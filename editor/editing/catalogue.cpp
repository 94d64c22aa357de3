#include "editor/editing/catalogue.h"

#include "editor/document.h"
#include "editor/editing/copies.h"
#include "editor/editing/naming.h"
#include "editor/editing/shapes.h"
#include "editor/elab/elab.h"
#include "editor/messages.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QStandardPaths>

namespace enthalpia::editor {
namespace {

constexpr QLatin1StringView ownPrefix("own-");

QDir ownFolder(const std::string& model)
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/apparatus/" +
            QString::fromStdString(model)};
}

QString ownPath(const ModelKind& model, const Offer& offer)
{
    return ownFolder(model.key).filePath(offer.key.mid(ownPrefix.size()) + ".elab");
}

/// What is readable and safe of the name, and a digest that tells names apart which differ in the rest.
QString fileNameFor(const QString& name)
{
    const QString readable = name.left(40).replace(QRegularExpression(R"([^\p{L}\p{N}]+)"), "-");
    return readable + '-' + QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha1).toHex().left(8) + ".elab";
}

Scene readOwn(const ModelKind& model, const QString& path)
{
    return inFile(path, [&] { return fromElab(readFile(path, largestFile), {&model, 1}).scene; });
}

std::vector<Offer> ownOffers(const ModelKind& model)
{
    std::vector<Offer> offers;
    for (const QFileInfo& file : ownFolder(model.key).entryInfoList({"*.elab"}, QDir::Files, QDir::Name)) {
        Offer offer{Offer::Sort::OwnApparatus, ownPrefix + file.completeBaseName(), file.completeBaseName(),
                    QCoreApplication::translate("Editing", "Apparatus saved on this computer."), Shelf::Apparatus};
        try {
            if (const QString name = toQString(readOwn(model, file.filePath()).title); !name.isEmpty()) {
                offer.label = name;
            }
        } catch (const FileError& error) {
            offer.help = errorText(error); // It stays on offer, so that it can be removed.
        }
        offers.push_back(std::move(offer));
    }
    return offers;
}

template <typename Described>
Offer offerOf(Offer::Sort sort, const Described& described, Shelf shelf, Item options)
{
    return {sort,
            QString::fromStdString(described.key),
            toQString(described.label),
            toQString(described.help),
            shelf,
            std::move(options)};
}

void addParts(std::vector<Offer>& offers, const Registry& registry, Shelf shelf)
{
    for (const ItemKind& kind : registry.kinds) {
        if (kind.shelf != shelf || kind.single) {
            continue;
        }
        offers.push_back(offerOf(Offer::Sort::Part, kind, shelf, {&kind, kind.key}));
        for (const Preset& preset : registry.presets) {
            if (preset.kind == kind.key) {
                offers.push_back(offerOf(Offer::Sort::Part, preset, shelf,
                                         {.kind = &kind, .id = preset.key, .values = preset.values}));
            }
        }
    }
}

/// Puts the items that are in no group into a new one, which comes first.
void wrapInGroup(std::vector<Item>& items, const ModelKind& model, const std::string& id, LocalText label)
{
    const Item group{model.registry.findKind("group"), FreeIds(Scene{.items = items}).take(id), std::move(label)};
    for (Item& item : items) {
        item.parent = item.parent.empty() ? group.id : item.parent;
    }
    items.insert(items.begin(), group);
}

std::string placeOwn(Scene& scene, const ModelKind& model, const Offer& offer, Vec2 place)
{
    Scene own = readOwn(model, ownPath(model, offer));
    std::erase_if(own.items, [](const Item& item) { return item.kind->single; });
    const auto isOutermost = [](const Item& item) { return item.parent.empty(); };
    auto group = std::ranges::find_if(own.items, isOutermost);
    if (std::ranges::count_if(own.items, isOutermost) != 1 || group->kind->key != "group") {
        wrapInGroup(own.items, model, "apparatus", {});
        group = own.items.begin();
    }
    group->label = own.title;
    const Bounds bounds = Layout(own).boundsOf({group->id}).value_or(Bounds{});
    return insertCopies(scene, std::move(own.items), place - Vec2{bounds.centre().x, bounds.low.y}).front();
}

} // namespace

std::vector<Offer> offersOf(const ModelKind& model)
{
    std::vector<Offer> offers;
    for (const Apparatus& apparatus : model.apparatus) {
        const ItemKind& kind = apparatus.description;
        offers.push_back(offerOf(Offer::Sort::Apparatus, kind, Shelf::Apparatus,
                                 {kind.properties.empty() ? nullptr : &kind, kind.key}));
    }
    std::ranges::move(ownOffers(model), std::back_inserter(offers));
    using enum Shelf;
    for (const Shelf shelf : {Apparatus, Walls, Fluids, Pipes, Devices, Instruments, Labels}) {
        addParts(offers, model.registry, shelf);
    }
    for (const ItemKind& action : model.registry.actions) {
        offers.push_back(offerOf(Offer::Sort::Action, action, None, {&action, action.key}));
    }
    return offers;
}

std::string placeApparatus(Scene& scene, const ModelKind& model, const Offer& offer, Vec2 place)
{
    if (offer.sort == Offer::Sort::OwnApparatus) {
        return placeOwn(scene, model, offer, place);
    }
    const std::string key = offer.key.toStdString();
    const auto found =
        std::ranges::find(model.apparatus, key, [](const Apparatus& each) { return each.description.key; });
    if (found == model.apparatus.end()) {
        throw InputError(SIM_TEXT("Editing", "There is no apparatus \"%1\" for this scene."), {key});
    }
    Item choices{.kind = &found->description, .id = key, .values = offer.options.values};
    for (const auto& [chosen, value] : choices.values) {
        checkValue(scene, choices, chosen, value);
    }
    choices.values["position"] = place;
    std::vector<Item> parts = found->build(choices, scene);
    LocalText label{{"en", found->description.label.source}};
    label.emplace(QLocale::languageToCode(QLocale().language()).toStdString(), offer.label.toStdString());
    wrapInGroup(parts, model, key + "-group", std::move(label));
    return insertCopies(scene, std::move(parts), place).front();
}

void saveOwnApparatus(const Scene& scene, const std::vector<std::string>& ids, const QString& name)
{
    const QDir folder = ownFolder(scene.model);
    const QString path = folder.filePath(fileNameFor(name.trimmed()));
    Scene own{.model = scene.model, .title = {{"en", name.trimmed().toStdString()}}};
    inFile(path, [&] {
        if (name.trimmed().isEmpty() || QFile::exists(path)) {
            throw InputError(SIM_TEXT("Editing", "The apparatus needs a name that no other has."), {});
        }
        if (insertCopies(own, copiesOf(scene, ids), {}).empty()) {
            throw InputError(SIM_TEXT("Editing", "There is nothing here that can be saved as apparatus."), {});
        }
    });
    folder.mkpath(".");
    writeDocument({std::move(own)}, path);
}

void removeOwnApparatus(const ModelKind& model, const Offer& offer)
{
    QFile file(ownPath(model, offer));
    if (!file.remove()) {
        throw FileError({SIM_TEXT("Editing", "The file cannot be removed: %1."), {file.errorString().toStdString()}},
                        file.fileName());
    }
}

Scene newScene(const ModelKind& model, const Start& start)
{
    Scene scene{.model = model.key};
    addSingleItems(scene, model.registry);
    for (const Edit& edit : start.edits) {
        if (edit.key == "kind") {
            scene.items.push_back({model.registry.findKind(std::get<std::string>(edit.value)), edit.item});
        } else {
            scene.apply(edit);
        }
    }
    return scene;
}

} // namespace enthalpia::editor
