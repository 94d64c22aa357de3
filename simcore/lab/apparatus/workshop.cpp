#include "simcore/lab/apparatus/workshop.h"

#include "simcore/lab/parts/kinds.h"

namespace enthalpia::lab {

Workshop::Workshop(const Item& choices, const Scene& scene)
    : m_choices(&choices), m_scene(&scene), m_setting(settingOf(scene))
{
}

double Workshop::vesselSize() const
{
    const double headroom = std::min(m_setting.size.y, m_setting.size.x / 1.5);
    return std::min(std::max(0.1 * std::cbrt(headroom / 0.4), 8.0 * liquidCell()), 0.25 * headroom);
}

double Workshop::chosen(std::string_view key, double automatic) const
{
    return m_choices->optionalNumber(key).value_or(automatic);
}

std::optional<Vec2> Workshop::place() const
{
    return m_choices->values.contains("position") ? m_choices->optionalPoint("position") : std::nullopt;
}

void Workshop::add(std::string_view kind, std::string id, Values values)
{
    Item& part = m_parts.emplace_back(modelKind(m_scene->model).registry.findKind(kind), std::move(id));
    for (auto& [key, value] : values) {
        if (auto* number = std::get_if<double>(&value)) {
            *number = std::clamp(*number, part.property(key).least, part.property(key).most);
        }
    }
    part.values = std::move(values);
}

std::vector<Item> Workshop::finish(std::string_view key)
{
    std::vector<std::vector<Vec2>*> lines;
    std::vector<Vec2> corners;
    for (Item& part : m_parts) {
        if (part.values.contains("points")) {
            lines.push_back(&std::get<std::vector<Vec2>>(part.values["points"]));
            std::ranges::copy(*lines.back(), std::back_inserter(corners));
        }
    }
    const auto [left, right] = std::ranges::minmax(corners, {}, &Vec2::x);
    const auto [low, high] = std::ranges::minmax(corners, {}, &Vec2::y);
    if (right.x - left.x > m_setting.size.x || high.y - low.y > m_setting.size.y) {
        throw InputError(SIM_TEXT("Apparatus", "It would be %1 m wide and %2 m high, and not fit into the scene."),
                         {roundedSize(right.x - left.x), roundedSize(high.y - low.y)}, m_choices->id, std::string(key));
    }
    if (const std::optional<Vec2> foot = place(); foot && !m_seated) {
        const Vec2 inside{std::clamp(foot->x, -left.x, m_setting.size.x - right.x),
                          std::clamp(foot->y, -low.y, m_setting.size.y - high.y)};
        for (std::vector<Vec2>* line : lines) {
            std::ranges::transform(*line, line->begin(), [&](Vec2 point) { return point + (inside - *foot); });
        }
    }
    return std::move(m_parts);
}

double roundedSize(double size)
{
    if (size <= 0.0) {
        return 0.0;
    }
    const double step = std::pow(10.0, std::floor(std::log10(size)) - 1.0);
    return withoutRoundingNoise(std::round(size / step) * step);
}

} // namespace enthalpia::lab
