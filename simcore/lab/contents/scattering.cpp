// How the cells of free liquid give their matter back to the particles.

#include "simcore/lab/contents/fronts.h"
#include "simcore/lab/contents/in_parallel.h"
#include "simcore/lab/contents/liquid_cells.h"
#include "simcore/lab/contents/prefetch.h"
#include "simcore/lab/mpm/point_state.h"
#include "simcore/lab/solids/solids.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

// In full particles.
constexpr float mergesBelow = 0.45F;
constexpr float splitsAbove = 1.5F;

/// The share of a particle's difference from its cell that eddies smaller than a cell leave in a step.
constexpr double leftByEddies = 1.0 - 0.5 * visibleStep;

/// Remelting passes a little wax from one particle to the next. A new piece would have no place to spring back to.
bool isTooLarge(const Setting& setting, const Particles& particles, std::size_t particle)
{
    const bool isWax = mediumOf(*setting.liquid, particles, particle).type == Medium::Type::Meltable;
    return particles.size[particle] > (isWax ? 2.0F : splitsAbove);
}

void split(FreeLiquid& liquid, std::size_t particle, const Barriers& barriers)
{
    const int pieces = std::max(2, static_cast<int>(liquid.particles().size[particle]));
    const Portion piece = liquid.portion(particle).part(1.0 / pieces);
    const Vec2 origin = liquid.position(particle);
    liquid.set(particle, piece);
    for (int i = 1; i < pieces; ++i) {
        // Turning by the golden angle, no two pieces come to lie on one spot.
        const double angle = 2.39996 * static_cast<double>(liquid.count());
        const Vec2 offset = Vec2{std::cos(angle), std::sin(angle)} * (0.25 * barriers.grid().cell);
        liquid.add(barriers.sweep(origin, origin + offset).end, liquid.velocity(particle), piece);
    }
}

/// A particle keeps its own shade, and fades only slowly into the mean of its cell. What the cell gains goes to all.
void keepShade(Portion& portion, const Portion& before, const WetCell& cell,
               const std::array<double, dyeCount>& brought)
{
    for (std::size_t i = 0; i < dyeCount; ++i) {
        if (brought[i] > 0.0 && cell.matter.dye[i] > 0.0) {
            const double own = leftByEddies * std::min(brought[i], cell.matter.dye[i]);
            portion.matter.dye[i] *= 1.0 - own / cell.matter.dye[i];
            portion.matter.dye[i] += own * (before.matter.dye[i] / brought[i]);
        }
    }
}

/// The side of a cell on which its ice is likeliest to lie: towards more ice, then towards a wall or the air.
Vec2 icySide(const WetCell& cell, const std::vector<WetCell>& cells)
{
    const auto ice = [&](int other) { return other < 0 ? 0.5 : cells[other].frozenShare(); };
    constexpr double floating = 0.01;
    return {ice(cell.right) - ice(cell.left), ice(cell.above) - ice(cell.below) + floating};
}

/// K per cell within a solid one, by van Leer's mean of the steps to its neighbours, which makes no new extreme.
Vec2 slopeIn(const WetCell& cell, const std::vector<WetCell>& cells)
{
    const auto stepTo = [&](int other) {
        if (other < 0) {
            return 0.0;
        }
        const WetCell& next = cells[other];
        return (next.frozenMass > 0.0 ? next.ice().temperature : thermo::freezingPoint(cell.matter)) - cell.temperature;
    };
    const auto between = [&](int before, int after) {
        const double in = -stepTo(before);
        const double out = stepTo(after);
        return in * out > 0.0 ? 2.0 * in * out / (in + out) : 0.0;
    };
    return {between(cell.left, cell.right), between(cell.below, cell.above)};
}

/// Were all of a solid cell's particles to take its temperature, a body that rocks would be warmed through at once.
void slopeTemperatures(const WetCell& cell, Vec2 slope, std::span<const int> particles, FreeLiquid& liquid)
{
    const thermo::Solid& solid = solidOf(cell);
    double mean = 0.0;
    double warmest = std::numeric_limits<double>::lowest();
    for (const int particle : particles) {
        const double own = dot(liquid.position(particle), slope);
        mean += own * liquid.portion(particle).matter.totalMass() / cell.matter.totalMass();
        warmest = std::max(warmest, own);
    }
    const double room = solid.meltingPoint - cell.temperature;
    if (room <= 0.0 || warmest - mean <= 1e-6) {
        return;
    }
    const double kept = std::min(1.0, room / (warmest - mean));
    for (const int particle : particles) {
        Portion portion = liquid.portion(particle);
        const double warmer = kept * (dot(liquid.position(particle), slope) - mean);
        portion.temperature += warmer;
        portion.matter.energy += portion.matter.totalMass() * solid.heatCapacity * warmer;
        liquid.set(particle, portion, liquid.particles().condition(particle), liquid.particles().density[particle]);
    }
}

/// Evaporation takes a share of a cell in each step, so the last of a top row would stay for ever as a trace.
void sinkTrace(WetCell& cell, std::vector<WetCell>& cells, double particleVolume)
{
    constexpr double trace = 1e-3; // particles
    if (cell.volume > trace * particleVolume || cell.below < 0 || cells[cell.below].volume <= cell.volume) {
        return;
    }
    cells[cell.below].matter += cell.matter;
    cells[cell.below].findState();
    cell.become(cell, 0.0);
}

} // namespace

// Pipes and condensation can bring another kind into a cell. It stays there as a trace until it makes a drop.
void LiquidCells::shedOtherKinds(int wetCell, FreeLiquid& liquid)
{
    constexpr double smallestDrop = 0.2; // particles
    WetCell& cell = m_cells[wetCell];
    cell.kind = kindOf(cell.matter);
    for (Kind kind = 0; kind < kindCount; ++kind) {
        if (kind == cell.kind || massOfKind(cell.matter, kind) <= 0.0) {
            continue;
        }
        const Portion drop =
            Portion::of(thermo::liquidAt(onlyKind(cell.matter, kind), cell.temperature, cell.gasPressure));
        if (drop.volume > smallestDrop * m_setting->particleVolume()) {
            cell.matter -= drop.matter;
            cell.findState();
            liquid.add(m_barriers->grid().centre(cell.gridCell), {}, drop);
        }
    }
}

// The ice goes to one particle after the other, those that had it first, so that it has an edge and stays in place.
void LiquidCells::shareIce(int wetCell, std::span<int> particles, FreeLiquid& liquid) const
{
    const WetCell& cell = m_cells[wetCell];
    const Vec2 side = icySide(cell, m_cells);
    const auto frozenOf = [&](int particle) {
        const Condition& condition = liquid.particles().condition(particle);
        return condition.isSolid() ? std::min(condition.frozen, 0.999F) : 0.0F;
    };
    std::ranges::sort(particles, std::greater{}, [&](int particle) {
        return std::tuple(frozenOf(particle), dot(liquid.position(particle), side), particle);
    });

    // What the cell has gained or lost is liquid, as long as there is some.
    const auto isIce = [&](int particle) { return frozenOf(particle) >= 0.999F; };
    double inIce = 0.0;
    double inRest = 0.0;
    for (const int particle : particles) {
        (isIce(particle) ? inIce : inRest) += liquid.portion(particle).matter.totalMass();
    }
    const double mass = cell.matter.totalMass();
    const bool iceStays = inRest > 0.0 && mass - inIce > 0.1 * inRest;
    const double iceScale = iceStays ? 1.0 : mass / (inIce + inRest);
    const double restScale = iceStays ? (mass - inIce) / inRest : iceScale;

    const IceAndLiquid phases = cell.phases();
    double iceLeft = phases.ice.frozenMass;
    Condition condition = m_accounts[wetCell].condition;
    const auto massOf = [&](int particle) {
        return liquid.portion(particle).matter.totalMass() * (isIce(particle) ? iceScale : restScale);
    };
    const auto offCentre = [&](int particle) {
        return length(liquid.position(particle) - m_barriers->grid().centre(cell.gridCell));
    };
    for (auto next = particles.begin(); next != particles.end(); ++next) {
        // Too little ice to make a particle solid goes to the innermost one, so that no current takes a skin away.
        if (iceLeft > 0.0 && iceLeft < 0.5 * massOf(*next) && !isIce(*next)) {
            std::iter_swap(next, std::ranges::min_element(next, particles.end(), {}, offCentre));
        }
        const int particle = *next;
        const double own = massOf(particle);
        const double ice = phases.liquid.volume > 0.0 ? std::min(own, iceLeft) : own;
        iceLeft -= ice;
        const Portion portion = phases.take(ice, own - ice);
        condition.frozen = static_cast<float>(ice / own);
        liquid.set(particle, portion, condition, static_cast<float>(own / portion.volume));
    }
}

void LiquidCells::stickIce(const Solids& solids)
{
    constexpr double surelyColder = 0.1; // K
    for (const Surface& surface : solids.surfaces()) {
        for (const Surface::Stretch& stretch : surface.stretches) {
            const int wet = find(stretch.gridCell);
            if (wet >= 0 && m_cells[wet].frozenMass > 0.0 &&
                solids.temperature(surface.body) < thermo::freezingPoint(m_cells[wet].matter) - surelyColder) {
                m_accounts[wet].condition.stuck = true;
            }
        }
    }
}

/// Returns the particles of the cells with ice, which it leaves as they are.
std::vector<int> LiquidCells::shareLiquid(FreeLiquid& liquid) const
{
    const Ranges ranges = rangesOfParticles(m_homes.size());
    std::vector<std::vector<int>> inIce(ranges.count());
    const auto give = [&](std::size_t particle, const auto& set, std::vector<int>& leftOut) {
        const WetCell& cell = m_cells[m_homes[particle]];
        const Account& account = m_accounts[m_homes[particle]];
        if (account.momentum != Vec2{} && cell.volume > 0.0) {
            liquid.push(particle, account.momentum * (1.0 / cell.matter.totalMass()));
        }
        if (cell.frozenMass > 0.0) {
            leftOut.push_back(static_cast<int>(particle));
            return;
        }
        const double share = liquid.portion(particle).volume / account.volume;
        Portion portion = cell.part(share);
        // Were all to take the cell's temperature, moving liquid would blur a front by a cell in every step.
        if (cell.uneven > 0.0 && !cell.boiling) {
            const double warmer =
                leftByEddies * cell.uneven * (liquid.portion(particle).temperature - account.temperature);
            portion.temperature += warmer;
            portion.matter.energy += share * cell.heatCapacity * warmer;
        }
        if (account.dyed) {
            keepShade(portion, liquid.portion(particle), cell, account.dye);
        }
        set(particle, portion, account.condition, account.density);
    };
    liquid.setMany([&](const auto& set) {
        ranges.forEach([&](int range, std::size_t first, std::size_t end) {
            for (std::size_t i = first; i < end; ++i) {
                prefetchAhead(liquid, i);
                if (m_homes[i] >= 0) {
                    give(i, set, inIce[range]);
                }
            }
        });
    });
    std::vector<int> all;
    std::ranges::copy(std::views::join(inIce), std::back_inserter(all));
    return all;
}

void LiquidCells::scatter(FreeLiquid& liquid, const Solids& solids)
{
    const double particleVolume = m_setting->particleVolume();
    for (int i = 0; i < std::ssize(m_cells); ++i) {
        sinkTrace(m_cells[i], m_cells, particleVolume);
        const WetCell& cell = m_cells[i];
        if (massOfKind(cell.matter, cell.kind) < 0.999 * cell.matter.totalMass()) {
            shedOtherKinds(i, liquid);
        }
        Account& account = m_accounts[i];
        account.condition = {.viscosity = static_cast<float>(cell.viscosity), .kind = cell.kind};
        account.density = cell.volume > 0.0 ? static_cast<float>(cell.density()) : 0.0F;
        account.dyed = !cell.mixed && account.dye != std::array<double, dyeCount>{};
    }

    std::vector<int> inIce = shareLiquid(liquid);
    if (!inIce.empty()) {
        stickIce(solids);
    }
    std::ranges::sort(inIce, {}, [this](int particle) { return std::pair(m_homes[particle], particle); });
    for (auto first = inIce.begin(); first != inIce.end();) {
        const int home = m_homes[*first];
        const auto end = std::find_if(first, inIce.end(), [&](int particle) { return m_homes[particle] != home; });
        if (m_cells[home].hasFront()) {
            m_cells[home].findState();
        }
        shareIce(home, {first, end}, liquid);
        if (const WetCell& cell = m_cells[home]; cell.isSolid()) {
            slopeTemperatures(cell, slopeIn(cell, m_cells) * (1.0 / m_barriers->grid().cell), {first, end}, liquid);
        }
        first = end;
    }
    resample(liquid);
}

void LiquidCells::resample(FreeLiquid& liquid)
{
    const Particles& particles = liquid.particles();
    const std::vector<float>& sizes = particles.size;
    std::vector<int> waiting(m_cells.size(), -1);
    std::vector<std::size_t> emptied;
    for (std::size_t i = 0; i < m_homes.size(); ++i) {
        if (m_homes[i] < 0 || (sizes[i] >= 1.0F && sizes[i] <= splitsAbove)) {
            continue;
        }
        int& partner = waiting[m_homes[i]];
        if (sizes[i] <= 0.0F) {
            emptied.push_back(i);
        } else if (isTooLarge(*m_setting, particles, i) && liquid.count() < FreeLiquid::mostParticles) {
            split(liquid, i, *m_barriers);
        } else if (partner >= 0 && std::min(sizes[i], sizes[partner]) < mergesBelow &&
                   sizes[i] + sizes[partner] < 1.0F &&
                   particles.condition(i).isSolid() == particles.condition(partner).isSolid()) {
            Portion merged = liquid.portion(partner);
            merged.add(liquid.portion(i));
            liquid.set(partner, merged);
            emptied.push_back(i);
            partner = -1;
        } else if (partner < 0 || sizes[i] < sizes[partner]) {
            partner = static_cast<int>(i);
        }
    }
    for (const std::size_t particle : std::views::reverse(emptied)) {
        liquid.remove(particle);
    }
}

} // namespace enthalpia::lab
