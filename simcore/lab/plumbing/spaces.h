#pragma once

#include "simcore/base/text.h"
#include "simcore/lab/plumbing/plumbing.h"

namespace enthalpia::lab {

struct Surface;
struct World;

/// Ties the gas of each enclosed space, which the network owns, to the liquid, walls and air grid in it.
class Spaces {
public:
    explicit Spaces(World& world) : m_world(&world) {}

    /// Fills what the liquid leaves free with the room's air. Call it once all parts are in place.
    void start();

    /// Gives each space the volume that the liquid leaves free, and fills that with the room's air.
    void fitToLiquid();

    /// Goes on with the running means of a space of an earlier world.
    void takeOver(int space, const Spaces& earlier, int earlierSpace);

    /// Brings the air grid's temperatures in line with the space's, keeping this share of their differences.
    void showInAirGrid(int space, double keptShare);

    /// Before the network's step: heat from the air grid, the liquid's volume, evaporation, and the cold walls.
    void prepare(double seconds);

    /// After it, while the pools are still there: condensate and its heat go to the walls.
    void settle(double seconds);

    /// The room's first, then one for each space.
    std::vector<double> pressures() const;

    /// The share of the vapour from a space's boiling liquid that runs back into it. NaN while nothing boils.
    double reflux(int space) const;

    /// An error for each space that a real vessel would not survive.
    void report(std::vector<Problem>& problems) const;

    void archive(const Archive& archive) { archive.each("spaces", m_spaces); }

private:
    struct ColdSurface {
        Surface* surface = nullptr;
        double weight = 0.0;
    };

    struct Space {
        std::vector<Surface*> surfaces;
        std::vector<ColdSurface> cold;
        double coldTemperature = 0.0;
        double dewPoint = 0.0;
        double liquidShare = 0.0;
        double boiling = 0.0; ///< kg/s, smoothed like the next
        double returning = 0.0;

        void archive(const Archive& archive);
    };

    network::Node& nodeOf(int space) const;
    std::vector<double> gasVolumes();
    double sweptVolume(int space, int airCell, double area, double seconds) const;
    void evaporate(double seconds);
    void dryFilms(double seconds);
    void dry(int space, Surface& surface, double excess, double seconds); ///< `excess` is in K over the dew point.
    void findColdSurfaces(int space, double seconds);
    double condense(int space, double seconds);

    World* m_world;
    std::vector<Space> m_spaces;
};

} // namespace enthalpia::lab
