#include "simcore/numerics/region.h"

#include <algorithm>

namespace enthalpia {

Region::Region(const Path& outline) : m_low(outline.points().front()), m_high(m_low)
{
    constexpr std::size_t mostBands = 256;
    for (const Vec2 point : outline.points()) {
        m_low = {std::min(m_low.x, point.x), std::min(m_low.y, point.y)};
        m_high = {std::max(m_high.x, point.x), std::max(m_high.y, point.y)};
    }
    const auto bands = static_cast<double>(std::min(outline.points().size(), mostBands));
    m_bandsPerMetre = bands / std::max(m_high.y - m_low.y, 1e-9);
    m_bands.resize(bandAt(m_high.y) + 1);
    Vec2 last = outline.points().back();
    for (const Vec2 next : outline.points()) {
        for (int band = bandAt(std::min(last.y, next.y)); last.y != next.y && band <= bandAt(std::max(last.y, next.y));
             ++band) {
            m_bands[band].push_back({last, next});
        }
        last = next;
    }
}

} // namespace enthalpia
