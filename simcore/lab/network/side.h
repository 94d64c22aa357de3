#pragma once

#include "simcore/lab/network/parcels.h"
#include "simcore/lab/network/transfer.h"

namespace enthalpia::network {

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

/// This volume of liquid goes down, and as much gas goes up.
inline void swapPhases(const Side& upper, const Side& lower, double volume)
{
    if (volume > 0.0) {
        const Parcel liquid = upper.take(Phase::Liquid, volume);
        const Parcel gas = lower.take(Phase::Gas, volume);
        upper.give(gas);
        lower.give(liquid);
    }
}

} // namespace enthalpia::network
