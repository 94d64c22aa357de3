#pragma once

#include "simcore/base/path.h"
#include "simcore/gas/settings.h"

/// The walls as the scene draws them.
namespace enthalpia::gas {

/// A straight piece of a wall or a chamber, or of the scene's border.
struct Edge {
    Segment segment;
    const Item* item = nullptr; ///< `world` for the border.
    int index = 0;              ///< Among the segments of its item.
    double inside = 0.0;        ///< Of a chamber: 1 on the left, -1 on the right. Otherwise 0.
    double temperature = 0.0;   ///< 0 if it is insulated.

    bool isBorder() const { return item->kind->single; }
};

/// A chamber's outline, closed.
Path outlineOf(const Item& chamber);

/// Positive if it runs anticlockwise.
double areaWithin(const Path& outline);

/// All that stands at that time, without holes. The top of the scene comes first. Throws InputError for too many.
std::vector<Edge> edgesOf(const Scene& scene, const Settings& settings, double time);

/// The first time after `time` at which a wall is taken away.
double nextRemoval(const Scene& scene, double time);

/// What a hole takes out of the straight wall nearest to it; nothing if there is none nearby.
std::optional<Segment> openingOf(const Item& hole, const std::vector<Edge>& edges, const Settings& settings);

std::vector<Edge> withHoles(const std::vector<Edge>& edges, const Scene& scene, const Settings& settings);

} // namespace enthalpia::gas
