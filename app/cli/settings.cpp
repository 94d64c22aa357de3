#include "app/cli/settings.h"

#include "simcore/scene/typed.h"

#include <QRegularExpression>

namespace enthalpia::cli {
namespace {

InputError tooManyRuns()
{
    return {SIM_TEXT("CommandLine", "A sweep may have %1 runs at most."), {double{Settings::mostRuns}}};
}

/// A comma between two digits is a decimal mark, unless the text cannot be one number.
QStringList listedValues(const QString& typed, const Property& property)
{
    static const QRegularExpression oneNumber(R"(^[^,.]*\d,\d[^,.]*$)");
    static const QRegularExpression roundPair(R"(^-?[1-9]\d+,[1-9]\d*0$)");
    const bool isNumber = property.type == PropertyType::Number;
    if (isNumber && roundPair.match(typed).hasMatch()) {
        throw InputError(SIM_TEXT("CommandLine", "\"%1\" could be one value or two. Write one with a decimal point, "
                                                 "or put a semicolon between two."),
                         {typed.toStdString()});
    }
    const bool hasDecimalCommas =
        typed.contains(';') || typed.contains(':') || (isNumber && oneNumber.match(typed).hasMatch());
    const QStringList values = typed.split(hasDecimalCommas ? ';' : ',', Qt::SkipEmptyParts);
    return values.empty() ? QStringList{typed} : values;
}

/// One value, or those of "FROM:STEP:TO".
std::vector<Value> valuesOf(const QString& typed, const Property& property)
{
    const QStringList range = typed.split(':');
    if (range.size() != 3 || property.type != PropertyType::Number) {
        return {parseValue(property, trimmed(typed.toStdString()))};
    }
    const bool isTemperature = property.quantity == Quantity::Temperature;
    const double from = parseQuantity(range[0].toStdString(), property.quantity);
    const double step =
        parseQuantity(range[1].toStdString(), isTemperature ? Quantity::TemperatureDifference : property.quantity);
    const double steps = std::floor((parseQuantity(range[2].toStdString(), property.quantity) - from) / step + 1e-9);
    if (!std::isfinite(steps) || steps < 0.0) {
        throw InputError(
            SIM_TEXT("CommandLine", "In FROM:STEP:TO, the step must lead from the first value to the last."), {});
    }
    if (steps >= Settings::mostRuns) {
        throw tooManyRuns();
    }
    std::vector<Value> values;
    for (int i = 0; i <= static_cast<int>(steps); ++i) {
        values.emplace_back(withoutRoundingNoise(from + i * step));
    }
    return values;
}

std::vector<Edit> editsIn(const Scene& scene, const QString& assignment)
{
    const QString name = assignment.section('=', 0, 0);
    const Item* item = scene.find(name.section('.', 0, 0).trimmed().toStdString());
    const Property* property = item ? item->kind->findProperty(name.section('.', 1).trimmed().toStdString()) : nullptr;
    const auto sweepable = {PropertyType::Number, PropertyType::Flag, PropertyType::Choice, PropertyType::Reference};
    if (!property || name == assignment || std::ranges::count(sweepable, property->type) == 0) {
        return {parseEdit(scene, assignment.toStdString())};
    }
    std::vector<Edit> edits;
    atPlace(item->id, property->key, [&] {
        for (const QString& typed : listedValues(assignment.section('=', 1).trimmed(), *property)) {
            for (const Value& value : valuesOf(typed, *property)) {
                checkValue(scene, *item, property->key, value);
                edits.push_back({item->id, property->key, value});
            }
        }
    });
    return edits;
}

} // namespace

Settings::Settings(const Scene& scene, const QStringList& assignments)
{
    for (const QString& assignment : assignments) {
        std::vector<Edit> edits = editsIn(scene, assignment);
        std::erase_if(m_values, [&](const std::vector<Edit>& earlier) {
            return earlier.front().item == edits.front().item && earlier.front().key == edits.front().key;
        });
        m_values.push_back(std::move(edits));
    }
    for (const std::vector<Edit>& values : m_values) {
        m_runCount *= values.size();
        if (m_runCount > mostRuns) {
            throw tooManyRuns();
        }
    }
}

std::vector<Edit> Settings::editsOf(std::size_t run) const
{
    std::vector<Edit> edits(m_values.size());
    for (std::size_t i = m_values.size(); i-- > 0;) {
        edits[i] = m_values[i][run % m_values[i].size()];
        run /= m_values[i].size();
    }
    return edits;
}

std::vector<Edit> Settings::sweptOf(std::size_t run) const
{
    const std::vector<Edit> all = editsOf(run);
    std::vector<Edit> swept;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (m_values[i].size() > 1) {
            swept.push_back(all[i]);
        }
    }
    return swept;
}

} // namespace enthalpia::cli
