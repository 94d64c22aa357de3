#include "editor/tools/direction.h"

#include <set>

namespace enthalpia::editor {
namespace {

/// Whether there is a wall to the left, to the right and above.
bool isBetweenWalls(const Survey& survey, Vec2 point)
{
    bool left = false;
    bool right = false;
    bool above = false;
    for (const Contour& contour : survey.contours()) {
        for (std::size_t i = 1; contour.isWall() && i < contour.outline.size(); ++i) {
            const Vec2 a = contour.outline[i - 1] - point;
            const Vec2 b = contour.outline[i] - point;
            if ((a.y > 0.0) != (b.y > 0.0)) {
                (cross(a, b) / (b.y - a.y) < 0.0 ? left : right) = true;
            }
            above = above || ((a.x > 0.0) != (b.x > 0.0) && cross(a, b) / (a.x - b.x) > 0.0);
        }
    }
    return left && right && above;
}

/// The pipes from a device all the way round to it again, the way its own pipe was drawn.
struct Circuit {
    plane::Line line;
    std::set<std::string> pipes;
};

std::optional<Circuit> circuitFrom(const Survey& survey, const Item& device)
{
    const Contour& home = *survey.contourOf(device.word("pipe"));
    const Path path(home.outline);
    const double start = device.number("at") * path.length();
    Circuit circuit{path.between(start, path.length()), {home.id()}};
    while (length(circuit.line.back() - home.outline.front()) > jointReach) {
        const auto meets = [&](Vec2 end) { return length(end - circuit.line.back()) <= jointReach; };
        const auto next = std::ranges::find_if(survey.contours(), [&](const Contour& contour) {
            return contour.isPipe && (meets(contour.outline.front()) || meets(contour.outline.back())) &&
                   !circuit.pipes.contains(contour.id());
        });
        if (next == survey.contours().end()) {
            return std::nullopt;
        }
        circuit.pipes.insert(next->id());
        if (meets(next->outline.front())) {
            circuit.line.insert(circuit.line.end(), next->outline.begin(), next->outline.end());
        } else {
            circuit.line.insert(circuit.line.end(), next->outline.rbegin(), next->outline.rend());
        }
    }
    std::ranges::copy(path.between(0.0, start), std::back_inserter(circuit.line));
    return circuit;
}

/// Whether the device must be reversed to draw from the enclosed side; nothing while the scene does not tell.
std::optional<bool> fridgeDirection(const Survey& survey, const Item& device)
{
    const std::optional<Circuit> circuit = circuitFrom(survey, device);
    if (!circuit) {
        return std::nullopt;
    }
    const auto throttle = std::ranges::find_if(survey.contours(), [&](const Contour& contour) {
        return contour.shape == Shape::InPipe && contour.item->kind->findProperty("opening") != nullptr &&
               circuit->pipes.contains(contour.item->word("pipe"));
    });
    if (throttle == survey.contours().end()) {
        return std::nullopt;
    }
    constexpr int samples = 100;
    const Path path(circuit->line);
    const double divide = path.distanceClosestTo(throttle->anchor());
    int excessAhead = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const double distance = (sample + 0.5) * path.length() / samples;
        if (isBetweenWalls(survey, path.pointAt(distance))) {
            excessAhead += distance < divide ? 1 : -1;
        }
    }
    return excessAhead == 0 ? std::nullopt : std::optional(excessAhead > 0);
}

} // namespace

Vec2 flowDirectionOf(const Survey& survey, const Item& device)
{
    const Path path(survey.contourOf(device.word("pipe"))->outline);
    return path.directionAt(device.number("at") * path.length()) * (device.flag("reversed") ? -1.0 : 1.0);
}

void flipDevices(Scene& scene, const Ids& ids)
{
    for (const std::string& id : ids) {
        if (const Item& item = scene.item(id); trait::isDirected(*item.kind)) {
            setProperty(scene, {id}, "reversed", !item.flag("reversed"));
        }
    }
}

bool aimDevices(Scene& scene, const Survey& before, const Registry& registry)
{
    Ids undecided;
    for (const Item& item : scene.items) {
        if (trait::isDirected(*item.kind)) {
            const Item* earlier = before.layout().find(item.id);
            if (earlier == nullptr || (!earlier->values.contains("reversed") && !fridgeDirection(before, *earlier))) {
                undecided.push_back(item.id);
            }
        }
    }
    if (undecided.empty()) {
        return false;
    }
    const Survey after(std::make_shared<Scene>(scene), registry);
    bool aimed = false;
    for (const std::string& id : undecided) {
        const Item& device = *after.layout().find(id);
        const auto reversed = device.values.contains("reversed") ? std::nullopt : fridgeDirection(after, device);
        if (reversed) {
            setProperty(scene, {id}, "reversed", *reversed);
            aimed = true;
        }
    }
    return aimed;
}

} // namespace enthalpia::editor
