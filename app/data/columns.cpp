#include "app/data/columns.h"

#include "editor/editing/naming.h"
#include "editor/messages.h"
#include "editor/panels/names.h"

#include <QCoreApplication>

namespace enthalpia::app {

QString Column::name() const
{
    return item + ": " + editor::toQString(kind->label);
}

QString Column::heading() const
{
    return withUnit(editor::toQString(kind->label) + " (" + item + ')', unit().symbol);
}

Column columnOf(const Scene& scene, const std::string& channel)
{
    const Item& item = scene.item(editor::idIn(channel));
    return {channel, item.kind->findChannel(channel.substr(item.id.size() + 1)),
            editor::displayName(item).simplified()};
}

std::vector<Column> allColumns(const Scene& scene)
{
    std::vector<Column> columns;
    for (const Item& item : scene.items) {
        for (const ChannelKind& kind : item.kind->channels) {
            columns.push_back({Channel{item.id, &kind}.name(), &kind, editor::displayName(item).simplified()});
        }
    }
    return columns;
}

QString withUnit(const QString& name, const QString& symbol)
{
    return symbol.isEmpty() ? name : QCoreApplication::translate("Chart", "%1 in %2").arg(name, symbol);
}

RowLayout::RowLayout(const Scene& scene)
{
    for (const Channel& channel : channelsOf(scene)) {
        m_places.emplace(channel.name(), m_places.size());
    }
}

std::optional<std::size_t> RowLayout::placeOf(const std::string& channel) const
{
    const auto found = m_places.find(channel);
    return found == m_places.end() ? std::nullopt : std::optional(found->second);
}

} // namespace enthalpia::app
