#include "editor/editing/pipework.h"

namespace enthalpia::editor {
namespace {

constexpr double joined = 1e-3; ///< m: an end this near to a pipe is joined to it.

template <typename Points>
auto& endOf(Points& points, bool start)
{
    return start ? points.front() : points.back();
}

/// How far along a pipe of another shape a place of the old one is. What sat on a stretch that was dragged stays on it.
double distanceAfter(const Path& before, const Path& after, double distance)
{
    const Vec2 place = before.pointAt(distance);
    if (distanceTo(after, place) < 1e-6 || before.points().size() != after.points().size()) {
        return after.distanceClosestTo(place);
    }
    const std::size_t corners = before.between(0.0, distance).size() - 2;
    const Segment stretch = after.segments()[corners];
    return after.distanceClosestTo(stretch.at(stretch.closestTo(place)));
}

/// Where a joint on a pipe of another shape goes.
Vec2 jointAfter(const Path& before, const Path& after, Vec2 joint)
{
    if (distanceTo(after, joint) < 1e-6) {
        return joint;
    }
    for (const bool start : {true, false}) {
        if (length(endOf(before.points(), start) - joint) < joined) {
            return endOf(after.points(), start);
        }
    }
    return after.pointAt(distanceAfter(before, after, before.distanceClosestTo(joint)));
}

} // namespace

Pipework::Pipework(const Scene& scene, const Layout& layout) : m_scene(&scene), m_layout(&layout)
{
    const auto model = std::ranges::find(modelKinds(), scene.model, &ModelKind::key);
    if (model == modelKinds().end()) {
        return;
    }
    for (const ItemKind& kind : model->registry.kinds) {
        if (editor::isPipe(kind, model->registry)) {
            m_pipeKinds.push_back(&kind);
        }
    }
}

bool Pipework::isPipe(const Item& item) const
{
    return std::ranges::find(m_pipeKinds, item.kind) != m_pipeKinds.end();
}

void Pipework::move(const std::vector<const Item*>& pipes, const Transform& transform)
{
    m_transform = transform;
    m_moved = pipes;
    for (const Item* pipe : pipes) {
        reshape(*pipe, transform.mapAll(pipe->points("points")));
    }
}

void Pipework::reshape(const Item& pipe, const std::vector<Vec2>& points)
{
    m_points[&pipe] = points;
    m_waiting.push_back(&pipe);
}

void Pipework::finish(Changes& changes)
{
    if (m_points.empty()) {
        return;
    }
    const Neighbours others = pipesBut({m_waiting.begin(), m_waiting.end()});
    for (const Item* pipe : m_moved) {
        holdBranch(*pipe, others);
    }
    for (; !m_waiting.empty(); m_waiting.pop_front()) {
        pullAlong(*m_waiting.front(), others);
    }
    for (const auto& [pipe, points] : m_points) {
        changes.set(*pipe, "points", points);
    }
    for (const Item& rider : m_scene->items) {
        if (const Item* pipe = m_layout->find(pipeIdOf(rider)); m_points.contains(pipe)) {
            seat(rider, *pipe, changes);
        }
    }
}

Neighbours Pipework::pipesBut(const std::vector<const Item*>& excepted) const
{
    std::vector<const Item*> pipes;
    for (const Item& item : m_scene->items) {
        if (isPipe(item) && !std::ranges::binary_search(excepted, &item)) {
            pipes.push_back(&item);
        }
    }
    return {*m_layout, pipes};
}

void Pipework::holdBranch(const Item& branch, const Neighbours& others)
{
    for (const bool start : {true, false}) {
        const Vec2 joint = endOf(branch.points("points"), start);
        for (const Neighbours::Entry* main : others.near(Bounds{joint, joint}.grownBy(joined))) {
            const Path& path = main->outline;
            const double fromEnds =
                std::min(length(path.points().front() - joint), length(path.points().back() - joint));
            if (distanceTo(path, joint) < joined && fromEnds >= joined) {
                Vec2& end = endOf(m_points[&branch], start);
                end = path.pointAt(path.distanceClosestTo(end));
            }
        }
    }
}

void Pipework::pullAlong(const Item& pipe, const Neighbours& others)
{
    const Path before(pipe.points("points"));
    const Path after(m_points[&pipe]);
    for (const Neighbours::Entry* other : others.near(boundsAround(before.points()).grownBy(joined))) {
        for (const bool start : {true, false}) {
            const Vec2 joint = endOf(other->outline.points(), start);
            if (other->item == &pipe || distanceTo(before, joint) >= joined || m_layout->isLocked(*other->item)) {
                continue;
            }
            const bool goesAlong =
                std::ranges::binary_search(m_moved, &pipe) && distanceTo(after, m_transform.map(joint)) < joined;
            const Vec2 place = goesAlong ? m_transform.map(joint) : jointAfter(before, after, joint);
            if (place != joint && m_settled.emplace(other->item, start).second) {
                endOf(m_points.try_emplace(other->item, other->item->points("points")).first->second, start) = place;
                m_waiting.push_back(other->item);
            }
        }
    }
}

void Pipework::seat(const Item& rider, const Item& pipe, Changes& changes) const
{
    const Path before(pipe.points("points"));
    const Path after(m_points.at(&pipe));
    if (!std::ranges::binary_search(m_moved, &pipe)) {
        const bool isStretch = shapeOf(*rider.kind) == Shape::AlongPipe;
        changes.seat(rider, before, after, [&](double distance) {
            if (isStretch && (distance == 0.0 || distance == before.length())) {
                return distance == 0.0 ? 0.0 : after.length();
            }
            return distanceAfter(before, after, distance);
        });
    } else if (shapeOf(*rider.kind) == Shape::Spot) {
        changes.set(rider, "position", m_transform.map(rider.point("position")));
    } else if (std::abs(m_transform.scale.x) != std::abs(m_transform.scale.y)) {
        changes.seat(rider, before, after,
                     [&](double distance) { return Path(m_transform.mapAll(before.between(0.0, distance))).length(); });
    }
}

} // namespace enthalpia::editor
