#include "simcore/lab/network/drift.h"

#include "simcore/lab/network/parcels.h"
#include "simcore/lab/network/transfer.h"

#include <cmath>

namespace enthalpia::network {
namespace {

/// One side of a face: a section by its index, the inlet for −1 or the outlet for the number of sections.
class Side {
public:
    Side(Circuit& circuit, Link& link, std::ptrdiff_t index)
        : m_circuit(circuit), m_end(index < 0 ? link.inlet : link.outlet),
          m_counter(index < 0 ? link.entered : link.left), m_intoRun(index < 0 ? 1.0 : -1.0),
          m_section(index >= 0 && index < std::ssize(link.sections) ? &link.sections[index] : nullptr)
    {
    }

    double volumeOf(Phase phase) const
    {
        if (!m_section) {
            return available(m_circuit, m_end, phase);
        }
        return phase == Phase::Liquid ? m_section->content.liquidVolume : m_section->content.gasVolume();
    }

    Parcel take(Phase phase, double volume) const
    {
        if (m_section) {
            Parcel& content = m_section->content;
            return phase == Phase::Liquid ? takeLiquid(content, volume) : takeGas(content, volume);
        }
        const Parcel taken = drawPhase(m_circuit, m_end, phase, volume);
        m_counter.add(taken.matter, m_intoRun);
        return taken;
    }

    void give(const Parcel& parcel) const
    {
        if (m_section) {
            receive(*m_section, parcel);
        } else {
            m_counter.add(parcel.matter, -m_intoRun);
            deliver(m_circuit, m_end, parcel);
        }
    }

private:
    Circuit& m_circuit;
    const End& m_end;
    Matter& m_counter;
    double m_intoRun;
    Section* m_section;
};

/// Swaps across the face between two sides, at the speed that the flow through `slope` leaves of its drift.
void swapAcross(const Side& upper, const Side& lower, const Section& slope, double seconds)
{
    const double courant = (slope.driftSpeed - slope.carrySpeed) * seconds / slope.pipe().length;
    if (courant <= 0.0) {
        return;
    }
    const double size = slope.cell->volume;
    const double volume =
        std::min({upper.volumeOf(Phase::Liquid), lower.volumeOf(Phase::Gas), size}) * courant / (1.0 + courant);
    if (volume > 1e-6 * size) {
        const Parcel liquid = upper.take(Phase::Liquid, volume);
        const Parcel gas = lower.take(Phase::Gas, volume);
        upper.give(gas);
        lower.give(liquid);
    }
}

void driftAlong(Circuit& circuit, Link& link)
{
    const auto count = std::ssize(link.sections);
    const auto side = [&](std::ptrdiff_t index) { return Side(circuit, link, index); };
    if (link.sections.back().rise > 0.0) {
        swapAcross(side(count), side(count - 1), link.sections.back(), circuit.seconds);
    }
    for (auto i = count - 1; i >= 0; --i) {
        if (link.sections[i].rise > 0.0 && !link.isDip(i)) {
            swapAcross(side(i), side(i - 1), link.sections[i], circuit.seconds);
        }
    }
    if (link.sections.front().rise < 0.0) {
        swapAcross(side(-1), side(0), link.sections.front(), circuit.seconds);
    }
}

} // namespace

void drift(Circuit& circuit)
{
    for (Link& link : circuit.links) {
        if (!link.sections.empty()) {
            driftAlong(circuit, link);
        }
    }
}

} // namespace enthalpia::network
