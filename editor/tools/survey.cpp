#include "editor/tools/survey.h"

namespace enthalpia::editor {

double Contour::halfWidth() const
{
    const char* key = isPipe ? "bore" : "thickness";
    return shape == Shape::Line && item->kind->findProperty(key) ? 0.5 * item->optionalNumber(key).value_or(0.0) : 0.0;
}

Survey::Survey(std::shared_ptr<const Scene> scene, const Registry& registry)
    : m_scene(std::move(scene)), m_layout(*m_scene)
{
    std::unordered_map<const ItemKind*, Contour> patterns;
    for (const Item& item : m_scene->items) {
        if (!patterns.contains(item.kind)) {
            patterns[item.kind] = {.shape = shapeOf(*item.kind), .isPipe = isPipe(*item.kind, registry)};
        }
        Contour contour = patterns[item.kind];
        contour.item = &item;
        contour.outline = m_layout.outlineOf(item);
        if (contour.outline.empty()) {
            continue;
        }
        if (contour.shape == Shape::WholePipe) {
            // Away from the middle, where a device is likely to sit.
            const Path path(contour.outline);
            contour.outline = {path.pointAt(0.15 * path.length())};
        }
        contour.bounds = boundsAround(contour.outline);
        m_indices[item.id] = m_contours.size();
        m_contours.push_back(std::move(contour));
    }
}

const Contour* Survey::contourOf(std::string_view id) const
{
    const auto found = m_indices.find(id);
    return found == m_indices.end() ? nullptr : &m_contours[found->second];
}

std::vector<const Contour*> Survey::contoursOf(const Ids& ids) const
{
    std::vector<const Contour*> contours;
    for (const Item* item : m_layout.withParts(ids)) {
        if (const Contour* contour = contourOf(item->id)) {
            contours.push_back(contour);
        }
    }
    return contours;
}

std::optional<Bounds> boundsOf(const std::vector<const Contour*>& contours)
{
    std::optional<Bounds> all;
    for (const Contour* contour : contours) {
        all = contour->bounds.unitedWith(all.value_or(contour->bounds));
    }
    return all;
}

const Property* trait::readings(const ItemKind& kind)
{
    const auto found = std::ranges::find(kind.properties, PropertyType::Channels, &Property::type);
    return found == kind.properties.end() || kind.shelf != Shelf::Instruments ? nullptr : &*found;
}

bool trait::isCaption(const ItemKind& kind)
{
    const Property* target = kind.findProperty("target");
    return target != nullptr && target->type == PropertyType::Point;
}

bool trait::isInstrument(const ItemKind& kind)
{
    const bool showsItself = isCaption(kind) || kind.findProperty("backdrop") != nullptr;
    return kind.shelf == Shelf::Instruments && !kind.channels.empty() && !showsItself;
}

bool trait::isDirected(const ItemKind& kind)
{
    return kind.findProperty("reversed") != nullptr && shapeOf(kind) == Shape::InPipe;
}

} // namespace enthalpia::editor
