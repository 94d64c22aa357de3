#pragma once

#include "simcore/lab/contents/liquid_cells.h"
#include "simcore/lab/plumbing/plumbing.h"

namespace enthalpia::lab {

/// Lends free liquid to the network for one step, as pools, so that what boils off or flows through a mouth is
/// part of the solve for the pressure. The cells of one loan come back well mixed.
class Loans {
public:
    struct Loan {
        int node = 0;
        int pool = 0;
        std::vector<int> cells;
        double volume = 0.0;
        Matter released; ///< The gas that it gave off, once settled.
    };

    Loans(LiquidCells& liquid, Plumbing& plumbing) : m_liquid(&liquid), m_plumbing(&plumbing) {}

    /// Starts a step's loans with every boiling cell and all that its bubbles stir, beside and above it.
    /// Flashed alone, the bottom of a pot would strip to plain water and stay there.
    void lendBoilingLiquid();

    /// The pool for a mouth in that cell: the one it boils in, or a new one of about `volume` from around and above.
    int poolAround(int wetCell, double volume);

    /// Gives the pools back to their cells. A pool that has boiled dry may leave a trace, which its node gets.
    void settle(Ledger& ledger);

    const std::vector<Loan>& all() const { return m_loans; }

private:
    int lend(std::vector<int> wetCells);

    LiquidCells* m_liquid;
    Plumbing* m_plumbing;
    std::vector<Loan> m_loans;
    std::vector<int> m_loanOfCell;
};

} // namespace enthalpia::lab
