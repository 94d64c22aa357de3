#pragma once

#include "app/render/readings.h"
#include "simcore/model/model.h"

/// Channels as charts and tables name and find them.
namespace enthalpia::app {

struct Column {
    std::string channel; ///< "id.key"
    const ChannelKind* kind = nullptr;
    QString item; ///< The user's own words.

    friend bool operator==(const Column&, const Column&) = default;

    DisplayUnit unit() const { return displayUnit(kind->quantity); }

    QString name() const; ///< "Pot: Temperature"

    /// "Temperature (Pot) in °C". It never begins with the user's words, so no spreadsheet takes it for a formula.
    QString heading() const;
};

/// The scene must have the channel.
Column columnOf(const Scene& scene, const std::string& channel);
std::vector<Column> allColumns(const Scene& scene);

/// "Time in s", or the name alone without a unit.
QString withUnit(const QString& name, const QString& symbol);

/// Finds channels in the rows of a run, whose scene may lack some.
class RowLayout {
public:
    RowLayout() = default;
    explicit RowLayout(const Scene& scene);

    std::size_t width() const { return m_places.size(); }
    std::optional<std::size_t> placeOf(const std::string& channel) const;

    static double pick(std::span<const double> row, std::optional<std::size_t> place)
    {
        return place ? row[*place] : NAN;
    }

private:
    std::map<std::string, std::size_t> m_places;
};

} // namespace enthalpia::app
