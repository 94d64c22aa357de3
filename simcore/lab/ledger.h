#pragma once

#include "simcore/thermo/matter.h"

#include <cmath>

namespace enthalpia::lab {

/// The sum of what the owners hold. `magnitude` adds the same amounts without their signs.
struct Inventory {
    Matter total;
    Matter magnitude;

    void add(const Matter& held)
    {
        total += held;
        for (std::size_t i = 0; i < substanceCount; ++i) {
            magnitude.mass[i] += std::abs(held.mass[i]);
        }
        magnitude.energy += std::abs(held.energy);
    }

    void add(const Inventory& other)
    {
        total += other.total;
        magnitude += other.magnitude;
    }

    void addEnergy(double joules)
    {
        total.energy += joules;
        magnitude.energy += std::abs(joules);
    }

    void archive(const Archive& archive);
};

/// Books what crosses the scene's boundary, to compare it with what the owners really hold.
class Ledger {
public:
    void open(const Inventory& held) { m_initial = held.total; }

    /// Negative for what leaves.
    void receive(const Matter& fromOutside) { m_crossed.add(fromOutside); }
    void receiveEnergy(double joules) { m_crossed.addEnergy(joules); }

    /// Relative to contents plus throughput; for mass, that of the worst substance.
    double energyError(const Inventory& held) const;
    double massError(const Inventory& held) const;

    void archive(const Archive& archive);

private:
    Matter m_initial;
    Inventory m_crossed;
};

} // namespace enthalpia::lab
