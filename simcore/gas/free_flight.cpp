#include "simcore/gas/free_flight.h"

#include "simcore/numerics/threads.h"

namespace enthalpia::gas {
namespace {

constexpr std::size_t flightBlock = 32'768;

struct Flight {
    Species& species;
    Enclosure& enclosure;
    double gravity;
    double end;
    std::size_t known; ///< How many molecules have their due hits.

    void foresee(std::size_t i) const
    {
        const Hit hit = enclosure.walls().nextHit(species.molecules[i], gravity);
        species.dueTimes[i] = hit.time;
        species.dueWalls[i] = hit.wall;
    }

    void fly(std::size_t i, Tally& tally) const
    {
        Molecule& molecule = species.molecules[i];
        for (int bounces = 0; bounces < mostBounces; ++bounces) {
            Hit hit{species.dueTimes[i], species.dueWalls[i]};
            enclosure.meetPistons(molecule, 0.0, hit);
            if (hit.time > end) {
                return;
            }
            enclosure.bounce(molecule, species, hit, tally);
            species.noteTurn(molecule);
            foresee(i);
        }
        molecule.since = end;
        foresee(i);
    }

    void flyBlock(std::size_t block, Tally& tally) const
    {
        const std::size_t first = block * flightBlock;
        const std::size_t last = std::min(first + flightBlock, species.molecules.size());
        for (std::size_t i = std::max(first, known); i < last; ++i) {
            foresee(i);
        }
        const bool noPistons = enclosure.pistons().empty();
        for (std::size_t i = first; i < last; ++i) {
            if (!noPistons || species.dueTimes[i] <= end) {
                fly(i, tally);
            }
        }
    }
};

} // namespace

void flyFreely(Species& species, Enclosure& enclosure, double gravity, double end, Tally& tally)
{
    const Flight flight{species, enclosure, gravity, end, species.dueTimes.size()};
    species.dueTimes.resize(species.molecules.size());
    species.dueWalls.resize(species.molecules.size());
    const std::size_t blocks = (species.molecules.size() + flightBlock - 1) / flightBlock;
    if (blocks <= 1 || std::ranges::any_of(enclosure.pistons(), &Piston::isLoaded)) {
        for (std::size_t block = 0; block < blocks; ++block) {
            flight.flyBlock(block, tally);
        }
        return;
    }
    std::vector<Tally> tallies(blocks, enclosure.emptyTally());
    forEachBlock(static_cast<int>(blocks), [&](int block) { flight.flyBlock(block, tallies[block]); });
    for (const Tally& each : tallies) {
        tally.add(each);
    }
}

} // namespace enthalpia::gas
