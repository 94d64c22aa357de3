#include "editor/panels/outline_model.h"

#include "editor/editing/operations.h"
#include "editor/messages.h"
#include "editor/panels/names.h"

#include <QMimeData>

#include <set>

namespace enthalpia::editor {
namespace {

constexpr auto idsType = "application/x-enthalpia-ids";

/// A part whose group moves too stays in it, and a group goes with its last part.
void moveIntoGroup(Scene& scene, const std::set<std::string>& ids, const std::string& group)
{
    std::set<std::string> left;
    for (Item& item : scene.items) {
        if (ids.contains(item.id) && !ids.contains(item.parent)) {
            left.insert(std::exchange(item.parent, group));
        }
    }
    for (const Item& item : scene.items) {
        left.erase(item.parent);
    }
    left.erase(std::string());
    checkScene(scene);
    deleteItems(scene, {left.begin(), left.end()});
}

} // namespace

OutlineModel::OutlineModel(Workbench& bench) : m_bench(&bench)
{
    adopt(bench.shared());
    connect(&bench, &Workbench::changed, this, &OutlineModel::follow);
}

void OutlineModel::follow()
{
    if (&m_bench->scene() != &m_bench->committed() || m_bench->shared() == m_scene) {
        return;
    }
    const std::shared_ptr<const Scene> before = m_scene;
    const std::vector<Item>& items = m_bench->scene().items;
    const auto standsAlike = [](const Item& a, const Item& b) {
        return a.id == b.id && a.parent == b.parent && a.kind == b.kind;
    };
    if (!std::ranges::equal(before->items, items, standsAlike)) {
        beginResetModel();
        adopt(m_bench->shared());
        endResetModel();
        return;
    }
    adopt(m_bench->shared());
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (m_nodes[i].row >= 0 &&
            (items[i].label != before->items[i].label || items[i].locked != before->items[i].locked)) {
            emit dataChanged(indexOfNode(i), indexOfNode(i).siblingAtColumn(LockColumn));
        }
    }
}

void OutlineModel::adopt(std::shared_ptr<const Scene> scene)
{
    m_scene = std::move(scene);
    const std::vector<Item>& items = m_scene->items;
    m_nodes.assign(items.size() + 1, {});
    m_places.clear();
    for (std::size_t i = 0; i < items.size(); ++i) {
        m_places[items[i].id] = i;
    }
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (!items[i].kind->single || !items[i].kind->properties.empty()) {
            m_nodes[i].parent = items[i].parent.empty() ? root() : m_places.at(items[i].parent);
            std::vector<std::size_t>& siblings = m_nodes[m_nodes[i].parent].children;
            m_nodes[i].row = static_cast<int>(siblings.size());
            siblings.push_back(i);
        }
    }
}

const Item* OutlineModel::itemAt(const QModelIndex& index) const
{
    return index.isValid() ? &m_scene->items[index.internalId()] : nullptr;
}

QModelIndex OutlineModel::indexOf(std::string_view id) const
{
    const auto place = m_places.find(id);
    return place == m_places.end() ? QModelIndex() : indexOfNode(place->second);
}

QModelIndex OutlineModel::indexOfNode(std::size_t node) const
{
    return m_nodes[node].row < 0 ? QModelIndex() : createIndex(m_nodes[node].row, NameColumn, node);
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, m_nodes[nodeAt(parent)].children[row])
                                         : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& index) const
{
    return index.isValid() ? indexOfNode(m_nodes[index.internalId()].parent) : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(m_nodes[nodeAt(parent)].children.size());
}

bool OutlineModel::isLocked(std::size_t node) const
{
    while (node != root() && !m_scene->items[node].locked) {
        node = m_nodes[node].parent;
    }
    return node != root();
}

QIcon OutlineModel::lockIcon(std::size_t node) const
{
    const Item& item = m_scene->items[node];
    if (item.locked) {
        return m_locked;
    }
    return item.kind->single || isLocked(node) ? QIcon() : m_unlocked;
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    const Item* item = itemAt(index);
    if (item == nullptr) {
        return {};
    }
    if (index.column() == LockColumn) {
        if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) {
            return item->locked ? tr("Unlock") : tr("Lock");
        }
        return role == Qt::DecorationRole ? lockIcon(index.internalId()) : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return displayName(*item);
    case Qt::ToolTipRole:
        return plainTip(displayName(*item) + u'\n' + toQString(item->kind->help));
    case Qt::DecorationRole:
        if (!m_icons.contains(item->kind)) {
            m_icons[item->kind] = partIcon(*item->kind);
        }
        return m_icons[item->kind];
    default:
        return {};
    }
}

bool OutlineModel::attempt(const QString& text, const std::function<void(Scene&)>& work)
{
    try {
        m_bench->edit(text, std::cref(work));
        return true;
    } catch (const InputError& error) {
        emit refused(toQString(error.problem().message));
        return false;
    }
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index)) {
        return false;
    }
    return attempt(tr("Rename"), [&](Scene& scene) {
        LocalText& label = scene.items[index.internalId()].label;
        label = reworded(label, value.toString());
    });
}

void OutlineModel::toggleLock(const QModelIndex& index)
{
    if (index.isValid() && !lockIcon(index.internalId()).isNull()) {
        const Item item = *itemAt(index);
        attempt(item.locked ? tr("Unlock") : tr("Lock"),
                [&](Scene& scene) { lockItems(scene, {item.id}, !item.locked); });
    }
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const
{
    const Item* item = itemAt(index);
    if (item == nullptr) {
        return Qt::ItemIsDropEnabled;
    }
    const bool free = !isLocked(index.internalId());
    Qt::ItemFlags able = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    able.setFlag(Qt::ItemIsEditable, free && index.column() == NameColumn);
    able.setFlag(Qt::ItemIsDragEnabled, free && !item->kind->single);
    able.setFlag(Qt::ItemIsDropEnabled, free && !m_nodes[index.internalId()].children.empty());
    return able;
}

QStringList OutlineModel::mimeTypes() const
{
    return {idsType};
}

QMimeData* OutlineModel::mimeData(const QModelIndexList& indexes) const
{
    QByteArrayList ids;
    for (const QModelIndex& index : indexes) {
        if (flags(index).testFlag(Qt::ItemIsDragEnabled)) {
            ids << QByteArray::fromStdString(itemAt(index)->id);
        }
    }
    auto* data = new QMimeData;
    data->setData(idsType, ids.join('\n'));
    return data;
}

bool OutlineModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                const QModelIndex& parent)
{
    if (!flags(parent).testFlag(Qt::ItemIsDropEnabled)) {
        return false;
    }
    std::set<std::string> ids;
    for (const QByteArray& id : data->data(idsType).split('\n')) {
        ids.insert(id.toStdString());
    }
    const std::string group = parent.isValid() ? itemAt(parent)->id : std::string();
    return attempt(group.empty() ? tr("Take out of the group") : tr("Put into the group"),
                   [&](Scene& scene) { moveIntoGroup(scene, ids, group); });
}

} // namespace enthalpia::editor
