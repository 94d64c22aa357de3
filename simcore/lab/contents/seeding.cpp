#include "simcore/lab/contents/seeding.h"

#include <queue>

namespace enthalpia::lab {

Seeder::Seeder(const Setting& setting, const Barriers& barriers, FreeLiquid& liquid)
    : m_setting(&setting), m_barriers(&barriers), m_liquid(&liquid),
      m_lattice{2 * barriers.grid().columns, 2 * barriers.grid().rows, setting.particleSize}, m_taken(m_lattice.count())
{
}

bool Seeder::joined(int site, int other) const
{
    return m_barriers->sees(m_lattice.centre(site), m_lattice.centre(other));
}

bool Seeder::isUsable(int site) const
{
    const Vec2 centre = m_lattice.centre(site);
    const double clearance = 0.1 * m_lattice.cell;
    return !m_taken[site] && m_barriers->sees(centre - Vec2{clearance, 0.0}, centre + Vec2{clearance, 0.0}) &&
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

bool Seeder::pour(Vec2 point, const Portion& portion)
{
    const int home = m_barriers->homeCell(point);
    if (home < 0) {
        return false;
    }
    const Vec2 centre = m_barriers->grid().centre(home);
    const double offset = 0.5 * m_lattice.cell;
    int start = -1;
    for (const Vec2 step : {Vec2{-offset, -offset}, {offset, -offset}, {-offset, offset}, {offset, offset}}) {
        start = start < 0 && m_barriers->sees(centre, centre + step) ? m_lattice.cellAt(centre + step) : start;
    }
    if (start < 0) {
        return false;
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
    while (!shore.empty() && (isShort() || rowOf(shore.top()) == rowOf(sites.back()))) {
        const int site = shore.top();
        shore.pop();
        if (isUsable(site)) {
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
        return false;
    }

    // The top row shares what is left, so the surface is flat and the amount exact.
    const auto top =
        std::find_if(sites.rbegin(), sites.rend(), [&](int site) { return rowOf(site) != rowOf(sites.back()); });
    const auto full = static_cast<std::size_t>(sites.rend() - top);
    const double topSize = (needed - static_cast<double>(full)) / static_cast<double>(sites.size() - full);
    for (std::size_t i = 0; i < sites.size(); ++i) {
        place(sites[i], portion.part((i < full ? 1.0 : topSize) / needed));
    }
    return true;
}

void Seeder::fillRectangle(Vec2 corner, Vec2 size, const Portion& sample)
{
    const double spacing = m_lattice.cell;
    const auto covered = [spacing](int index, double from, double extent) {
        return std::min(index + 1.0, (from + extent) / spacing) - std::max(static_cast<double>(index), from / spacing);
    };
    for (int row = m_lattice.rowAt(corner.y); row <= m_lattice.rowAt(corner.y + size.y); ++row) {
        for (int column = m_lattice.columnAt(corner.x); column <= m_lattice.columnAt(corner.x + size.x); ++column) {
            const double share = std::max(0.0, covered(column, corner.x, size.x)) * covered(row, corner.y, size.y);
            const int site = m_lattice.index(column, row);
            if (share > 1e-6 && isUsable(site)) {
                place(site, sample.part(share * m_setting->particleVolume() / sample.volume));
            }
        }
    }
}

void Seeder::place(int site, const Portion& portion)
{
    m_taken[site] = true;
    m_liquid->add(m_lattice.centre(site), {}, portion);
}

} // namespace enthalpia::lab
