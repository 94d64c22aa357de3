#include "editor/tools/docking.h"

namespace enthalpia::editor {

Docking::Docking(const Stage& stage, const std::vector<const Contour*>& load, Vec2 grip)
    : m_stage(&stage), m_grip(grip), m_bounds(boundsOf(load).value_or(Bounds{grip, grip}))
{
    constexpr std::size_t mostEnds = 64; // Nobody docks a whole scene by its ends.
    for (const Contour* contour : load) {
        m_aboard.insert(contour->item);
        if (contour->isWall() || contour->shape == Shape::Box) {
            m_body = contour->bounds.unitedWith(m_body.value_or(contour->bounds));
            // A thin wall stands on its centre line, which keeps its corners on the grid.
            m_sole =
                std::min(m_sole, contour->bounds.low.y - (contour->halfWidth() > 0.005 ? contour->halfWidth() : 0.0));
        }
        if (contour->shape == Shape::Line && !plane::isClosed(contour->outline) && m_ends.size() < mostEnds) {
            m_ends.push_back({contour->outline.front(), contour->isPipe});
            m_ends.push_back({contour->outline.back(), contour->isPipe});
        }
    }
}

Docking::Berth Docking::berthNear(Vec2 shift) const
{
    Berth berth{snap(*m_stage, m_grip + shift).place - m_grip};
    if (!m_stage->pointer.control()) {
        if (const auto joined = endToEnd(shift)) {
            berth = *joined;
        } else if (const auto plugged = inNeck(shift)) {
            berth = *plugged;
        } else {
            standOnSomething(shift, berth);
        }
    }
    const Vec2 back = plane::shiftInto({m_bounds.low + berth.shift, m_bounds.high + berth.shift}, m_stage->lens.size);
    return length(back) > 1e-9 ? Berth{berth.shift + back} : berth;
}

std::optional<Docking::Berth> Docking::endToEnd(Vec2 shift) const
{
    std::optional<Berth> best;
    double least = m_stage->pixels(1.4 * snapReach);
    for (const Contour& contour : m_stage->survey().contours()) {
        if (contour.shape != Shape::Line || !isAshore(contour)) {
            continue;
        }
        for (const Vec2 theirs : {contour.outline.front(), contour.outline.back()}) {
            for (const End& mine : m_ends) {
                const double gap = length(mine.place + shift - theirs);
                // A pipe that is joined already stretches along.
                const bool follows = mine.ofPipe && length(mine.place - theirs) <= jointReach;
                if (mine.ofPipe == contour.isPipe && gap < least && !follows) {
                    least = gap;
                    best = {theirs - mine.place, {{Mark::Look::Snap, {theirs}}}};
                }
            }
        }
    }
    return best;
}

// A neck is the gap between the level ends of a wall. What is about as wide as that is centred on it.
std::optional<Docking::Berth> Docking::inNeck(Vec2 shift) const
{
    if (!m_body || m_body->size().y > 1.5 * m_body->size().x) {
        return std::nullopt;
    }
    const double width = m_body->size().x;
    for (const Contour& contour : m_stage->survey().contours()) {
        const Segment neck{contour.outline.front(), contour.outline.back()};
        const double gap = std::abs(neck.to.x - neck.from.x);
        const bool fits = contour.isWall() && std::abs(neck.to.y - neck.from.y) < 0.05 * gap && width > 0.999 * gap &&
                          width < 1.5 * gap && neck.from.y > contour.bounds.centre().y;
        const Vec2 seat = neck.at(0.5) - Vec2{m_body->centre().x, m_body->low.y};
        const Vec2 miss = seat - shift;
        if (fits && isAshore(contour) && std::abs(miss.x) < std::max(0.2 * gap, m_stage->pixels(snapReach)) &&
            std::abs(miss.y) < m_stage->pixels(2.0 * snapReach)) {
            return Berth{seat, {{Mark::Look::Snap, {neck.from, neck.to}}}};
        }
    }
    return std::nullopt;
}

void Docking::standOnSomething(Vec2 wanted, Berth& berth) const
{
    if (!m_body) {
        return;
    }
    const double foot = std::max(0.0, m_sole + wanted.y);
    const double left = m_body->low.x + berth.shift.x;
    const double right = m_body->high.x + berth.shift.x;
    std::optional<double> level;
    const auto offer = [&](double height) {
        if (std::abs(height - foot) < (level ? std::abs(*level - foot) : m_stage->pixels(1.4 * snapReach))) {
            level = height;
        }
    };
    offer(0.0);
    for (const Contour& contour : m_stage->survey().contours()) {
        const bool bears = !contour.isPipe && contour.shape != Shape::AlongPipe && !contour.item->kind->carried;
        for (std::size_t i = 1; bears && i < contour.outline.size(); ++i) {
            const Bounds side = plane::between(contour.outline[i - 1], contour.outline[i]);
            if (side.size().y < 1e-6 && side.low.x < right && side.high.x > left && isAshore(contour)) {
                offer(side.low.y + contour.halfWidth());
            }
        }
    }
    if (level) {
        berth.shift.y = *level - m_sole;
        berth.cues.push_back({Mark::Look::Snap, {{0.5 * (left + right), *level}}});
    }
}

} // namespace enthalpia::editor
