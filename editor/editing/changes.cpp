#include "editor/editing/changes.h"

#include "editor/editing/shapes.h"

namespace enthalpia::editor {
namespace {

double toMillionths(double number)
{
    return std::round(number * 1e6) / 1e6 + 0.0; // The sum turns -0 into 0.
}

Vec2 toMillionths(Vec2 point)
{
    return {toMillionths(point.x), toMillionths(point.y)};
}

} // namespace

Value rounded(Value value)
{
    if (auto* point = std::get_if<Vec2>(&value)) {
        *point = toMillionths(*point);
    } else if (auto* points = std::get_if<std::vector<Vec2>>(&value)) {
        for (Vec2& each : *points) {
            each = toMillionths(each);
        }
    }
    return value;
}

void Changes::set(const Item& item, std::string_view key, Value value)
{
    const Property& property = item.property(key);
    if (auto* number = std::get_if<double>(&value)) {
        *number = std::clamp(toMillionths(*number), property.least, property.most);
    }
    m_changes.push_back({&item, &property, rounded(std::move(value))});
}

void Changes::seat(const Item& rider, const Path& before, const Path& after,
                   const std::function<double(double)>& distanceOf)
{
    if (after.length() == 0.0) {
        return;
    }
    const auto shareOf = [&](std::string_view key) {
        return toMillionths(distanceOf(rider.number(key) * before.length()) / after.length());
    };
    const Shape shape = shapeOf(*rider.kind);
    if (shape == Shape::InPipe) {
        set(rider, "at", shareOf("at"));
    } else if (shape == Shape::AlongPipe && shareOf("from") < shareOf("to")) {
        set(rider, "from", shareOf("from"));
        set(rider, "to", shareOf("to"));
    } else if (shape == Shape::Spot) {
        const Vec2 position = rider.point("position");
        const double distance = before.distanceClosestTo(position);
        set(rider, "position", position + after.pointAt(distanceOf(distance)) - before.pointAt(distance));
    }
}

void Changes::slide(const Item& rider, const Path& pipe, const std::function<Vec2(Vec2)>& map)
{
    seat(rider, pipe, pipe, [&](double distance) {
        const Vec2 place = pipe.pointAt(distance);
        return map(place) == place ? distance : pipe.distanceClosestTo(map(place));
    });
}

void Changes::applyTo(Scene& scene)
{
    for (const Change& change : m_changes) {
        checkValue(scene, *change.item, change.property->key, change.value);
    }
    for (Change& change : m_changes) {
        if (change.item->value(change.property->key) != change.value) {
            writable(scene, *change.item).set(change.property->key, std::move(change.value));
        }
    }
    m_changes.clear();
}

} // namespace enthalpia::editor
