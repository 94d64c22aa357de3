#pragma once

#include "simcore/lab/contents/drops.h"
#include "simcore/lab/plumbing/loans.h"

namespace enthalpia::lab {

/// The open ends of pipes. Each takes whatever it dips into, at that depth's pressure, and lets liquid drip out.
class Mouths {
public:
    struct Mouth {
        const Plumbing::OpenEnd* end = nullptr;
        int gridCell = 0;
        double filmVolume = 0.0; ///< m³ that wet the pipe before the first drop gets out
        Portion hanging;         ///< That film, and the drop that is forming.
        Matter dripping;         ///< kg/s over the last few seconds
        double liquidFlow = 0.0; ///< m³/s either way, in the last step

        // Of the last step, and not needed for the next.
        bool submerged = false;
        Matter caught;
        Matter gasOut;
        double massOut = 0.0;

        void archive(const Archive& archive);
    };

    Mouths(const Setting& setting, const Barriers& barriers, Plumbing& plumbing);

    void open(const LiquidCells& liquid, Loans& loans, double seconds);
    void settle(Drops& drops, Ledger& ledger, double seconds);

    /// The longest step in which no mouth passes more than one cell of liquid: more could not get there or away.
    double longestStep() const;

    std::vector<Mouth>& all() { return m_mouths; }
    const std::vector<Mouth>& all() const { return m_mouths; }

    void count(Inventory& inventory) const;
    void archive(const Archive& archive) { archive.each("mouths", m_mouths); }

private:
    network::Port& portOf(const Mouth& mouth);
    void drip(Mouth& mouth, Drops& drops, double bore);

    const Setting* m_setting;
    const Barriers* m_barriers;
    Plumbing* m_plumbing;
    std::vector<Mouth> m_mouths;
};

} // namespace enthalpia::lab
