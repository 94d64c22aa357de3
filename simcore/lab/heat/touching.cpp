#include "simcore/lab/heat/touching.h"

#include "simcore/lab/parts/pipe.h"
#include "simcore/lab/parts/wall.h"
#include "simcore/lab/world.h"

#include <set>

namespace enthalpia::lab {
namespace {

constexpr double pressedContact = 3000.0; ///< W/(m²·K)

/// A gap that is too small to be seen in the whole scene counts as none.
double slackIn(const Setting& setting)
{
    return 0.7 * automaticParticleSize(setting.size);
}

bool isLoose(const Part& part)
{
    return part.item().kind->key == "sample";
}

struct Face {
    Surface* surface = nullptr;
    const Part* part = nullptr;
    const Wall* wall = nullptr; ///< The same part, if it is one.

    Vec2 nearestTo(Vec2 point) const { return surface->span.at(surface->span.closestTo(point)); }
};

class Touching {
public:
    explicit Touching(World& world) : m_world(&world), m_slack(slackIn(world.setting))
    {
        for (const auto& part : world.parts) {
            for (int i = 0; i < part->share().surfaces && !isLoose(*part); ++i) {
                Surface& surface = world.solids.surfaces()[part->share().firstSurface + i];
                const Face face{&surface, part.get(), dynamic_cast<const Wall*>(part.get())};
                if (surface.outwards != Vec2{}) {
                    m_faces.push_back(face);
                    m_thickest = std::max(m_thickest, surface.standOff);
                } else if (dynamic_cast<const Pipe*>(part.get()) != nullptr) {
                    m_pipes.push_back(face);
                    m_thickest = std::max(m_thickest, 0.5 * surface.scale);
                }
            }
        }
        // No span is longer than a pipe's cell, so all that a point touches is listed in the nine cells around it.
        m_grid = Grid::covering(world.setting.size, world.setting.pipeCell() + 2.0 * m_thickest + m_slack);
        m_listed.resize(m_grid.count());
        for (const Face& face : m_faces) {
            m_listed[m_grid.cellAt(face.surface->span.at(0.5))].push_back(&face);
        }
    }

    void joinAll()
    {
        std::vector<double> hidden;
        for (const Face& face : m_faces) {
            joinEnds(face);
            hidden.push_back(joinFaceToFace(face));
        }
        for (const Face& pipe : m_pipes) {
            joinAlongWall(pipe);
        }
        for (std::size_t i = 0; i < m_faces.size(); ++i) {
            m_faces[i].surface->area *= 1.0 - hidden[i];
        }
    }

private:
    /// Calls `visit` for the faces of other parts around a point.
    template <typename Visit>
    void forFacesNear(const Face& own, Vec2 point, Visit visit) const
    {
        const int column = m_grid.columnAt(point.x);
        const int row = m_grid.rowAt(point.y);
        for (int y = std::max(row - 1, 0); y <= std::min(row + 1, m_grid.rows - 1); ++y) {
            for (int x = std::max(column - 1, 0); x <= std::min(column + 1, m_grid.columns - 1); ++x) {
                for (const Face* other : m_listed[m_grid.index(x, y)]) {
                    if (other->part != own.part) {
                        visit(*other);
                    }
                }
            }
        }
    }

    /// The one of them with the least finite `distanceOf`.
    template <typename Distance>
    const Face* nearest(const Face& own, Vec2 point, Distance distanceOf) const
    {
        const Face* found = nullptr;
        double least = INFINITY;
        forFacesNear(own, point, [&](const Face& other) {
            const double distance = distanceOf(other);
            found = distance < least ? &other : found;
            least = std::min(least, distance);
        });
        return found;
    }

    /// How far `point` lies in front of a face; infinite if it is beside it, behind it or out of reach.
    double gapTo(const Face& other, Vec2 point, double radius) const
    {
        const Vec2 way = point - other.nearestTo(point);
        const double gap = dot(way, other.surface->outwards);
        const bool inFront = gap > -1e-9 && std::abs(cross(way, other.surface->outwards)) < 0.2 * m_slack;
        return inFront && gap < radius + other.surface->standOff + m_slack ? length(way) : INFINITY;
    }

    void joinEnds(const Face& face)
    {
        if (face.wall == nullptr || face.wall->path().isClosed()) {
            return;
        }
        const Surface& own = *face.surface;
        const std::vector<Vec2>& points = face.wall->path().points();
        for (const auto& [end, tip] : {std::pair(points.front(), own.span.from), {points.back(), own.span.to}}) {
            if (length(end - tip) > 1e-9) {
                continue;
            }
            const Face* met = nearest(face, end, [&](const Face& other) {
                const Vec2 foot = other.nearestTo(end);
                if (other.wall == nullptr || length(foot - end) > other.surface->standOff + m_slack) {
                    return double{INFINITY};
                }
                // Inner face to inner face, and outer to outer.
                const double otherSide = other.surface->compartment == own.compartment ? 0.0 : m_grid.cell;
                return otherSide + length(foot + other.surface->outwards * m_slack - own.point);
            });
            if (met != nullptr && m_joined.insert(std::minmax(own.body, met->surface->body)).second) {
                m_world->solids.join(own.body, met->surface->body,
                                     2.0 / (1.0 / face.wall->alongFace() + 1.0 / met->wall->alongFace()));
            }
        }
    }

    /// Each of the two adds half the conductance. Returns the share of the face that is hidden behind others.
    double joinFaceToFace(const Face& face)
    {
        const Surface& own = *face.surface;
        const double area = std::min(own.area, length(own.span.to - own.span.from) * m_world->setting.depth);
        double touching = 0.0;
        double hidden = 0.0;
        forFacesNear(face, own.span.at(0.5), [&](const Face& other) {
            const Surface& met = *other.surface;
            if (dot(own.outwards, met.outwards) >= -0.95 || met.area <= 0.0 || area <= 0.0) {
                return;
            }
            const double from = own.span.closestTo(met.span.from);
            const double to = own.span.closestTo(met.span.to);
            const double share = std::min(std::abs(to - from), 1.0 - touching);
            const double gap = gapTo(other, own.span.at(0.5 * (from + to)), own.standOff);
            if (share < 1e-6 || std::isinf(gap)) {
                return;
            }
            m_world->solids.join(own.body, met.body,
                                 0.5 * share * area / (own.resistance + met.resistance + 1.0 / pressedContact));
            touching += share;
            // Of two walls on one line, neither is behind the other.
            hidden += face.wall == nullptr || other.wall == nullptr || gap > 1e-6 ? share : 0.0;
        });
        return hidden > 0.999 ? 1.0 : hidden;
    }

    // It touches along a strip as wide as itself, from which the heat must spread to the wall's front and back.
    void joinAlongWall(const Face& pipe)
    {
        const Surface& own = *pipe.surface;
        const Vec2 along = own.span.to - own.span.from;
        const Vec2 middle = own.span.at(0.5);
        const Face* met = nearest(pipe, middle, [&](const Face& other) {
            const bool parallel = std::abs(dot(along, other.surface->outwards)) < 0.2 * length(along);
            return parallel && other.wall != nullptr ? gapTo(other, middle, 0.5 * own.scale) : INFINITY;
        });
        if (met != nullptr && own.area > 0.0) {
            const double strip = (own.resistance + 1.0 / pressedContact) / own.scale;
            const double spreading = m_world->setting.depth / (12.0 * met->wall->sheetConductance());
            m_world->solids.join(own.body, met->surface->body, length(along) / (strip + spreading));
        }
    }

    World* m_world;
    double m_slack;
    double m_thickest = 0.0;
    std::vector<Face> m_faces;
    std::vector<Face> m_pipes;
    Grid m_grid;
    std::vector<std::vector<const Face*>> m_listed;
    std::set<std::pair<int, int>> m_joined;
};

} // namespace

std::vector<int> looseSurfaces(const World& world)
{
    std::vector<int> loose;
    for (const auto& part : world.parts) {
        for (int i = 0; i < part->share().surfaces && isLoose(*part); ++i) {
            loose.push_back(part->share().firstSurface + i);
        }
    }
    return loose;
}

void joinTouchingSolids(World& world)
{
    Touching(world).joinAll();
}

} // namespace enthalpia::lab
