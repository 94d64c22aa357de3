#include "simcore/lab/plumbing/loans.h"

#include "simcore/numerics/flood.h"

namespace enthalpia::lab {
namespace {

constexpr int notLent = -1;
constexpr int claimed = -2;

} // namespace

int Loans::lend(std::vector<int> wetCells)
{
    Portion lent;
    double head = m_liquid->cells()[wetCells.front()].head;
    for (const int cell : wetCells) {
        head = std::min(head, m_liquid->cells()[cell].head);
        lent.add(m_liquid->cells()[cell]);
        m_loanOfCell[cell] = static_cast<int>(m_loans.size());
    }
    const int node = Plumbing::nodeOf(m_liquid->cells()[wetCells.front()].compartment);
    auto& pools = m_plumbing->node(node).pools;
    pools.push_back({.liquid = lent.parcel(), .head = head});
    m_loans.push_back({node, static_cast<int>(pools.size()) - 1, std::move(wetCells), lent.volume});
    return m_loans.back().pool;
}

void Loans::lendBoilingLiquid()
{
    const std::vector<WetCell>& cells = m_liquid->cells();
    m_loans.clear();
    m_loanOfCell.assign(cells.size(), notLent);
    for (int seed = 0; seed < std::ssize(cells); ++seed) {
        if (!cells[seed].boiling || m_loanOfCell[seed] != notLent) {
            continue;
        }
        std::vector<int> stirred{seed};
        m_loanOfCell[seed] = claimed;
        for (std::size_t next = 0; next < stirred.size(); ++next) {
            const WetCell& cell = cells[stirred[next]];
            const int below = cell.below >= 0 && cells[cell.below].boiling ? cell.below : -1;
            for (const int other : {cell.left, cell.right, cell.above, below}) {
                if (other >= 0 && m_loanOfCell[other] == notLent && !cells[other].hasIce()) {
                    m_loanOfCell[other] = claimed;
                    stirred.push_back(other);
                }
            }
        }
        lend(std::move(stirred));
    }
}

int Loans::poolAround(int wetCell, double volume)
{
    if (m_loanOfCell[wetCell] != notLent) {
        return m_loans[m_loanOfCell[wetCell]].pool;
    }
    const int start = m_liquid->cells()[wetCell].gridCell;
    const int firstInRow = start - start % m_liquid->barriers().grid().columns;
    std::vector<int> near;
    flood(m_liquid->barriers(), start, [&](int gridCell) {
        const int wet = m_liquid->find(gridCell, m_liquid->cells()[wetCell].kind);
        if (volume <= 0.0 || gridCell < firstInRow || wet < 0 || m_loanOfCell[wet] != notLent ||
            (wet != wetCell && m_liquid->cells()[wet].hasIce())) {
            return false;
        }
        m_loanOfCell[wet] = claimed;
        volume -= m_liquid->cells()[wet].volume;
        near.push_back(wet);
        return true;
    });
    return lend(std::move(near));
}

void Loans::settle(Ledger& ledger)
{
    for (Loan& loan : m_loans) {
        network::Node& node = m_plumbing->node(loan.node);
        const network::Pool& pool = node.pools[loan.pool];
        loan.released = pool.released;
        Portion returned = Portion::of(pool.liquid);
        if (returned.volume < Portion::leastVolume) {
            m_plumbing->giveToNode(loan.node, returned.matter, ledger);
            returned = {};
        }
        for (const int index : loan.cells) {
            WetCell& cell = m_liquid->cells()[index];
            cell.become(returned, cell.volume / loan.volume);
        }
    }
}

} // namespace enthalpia::lab
