#include "simcore/lab/contents/free_liquid.h"

#include "simcore/base/constants.h"
#include "simcore/lab/contents/in_parallel.h"
#include "simcore/lab/contents/prefetch.h"
#include "simcore/lab/liquid/convection.h"
#include "simcore/lab/liquid/solver_choice.h"
#include "simcore/lab/parts/part.h"
#include "simcore/numerics/restored.h"
#include "simcore/thermo/phases.h"

#include <ranges>

namespace enthalpia::lab {

FreeLiquid::FreeLiquid(const Setting& setting, const Barriers& barriers)
    : m_setting(&setting), m_barriers(&barriers), m_perParticleVolume(1.0 / setting.particleVolume())
{
}

LiquidSolver& FreeLiquid::solver() const
{
    if (!m_solver) {
        m_solver = makeLiquidSolver(m_setting->liquidSolver, *m_barriers, *m_setting->liquid);
    }
    return *m_solver;
}

void FreeLiquid::add(Vec2 position, Vec2 velocity, const Portion& portion)
{
    if (m_freeTags.empty()) {
        m_freeTags.push_back(static_cast<std::int32_t>(m_portions.size()));
        m_portions.emplace_back();
    }
    m_particles.add(position, velocity, 0.0F, 0.0F, m_freeTags.back());
    m_freeTags.pop_back();
    set(count() - 1, portion);
}

void FreeLiquid::set(std::size_t particle, const Portion& portion)
{
    m_totals.reset();
    if (portion.volume <= 0.0) {
        m_portions[m_particles.tag[particle]] = portion;
        return;
    }
    Condition condition = m_particles.condition(particle);
    condition.frozen = static_cast<float>(portion.frozenShare());
    condition.viscosity = static_cast<float>(thermo::liquidTransport(portion.matter, portion.temperature).viscosity);
    condition.kind = kindOf(portion.matter);
    set(particle, portion, condition, static_cast<float>(portion.density()));
}

void FreeLiquid::place(std::size_t particle, Vec2 position)
{
    m_totals.reset();
    m_particles.x[particle] = static_cast<float>(position.x);
    m_particles.y[particle] = static_cast<float>(position.y);
}

void FreeLiquid::takeOver(FreeLiquid& earlier, bool sameWalls)
{
    m_totals.reset();
    m_particles = earlier.m_particles;
    m_portions = earlier.m_portions;
    m_freeTags = earlier.m_freeTags;
    for (std::size_t i = 0; i < count() && !sameWalls; ++i) {
        set(i, portion(i));
    }
    if (sameWalls && earlier.m_solver && m_setting->liquidSolver == earlier.m_setting->liquidSolver) {
        copyState(*earlier.m_solver, solver());
    }
}

void FreeLiquid::push(std::size_t particle, Vec2 velocityChange)
{
    m_particles.u[particle] += static_cast<float>(velocityChange.x);
    m_particles.v[particle] += static_cast<float>(velocityChange.y);
}

void FreeLiquid::remove(std::size_t particle)
{
    m_totals.reset();
    m_portions[m_particles.tag[particle]] = {};
    m_freeTags.push_back(m_particles.tag[particle]);
    m_particles.remove(particle);
}

bool FreeLiquid::movesInBulk() const
{
    // Particles finer than the automatic ones must not make a trickle count.
    const double size = std::max(m_setting->particleSize, automaticParticleSize(m_setting->size));
    const auto fewParticles = static_cast<float>(4.0 * std::pow(size / m_setting->particleSize, 2));
    const auto calm = static_cast<float>(std::pow(bulkSpeed({.cell = 2.0 * size}), 2));
    float moving = 0.0F;
    for (std::size_t i = 0; i < count() && moving <= fewParticles; ++i) {
        const float u = m_particles.u[i];
        const float v = m_particles.v[i];
        if (u * u + v * v > calm) {
            moving += m_particles.size[i];
        }
    }
    return moving > fewParticles;
}

std::vector<std::size_t> FreeLiquid::near(Vec2 point, double reach) const
{
    // Particles are sorted by place, so most batches have none. A loop that only counts is vectorised.
    constexpr std::size_t batch = 64;
    const auto x = static_cast<float>(point.x);
    const auto y = static_cast<float>(point.y);
    const auto limit = static_cast<float>(reach);
    const auto distance = [&](std::size_t i) {
        return std::max(std::abs(m_particles.x[i] - x), std::abs(m_particles.y[i] - y));
    };
    std::vector<std::size_t> found;
    for (std::size_t first = 0; first < count(); first += batch) {
        const std::size_t end = std::min(first + batch, count());
        int inBatch = 0;
        for (std::size_t i = first; i < end; ++i) {
            inBatch += distance(i) <= limit ? 1 : 0;
        }
        for (std::size_t i = first; inBatch > 0 && i < end; ++i) {
            if (distance(i) <= limit) {
                found.push_back(i);
            }
        }
    }
    return found;
}

Portion FreeLiquid::around(Vec2 point) const
{
    const double reach = 1.25 * m_setting->particleSize;
    Portion close;
    std::array<Portion, 2> belowAndAbove;
    for (const std::size_t i : near(point, 2.0 * reach)) {
        const Vec2 offset = position(i) - point;
        if (dot(offset, offset) < 4.0 * reach * reach && m_barriers->sees(point, position(i))) {
            belowAndAbove[offset.y > 0.0 ? 1 : 0].add(portion(i));
            if (dot(offset, offset) < reach * reach) {
                close.add(portion(i));
            }
        }
    }
    // Stirred or boiling particles leave small holes, in which a probe is still under liquid.
    auto& [below, above] = belowAndAbove;
    const double particle = m_setting->particleVolume();
    if (close.volume > particle || above.volume < 2.0 * particle) {
        return close;
    }
    above.add(below);
    return above;
}

const FreeLiquid::Totals& FreeLiquid::totals() const
{
    if (m_totals) {
        return *m_totals;
    }
    // Over the particles and not the portions, so that one that the solver lost would show.
    const Ranges ranges = rangesOfParticles(count());
    std::vector<Totals> parts(ranges.count());
    ranges.forEach([&](int range, std::size_t first, std::size_t end) {
        Totals sum;
        for (std::size_t i = first; i < end; ++i) {
            prefetchAhead(*this, i);
            const Matter matter = portion(i).matter;
            sum.held.add(matter);
            for (std::size_t substance = 0; substance < substanceCount; ++substance) {
                sum.moment[substance] += matter.mass[substance] * m_particles.y[i];
            }
        }
        parts[range] = sum;
    });
    Totals& whole = m_totals.emplace();
    for (const Totals& part : parts) {
        whole.held.add(part.held);
        std::ranges::transform(whole.moment, part.moment, whole.moment.begin(), std::plus());
    }
    return whole;
}

void FreeLiquid::archive(const Archive& archive)
{
    m_totals.reset();
    archive.field("particles", m_particles);
    archive.field("portions", m_portions);
    archive.field("freeTags", m_freeTags);
    expectRestored(archive, "tag", [this] {
        std::vector<std::int32_t> tags = m_particles.tag;
        tags.insert(tags.end(), m_freeTags.begin(), m_freeTags.end());
        std::ranges::sort(tags);
        return std::ranges::equal(tags, std::views::iota(0, static_cast<int>(m_portions.size())));
    });
    for (std::size_t i = 0; i < count(); ++i) {
        const Condition& condition = m_particles.condition(i);
        expectRestored(archive, "kind", [&] { return condition.kind < m_setting->liquid->media.size(); });
        // Only loose bodies are pieces, and only within a step.
        expectRestored(archive, "piece", [&] { return condition.piece == 0; });
    }
    solver().archive(archive.within("solver"));
}

} // namespace enthalpia::lab
