#include "simcore/lab/rest.h"

#include "simcore/lab/world.h"
#include "simcore/numerics/restored.h"

#include <ranges>
#include <utility>

namespace enthalpia::lab {
namespace {

constexpr int longestStride = 64;
constexpr double longestStep = 32.0; // s on the lab clock

/// Longer than any turning point of a slosh or a bounce.
constexpr int stepsUntilRest = 30;

/// Calls `visit` with everything that heat and vapour can change, in units of what one step may change it by.
template <typename Visit>
void forEachMeasure(const World& world, Visit visit)
{
    constexpr double perKelvin = 1.0 / 0.01;
    constexpr double perKelvinOfAir = 1.0 / 0.1; // It follows at once, so its change says little about a step's length.
    constexpr double perDensity = 1.0 / 0.005;   // kg/m³. Melting and mixing show only here.
    for (const WetCell& cell : world.liquidCells.cells()) {
        visit(perKelvin * cell.temperature);
        visit(cell.volume > 0.0 ? perDensity * cell.density() : 0.0);
    }
    for (int body = 0; body < world.solids.bodyCount(); ++body) {
        visit(perKelvin * world.solids.temperature(body));
    }
    for (int cell = 0; cell < world.air.grid().count(); ++cell) {
        visit(perKelvinOfAir * world.air.temperature(cell));
    }
}

bool isAirMoving(const AirGrid& air)
{
    constexpr double unfelt = 1e-6; // m/s
    return std::ranges::any_of(std::views::iota(0, air.grid().count()),
                               [&](int cell) { return air.speedIn(cell) > unfelt; });
}

bool isLeftAlone(const World& world)
{
    const auto works = [](const auto& part) { return part->isAtWork() || std::isfinite(part->longestStep()); };
    return !world.hand && world.plumbing.network().runs().empty() && world.compartments.spaceCount() == 0 &&
           world.drops.all().empty() && world.loans.all().empty() && world.clock.timeLapse() == world.clock.limit() &&
           std::ranges::none_of(world.parts, works);
}

} // namespace

std::optional<double> Rest::admit(double seconds)
{
    m_owed += seconds;
    if (m_waits > 0) {
        --m_waits;
        return std::nullopt;
    }
    return std::exchange(m_owed, 0.0);
}

bool Rest::isNear() const
{
    return m_stillSteps >= stepsUntilRest;
}

void Rest::lookBeforeHeat(const World& world)
{
    m_before.clear();
    if (isNear()) {
        forEachMeasure(world, [this](double measure) { m_before.push_back(measure); });
    }
}

void Rest::lookAfterHeat(const World& world)
{
    if (isNear()) {
        auto before = m_before.begin();
        forEachMeasure(world, [&](double measure) { m_change = std::max(m_change, std::abs(measure - *before++)); });
    }
}

void Rest::plan(const World& world, double seconds)
{
    const double change = std::exchange(m_change, 0.0);
    const bool wasNear = isNear();
    m_stillSteps = world.motion.isStill() && isLeftAlone(world) ? std::min(m_stillSteps + 1, stepsUntilRest) : 0;
    if (!wasNear || !isNear()) {
        m_stride = 1;
    } else if (change > 1.0) {
        m_stride = std::max(1, static_cast<int>(m_stride / (1.5 * change)));
    } else if (change < 0.5 && 2.0 * seconds <= longestStep) {
        m_stride = std::min(2 * m_stride, longestStride);
    }
    m_waits = m_stride - 1;
    m_draught = m_waits > 0 && isAirMoving(world.air);
}

void Rest::archive(const Archive& archive)
{
    archive.field("owed", m_owed);
    archive.field("waits", m_waits);
    archive.field("stride", m_stride);
    archive.field("stillSteps", m_stillSteps);
    archive.field("draught", m_draught);
    expectRestored(archive, "rest", [this] {
        return allBetween(std::array{m_waits + 0.0, m_stride - 1.0}, 0.0, longestStride) && m_stillSteps >= 0 &&
               m_stillSteps <= stepsUntilRest && m_owed >= 0.0 && m_owed <= 2.0 * longestStep;
    });
}

} // namespace enthalpia::lab
