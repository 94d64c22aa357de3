#pragma once

#include "simcore/gas/enclosure.h"

#include <memory>

namespace enthalpia::gas {

/// J that the molecules and pistons have been given.
struct Ledger {
    double placed = 0.0; ///< At the start, by edits and by the pointer.
    double heat = 0.0;
    double work = 0.0;
};

/// The whole state of a gas scene. An edit makes a new one, which takes over from the old.
struct World {
    /// Without molecules. Throws InputError.
    World(const Scene& drawn, double now);

    std::size_t moleculeCount() const;
    double kineticEnergy(const Species& one) const;
    double energy() const; ///< Of all molecules and pistons.
    bool hasDiscs() const; ///< Whether anything collides.

    /// The area that the discs would cover half of.
    double leastArea() const;

    /// How many more molecules of a species fit before discs cover half of the enclosed area.
    double roomFor(const Species& one) const;

    /// Runs `edit`, and books the energy that it adds in `account`.
    template <typename Edit>
    void book(double& account, Edit edit)
    {
        const double before = energy();
        edit();
        account += energy() - before;
    }

    void archive(const Archive& archive);

    std::shared_ptr<const Scene> scene; ///< The other members point into it.
    Settings settings;
    double time;
    Enclosure enclosure;
    double enclosedArea;
    std::vector<Species> species;
    Ledger ledger;
    bool jammed = false;
};

} // namespace enthalpia::gas
