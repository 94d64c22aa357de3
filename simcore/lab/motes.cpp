#include "simcore/lab/motes.h"

#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

constexpr double lifetime = 1.2; ///< Visible seconds, out of the liquid.
constexpr double riseSpeed = 0.2;
constexpr std::size_t mostMotes = 600;

/// From 0 for air that is merely damp, to 1.
double visibilityOf(const AirGrid& air, int cell)
{
    constexpr double faintest = 0.004;
    constexpr double dense = 0.2;
    const double excess = air.isInRoom(cell) ? air.vapour().excessIn(cell) : 0.0;
    return excess > faintest ? std::min(1.0, std::sqrt((excess - faintest) / dense)) : 0.0;
}

/// Soft discs that overlap, one for each foggy cell, or for every few on a fine grid.
void drawFog(const AirGrid& air, std::vector<Dot>& dots)
{
    constexpr double opaque = 0.012; // kg/m³
    const Grid& grid = air.grid();
    const int stride = piecesOf(std::sqrt(grid.count()), 64.0);
    for (int row = 0; row < grid.rows; row += stride) {
        for (int column = 0; column < grid.columns; column += stride) {
            const int cell = grid.index(column, row);
            const auto alpha = static_cast<Colour>(-230.0 * std::expm1(-air.vapour().fogIn(cell).density / opaque));
            if (alpha > 4) {
                dots.push_back({Dot::Look::Fog, grid.centre(cell), 1.4 * stride * grid.cell, alpha << 24U | 0xD4EEFFU});
            }
        }
    }
}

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
    constexpr double oneEachStep = 2e-4;
    const double wanted = std::min(6.0, std::sqrt(std::max(0.0, kilogramsPerSecond) / oneEachStep));
    return m_motes.size() < mostMotes && wanted > 0.05 ? static_cast<int>(wanted + random(0.0, 1.0)) : 0;
}

void Motes::add(const World& world, Dot::Look look, Vec2 place, Vec2 velocity)
{
    const double size = 0.004 * std::max(world.setting.size.x, world.setting.size.y);
    m_motes.push_back({{look, place, size * random(0.5, 1.1), 0xFFFFFFFF}, velocity});
}

void Motes::spawnInRoom(const World& world)
{
    constexpr int tries = 16;
    for (int i = 0; i < tries && m_motes.size() < mostMotes / 2 && world.air.vapour().isAnyAbout(); ++i) {
        const Vec2 place{random(0.0, world.setting.size.x), random(0.0, world.setting.size.y)};
        if (random(0.0, 1.0) < visibilityOf(world.air, world.air.cellAt(place, Compartments::room)) &&
            world.compartments.at(place) == Compartments::room) {
            add(world, Dot::Look::Vapour, place, {});
        }
    }
}

void Motes::spawn(const World& world, double labSeconds)
{
    const Grid& grid = world.barriers.grid();
    for (const Loans::Loan& loan : world.loans.all()) {
        for (int left = countFor(loan.released.totalMass() / labSeconds); left > 0; --left) {
            int wet = loan.cells[static_cast<std::size_t>(random(0.0, 0.999) * static_cast<double>(loan.cells.size()))];
            const std::vector<WetCell>& cells = world.liquidCells.cells();
            while (cells[wet].below >= 0 && cells[cells[wet].below].boiling) {
                wet = cells[wet].below;
            }
            const Vec2 centre = grid.centre(cells[wet].gridCell);
            const Vec2 place = world.barriers.sweep(centre, centre + Vec2{random(-0.5, 0.5) * grid.cell, 0.0}).end;
            add(world, Dot::Look::Bubble, place, {0.0, riseSpeed * random(0.7, 1.2)});
        }
    }
    for (const Mouths::Mouth& mouth : world.mouths.all()) {
        const bool inRoom = world.compartments.ofCell(mouth.gridCell) == Compartments::room;
        const double vapour = vapourIn(mouth.gasOut) - 0.1 * mouth.gasOut.mass[Air];
        for (int left = mouth.submerged || inRoom ? 0 : countFor(vapour / labSeconds); left > 0; --left) {
            add(world, Dot::Look::Vapour, mouth.end->position, mouth.end->outwards * riseSpeed);
        }
    }
}

/// With the room's air, for as long as there is vapour to show.
bool Motes::drift(Mote& mote, const World& world)
{
    Vec2& place = mote.dot.centre;
    const int cell = world.air.gasCellNear(world.air.cellAt(place, Compartments::room));
    const double visibility = visibilityOf(world.air, cell);
    if (visibility == 0.0) {
        return false;
    }
    const Vec2 wobble = Vec2{random(-1.0, 1.0), random(-1.0, 1.0)} * (0.3 * mote.dot.radius);
    const Vec2 wanted = place + world.air.velocityIn(cell) * visibleStep + wobble;
    place = world.barriers.sweep(place, wanted).end;
    mote.age += visibleStep;
    return mote.age < lifetime && wanted.x > 0.0 && wanted.x < world.setting.size.x && wanted.y < world.setting.size.y;
}

bool Motes::move(Mote& mote, const World& world)
{
    Vec2& place = mote.dot.centre;
    const int gridCell = world.barriers.homeCell(place);
    const int compartment = world.compartments.ofCell(gridCell);
    const bool inLiquid = world.liquidCells.fillOf(gridCell) > 0.6;
    if (mote.dot.look == Dot::Look::Bubble && !inLiquid) {
        mote.dot.look = Dot::Look::Vapour;
        mote.age = 0.0;
    }
    if (mote.dot.look == Dot::Look::Vapour && compartment == Compartments::room) {
        return drift(mote, world);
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
    spawnInRoom(world);
}

void Motes::draw(const World& world, std::vector<Dot>& dots) const
{
    drawFog(world.air, dots);
    for (const Mote& mote : m_motes) {
        Dot& dot = dots.emplace_back(mote.dot);
        if (dot.look == Dot::Look::Vapour) {
            dot.radius *= 0.5;
            dot.colour = 0xFF78909C;
        }
    }
}

} // namespace enthalpia::lab
