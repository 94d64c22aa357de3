#include "simcore/lab/contents/seeding.h"

#include <queue>

namespace enthalpia::lab {

Seeder::Seeder(const Setting& setting, const Barriers& barriers, const Compartments& compartments, FreeLiquid& liquid)
    : m_setting(&setting), m_barriers(&barriers), m_compartments(&compartments), m_liquid(&liquid),
      m_lattice{2 * barriers.grid().columns, 2 * barriers.grid().rows, setting.particleSize}, m_taken(m_lattice.count())
{
}

bool Seeder::joined(int site, int other) const
{
    return m_barriers->sees(m_lattice.centre(site), m_lattice.centre(other));
}

bool Seeder::isUsable(int site, Vec2 centre) const
{
    const double clearance = 0.1 * m_lattice.cell;
    return !m_taken[site] && m_compartments->at(centre) != Compartments::solid &&
           m_barriers->sees(centre - Vec2{clearance, 0.0}, centre + Vec2{clearance, 0.0}) &&
           m_barriers->sees(centre - Vec2{0.0, clearance}, centre + Vec2{0.0, clearance});
}

std::vector<int> Seeder::neighbours(int site) const
{
    const int column = site % m_lattice.columns;
    std::vector<int> found;
    for (const int other : {site - m_lattice.columns, column > 0 ? site - 1 : -1,
                            column + 1 < m_lattice.columns ? site + 1 : -1, site + m_lattice.columns}) {
        if (other >= 0 && other < m_lattice.count() && joined(site, other)) {
            found.push_back(other);
        }
    }
    return found;
}

// Falls where it can, and otherwise runs sideways to the nearest place where it can fall.
int Seeder::runDown(int site) const
{
    std::vector<int> level{site};
    for (std::size_t next = 0; next < level.size();) {
        const int here = level[next++];
        for (const int other : neighbours(here)) {
            if (other == here - m_lattice.columns) {
                level = {other};
                next = 0;
                break;
            }
            if (other != here + m_lattice.columns && std::ranges::find(level, other) == level.end()) {
                level.push_back(other);
            }
        }
    }
    return level.front();
}

Seeder::Outcome Seeder::pour(Vec2 point, const Portion& portion)
{
    const int home = m_barriers->homeCell(point);
    if (home < 0) {
        return Outcome::NoRoom;
    }
    const Vec2 centre = m_barriers->grid().centre(home);
    const double offset = 0.5 * m_lattice.cell;
    int start = -1;
    for (const Vec2 step : {Vec2{-offset, -offset}, {offset, -offset}, {-offset, offset}, {offset, offset}}) {
        start = start < 0 && m_barriers->sees(centre, centre + step) ? m_lattice.cellAt(centre + step) : start;
    }
    if (start < 0) {
        return Outcome::NoRoom;
    }

    // Sites are numbered row by row, so the smallest number on the shore is the lowest place.
    const double needed = portion.volume / m_setting->particleVolume();
    std::priority_queue<int, std::vector<int>, std::greater<>> shore;
    std::vector<bool> seen(m_lattice.count());
    std::vector<int> sites;
    const auto rowOf = [this](int site) { return site / m_lattice.columns; };
    const auto isShort = [&] { return static_cast<double>(sites.size()) < needed; };
    shore.push(runDown(start));
    seen[shore.top()] = true;
    const bool ranOff = rowOf(shore.top()) == 0 && !m_barriers->sees(centre, {centre.x, offset});
    while (!shore.empty() && (isShort() || rowOf(shore.top()) == rowOf(sites.back()))) {
        const int site = shore.top();
        shore.pop();
        if (isUsable(site, m_lattice.centre(site))) {
            sites.push_back(site);
        }
        for (const int other : neighbours(site)) {
            if (!seen[other]) {
                seen[other] = true;
                shore.push(other);
            }
        }
    }
    if (isShort() || shore.empty()) {
        return Outcome::NoRoom;
    }

    // The top row shares what is left, so the surface is flat and the amount exact.
    std::size_t full = sites.size();
    while (full > 0 && rowOf(sites[full - 1]) == rowOf(sites.back())) {
        --full;
    }
    const double topSize = (needed - static_cast<double>(full)) / static_cast<double>(sites.size() - full);
    for (std::size_t i = 0; i < sites.size(); ++i) {
        place(sites[i], m_lattice.centre(sites[i]), portion.part((i < full ? 1.0 : topSize) / needed));
    }
    return ranOff ? Outcome::RanOntoTheBench : Outcome::Poured;
}

void Seeder::fillRectangle(Vec2 corner, Vec2 size, const Portion& sample)
{
    const double spacing = m_lattice.cell;
    const auto within = [&](int column, int row) {
        return Vec2{std::clamp(column * spacing, corner.x, corner.x + size.x),
                    std::clamp(row * spacing, corner.y, corner.y + size.y)};
    };
    for (int row = m_lattice.rowAt(corner.y); row <= m_lattice.rowAt(corner.y + size.y); ++row) {
        for (int column = m_lattice.columnAt(corner.x); column <= m_lattice.columnAt(corner.x + size.x); ++column) {
            // A site at the edge gets a smaller particle, in the middle of the part that is covered.
            const Vec2 covered = within(column + 1, row + 1) - within(column, row);
            const Vec2 centre = within(column, row) + covered * 0.5;
            const double volume = covered.x * covered.y * m_setting->depth;
            const int site = m_lattice.index(column, row);
            if (volume > 1e-6 * m_setting->particleVolume() && isUsable(site, centre)) {
                place(site, centre, sample.part(volume / sample.volume));
            }
        }
    }
}

void Seeder::place(int site, Vec2 centre, const Portion& portion)
{
    m_taken[site] = true;
    m_liquid->add(centre, {}, portion);
}

} // namespace enthalpia::lab
