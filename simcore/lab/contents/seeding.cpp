#include "simcore/lab/contents/seeding.h"

#include <queue>
#include <ranges>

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

bool Seeder::isClearOfWalls(Vec2 centre) const
{
    const double clearance = 0.1 * m_lattice.cell;
    return m_compartments->at(centre) != Compartments::solid &&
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

int Seeder::siteAt(Vec2 point) const
{
    const int home = m_barriers->homeCell(point);
    if (home < 0) {
        return -1;
    }
    const Vec2 centre = m_barriers->grid().centre(home);
    const double offset = 0.5 * m_lattice.cell;
    for (const Vec2 step : {Vec2{-offset, -offset}, {offset, -offset}, {-offset, offset}, {offset, offset}}) {
        if (m_barriers->sees(centre, centre + step)) {
            return m_lattice.cellAt(centre + step);
        }
    }
    return -1;
}

// Sites are numbered row by row, so the smallest number on the shore is the lowest place.
template <typename Visit>
bool Seeder::rise(int bottom, Visit visit) const
{
    std::priority_queue<int, std::vector<int>, std::greater<>> shore;
    std::vector<bool> seen(m_lattice.count());
    shore.push(bottom);
    seen[bottom] = true;
    while (!shore.empty() && visit(shore.top())) {
        const int site = shore.top();
        shore.pop();
        for (const int other : neighbours(site)) {
            if (!seen[other]) {
                seen[other] = true;
                shore.push(other);
            }
        }
    }
    return !shore.empty();
}

int Seeder::bottomUnder(Vec2 point) const
{
    const int start = siteAt(point);
    return start < 0 ? -1 : m_barriers->homeCell(m_lattice.centre(runDown(start)));
}

double Seeder::roomBelow(Vec2 point) const
{
    const int start = siteAt(point);
    if (start < 0) {
        return 0.0;
    }
    const double level = point.y / m_lattice.cell;
    double sites = 0.0;
    double belowTopRow = 0.0;
    int top = -1;
    rise(runDown(start), [&](int site) {
        const int row = site / m_lattice.columns;
        const int column = site % m_lattice.columns;
        if (row > top) {
            top = row;
            belowTopRow = sites;
        }
        // Over an inner ridge it runs into the next hollow, but over the rim it gets to the edge of the scene.
        if (row < top && (column == 0 || column == m_lattice.columns - 1)) {
            sites = belowTopRow;
            return false;
        }
        sites += isUsable(site, m_lattice.centre(site)) ? std::clamp(level - row, 0.0, 1.0) : 0.0;
        return row < level;
    });
    return sites * m_setting->particleVolume();
}

void Seeder::avoidLiquid()
{
    const Grid& grid = m_barriers->grid();
    m_shareLeft.clear();
    std::vector<float> filled(grid.count());
    for (std::size_t i = 0; i < m_liquid->count(); ++i) {
        if (const int cell = m_barriers->homeCell(m_liquid->position(i)); cell >= 0) {
            filled[cell] += m_liquid->particles().size[i];
        }
    }
    for (int site = 0; site < m_lattice.count(); ++site) {
        const Vec2 centre = m_lattice.centre(site);
        const int cell = m_barriers->homeCell(centre);
        const auto isCovered = [&] { return m_barriers->openAbove(cell) && filled[cell + grid.columns] > 1.0F; };
        m_taken[site] = cell >= 0 && (filled[cell] > (centre.y < grid.centre(cell).y ? 1.0F : 3.0F) || isCovered());
    }
}

Seeder::Outcome Seeder::pour(Vec2 point, const Portion& portion)
{
    const int start = siteAt(point);
    if (start < 0) {
        return Outcome::NoRoom;
    }
    const double needed = portion.volume / m_setting->particleVolume();
    std::vector<int> sites;
    const auto rowOf = [this](int site) { return site / m_lattice.columns; };
    const int bottom = runDown(start);
    const Vec2 centre = m_lattice.centre(start);
    const bool ranOff = rowOf(bottom) == 0 && !m_barriers->sees(centre, {centre.x, 0.5 * m_lattice.cell}) &&
                        !m_barriers->sees(centre, m_lattice.centre(bottom));
    const bool fits = rise(bottom, [&](int site) {
        const bool wanted = static_cast<double>(sites.size()) < needed || rowOf(site) == rowOf(sites.back());
        if (wanted && isUsable(site, m_lattice.centre(site))) {
            sites.push_back(site);
        }
        return wanted;
    });
    if (!fits) {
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
    if (ranOff) {
        return Outcome::RanOntoTheBench;
    }
    const auto descent = std::ranges::is_sorted_until(sites, {}, rowOf);
    const bool spilt = std::any_of(descent, sites.end(), [&](int site) { return rowOf(site) == 0; });
    return spilt ? Outcome::Overflowed : Outcome::Poured;
}

bool Seeder::placeSquare(Vec2 centre, const Portion& portion)
{
    const double needed = portion.volume / m_setting->particleVolume();
    const int count = std::max(1, static_cast<int>(std::lround(needed)));
    const int across = std::max(1, static_cast<int>(std::lround(std::sqrt(needed))));
    const double half = 0.5 * (across - 1) * m_lattice.cell;
    const int column = std::min(m_lattice.columnAt(centre.x - half), m_lattice.columns - across);
    const auto nthSite = [&](int row, int n) { return m_lattice.index(column + n % across, row + n / across); };
    for (int row = m_lattice.rowAt(centre.y - half); column >= 0 && row + (count - 1) / across < m_lattice.rows;
         ++row) {
        const auto isFree = [&](int n) {
            const Vec2 place = m_lattice.centre(nthSite(row, n));
            return isUsable(nthSite(row, n), place) && m_barriers->sees(centre, place);
        };
        if (std::ranges::all_of(std::views::iota(0, count), isFree)) {
            for (int n = 0; n < count; ++n) {
                place(nthSite(row, n), m_lattice.centre(nthSite(row, n)), portion.part(1.0 / count));
            }
            return true;
        }
    }
    return false;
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
            const int site = m_lattice.index(column, row);
            constexpr double trace = 1e-6;
            const double left = m_taken[site] ? m_shareLeft[site] : 1.0;
            const double share = std::min(covered.x * covered.y / (spacing * spacing), left);
            if (share > trace && isClearOfWalls(centre)) {
                place(site, centre, sample.part(share * m_setting->particleVolume() / sample.volume));
                if (share < 1.0 - trace) {
                    m_shareLeft[site] = left - share;
                }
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
