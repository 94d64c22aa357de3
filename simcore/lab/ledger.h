#pragma once

#include "simcore/thermo/matter.h"

namespace enthalpia::lab {

/// The sum of what the owners hold. `magnitude` adds the same amounts without their signs.
struct Inventory {
    Matter total;
    Matter magnitude;

    void add(const Matter& held);
    void addEnergy(double joules) { add({.energy = joules}); }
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
