#pragma once

#include "simcore/gas/enclosure.h"
#include "simcore/gas/event_queue.h"
#include "simcore/gas/sweep_grid.h"

namespace enthalpia::gas {

/// Hard discs, moved from event to event in the order of time.
///
/// Time is cut into windows in which a disc flies about as far as its neighbours are away, and only the events within
/// a window are sought. No collision is missed at any speed or size, and nothing but the molecules carries over from
/// one stroke to the next.
///
/// Discs that overlap, as they may after an edit or when jammed, pass through each other until they are apart.
class Discs {
public:
    /// Returns false if discs were so jammed that some had to pass through each other.
    bool advance(std::span<Species> species, Enclosure& enclosure, double gravity, double from, double to,
                 Tally& tally);

private:
    struct alignas(64) Disc {
        Molecule molecule; ///< A copy, so that neighbours lie together in memory.
        Molecule* original;
        Species* species;
        int turns = 0; ///< In this window. An event that was foreseen before the last one is void.
    };

    struct Event {
        double time;
        int disc;
        int other; ///< A disc, or else -1 - 2·wall, and 1 less for the end of the wall.
        int turns;
        int otherTurns;
    };

    double layGrid(std::span<Species> species, double time);
    void gatherByCell(std::span<Species> species, double time);
    void runWindow();
    void handle(const Event& event);
    void noteTurn(int disc);
    void startLeg(int disc, double time);
    void findWall(int disc, const Molecule& now);
    void foreseeCollision(int disc, const Molecule& now, int other);
    bool collide(Disc& a, Disc& b, double time);

    Enclosure* m_enclosure = nullptr;
    Tally* m_tally = nullptr;
    double m_gravity = 0.0;
    double m_start = 0.0;
    double m_end = 0.0;
    double m_windowsPerSecond = 0.0;
    bool m_jammed = false;

    std::vector<Disc> m_discs;
    std::vector<int> m_cellStarts;
    SweepGrid m_grid;
    EventQueue<Event> m_events;
};

} // namespace enthalpia::gas
