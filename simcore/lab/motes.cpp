#include "simcore/lab/motes.h"

#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

constexpr double lifetime = 1.2; ///< Visible seconds, out of the liquid.
constexpr double riseSpeed = 0.2;

double vapourIn(const Matter& gas)
{
    return gas.totalMass() - gas.mass[Air];
}

} // namespace

double Motes::random(double least, double most)
{
    return std::lerp(least, most, static_cast<double>(m_random()) / std::minstd_rand::max());
}

// The root keeps both a simmer and a rolling boil readable.
int Motes::countFor(double kilogramsPerSecond)
{
    constexpr std::size_t mostMotes = 600;
    constexpr double oneEachStep = 2e-4;
    const double wanted = std::min(6.0, std::sqrt(std::max(0.0, kilogramsPerSecond) / oneEachStep));
    return m_motes.size() < mostMotes && wanted > 0.05 ? static_cast<int>(wanted + random(0.0, 1.0)) : 0;
}

void Motes::spawn(const World& world, double labSeconds)
{
    const Grid& grid = world.barriers.grid();
    const double size = 0.004 * std::max(world.setting.size.x, world.setting.size.y);
    const auto add = [&](Dot::Look look, Vec2 place, Vec2 velocity) {
        m_motes.push_back({{look, place, size * random(0.5, 1.1), 0xFFFFFFFF}, velocity});
    };
    for (const Loans::Loan& loan : world.loans.all()) {
        for (int left = countFor(loan.released.totalMass() / labSeconds); left > 0; --left) {
            int wet = loan.cells[static_cast<std::size_t>(random(0.0, 0.999) * static_cast<double>(loan.cells.size()))];
            const std::vector<WetCell>& cells = world.liquidCells.cells();
            while (cells[wet].below >= 0 && cells[cells[wet].below].boiling) {
                wet = cells[wet].below;
            }
            const Vec2 centre = grid.centre(cells[wet].gridCell);
            const Vec2 place = world.barriers.sweep(centre, centre + Vec2{random(-0.5, 0.5) * grid.cell, 0.0}).end;
            add(Dot::Look::Bubble, place, {0.0, riseSpeed * random(0.7, 1.2)});
        }
    }
    for (const Mouths::Mouth& mouth : world.mouths.all()) {
        const bool inRoom = world.compartments.ofCell(mouth.gridCell) == Compartments::room;
        // Mere humid air makes no fog.
        const double vapour = vapourIn(mouth.gasOut) - 0.1 * mouth.gasOut.mass[Air];
        for (int left = mouth.submerged ? 0 : countFor(vapour / labSeconds); left > 0; --left) {
            add(inRoom ? Dot::Look::Fog : Dot::Look::Vapour, mouth.end->position, mouth.end->outwards * riseSpeed);
        }
    }
}

bool Motes::move(Mote& mote, const World& world)
{
    Vec2& place = mote.dot.centre;
    const int gridCell = world.barriers.homeCell(place);
    const int compartment = world.compartments.ofCell(gridCell);
    const bool inLiquid = world.liquidCells.fillOf(gridCell) > 0.6;
    if (mote.dot.look == Dot::Look::Bubble && !inLiquid) {
        mote.dot.look = compartment == Compartments::room ? Dot::Look::Fog : Dot::Look::Vapour;
        mote.age = 0.0;
    }
    Vec2 heading{0.0, 1.0};
    for (const Mouths::Mouth& mouth : world.mouths.all()) {
        const Vec2 way = mouth.end->position - place;
        if (mote.dot.look == Dot::Look::Vapour && mouth.massOut < 0.0 &&
            world.barriers.sees(place, mouth.end->position)) {
            if (length(way) < 3.0 * mote.dot.radius) {
                return false;
            }
            heading = way * (1.0 / length(way));
        }
    }
    const Vec2 wobble{random(-0.03, 0.03), random(-0.01, 0.01)};
    mote.velocity = mote.velocity + (heading * riseSpeed - mote.velocity) * 0.12 + wobble;
    place = world.barriers.sweep(place, place + mote.velocity * visibleStep).end;
    mote.age += visibleStep;
    return mote.age < (mote.dot.look == Dot::Look::Bubble ? 10.0 : 1.0) * lifetime;
}

void Motes::step(const World& world, double labSeconds)
{
    std::size_t kept = 0;
    for (Mote& mote : m_motes) {
        if (move(mote, world)) {
            m_motes[kept++] = mote;
        }
    }
    m_motes.resize(kept);
    spawn(world, labSeconds);
}

void Motes::draw(std::vector<Dot>& dots) const
{
    for (const Mote& mote : m_motes) {
        Dot& dot = dots.emplace_back(mote.dot);
        if (dot.look == Dot::Look::Fog) {
            const double spent = mote.age / lifetime;
            dot.radius *= 2.0 + 5.0 * spent;
            dot.colour = static_cast<Colour>(160.0 * (1.0 - spent)) << 24U | 0xB0BEC5U;
        } else if (dot.look == Dot::Look::Vapour) {
            dot.radius *= 0.5;
            dot.colour = 0xFF78909C;
        }
    }
}

} // namespace enthalpia::lab
