#pragma once

#include "simcore/lab/liquid/buckets.h"
#include "simcore/lab/liquid/near_walls.h"

namespace enthalpia::lab {

/// Each particle's neighbours within a cell's width, on its side of all walls, and the two densities that they make.
/// Particles are numbered by their place in order().
class Crowd {
public:
    /// Of a hexagonal lattice of full particles.
    static constexpr float restDensity = 2.314F;

    /// In cells. Within it, a wall counts as the liquid that it stands in place of.
    static constexpr float wallReach = 0.5F;

    /// A solid particle counts this many times. It does not push back by a pressure of its own, and would otherwise let
    /// the liquid come closer than a spacing and displace too little of it.
    static constexpr float solidWeight = 1.4F;

    struct Pair {
        int other = 0;
        float closeness = 0.0F; ///< 1 − r/h
        float x = 0.0F;         ///< The direction to the other.
        float y = 0.0F;
    };

    struct WallPair {
        int place = 0;
        float slope = 0.0F; ///< What `closeness` is to a pair.
        float nearSlope = 0.0F;
        Vec2 normal;
    };

    struct Member {
        float size = 0.0F;
        float density = 0.0F;     ///< Σ size · closeness², with itself.
        float nearDensity = 0.0F; ///< Σ size · closeness³, without.
        float clearance = 0.0F;   ///< In cells; no wall is nearer.
    };

    explicit Crowd(const Barriers& barriers) : m_barriers(barriers), m_walls(barriers), m_buckets(barriers.grid()) {}

    void find(const Particles& particles);

    /// Keeps the order and the pairs of the last find(), for particles that have moved a little.
    void follow(const Particles& particles);

    const std::vector<int>& order() const { return m_buckets.order(); }
    const std::vector<Member>& members() const { return m_members; }
    const std::vector<WallPair>& wallPairs() const { return m_wallPairs; }

    /// With the neighbours that come later.
    std::span<const Pair> pairsOf(int place) const
    {
        return {m_pairs.data() + m_firstPair[place], m_pairs.data() + m_firstPair[place + 1]};
    }

private:
    struct Point {
        float x = 0.0F;
        float y = 0.0F;
    };

    void locate(const Particles& particles);
    void feelWalls(int place, Vec2 position);
    void pairUp(int place);
    void partAtWalls(int place, const Particles& particles);
    void measure();

    const Barriers& m_barriers;
    NearWalls m_walls;
    Buckets m_buckets;
    std::vector<int> m_everyone;
    std::vector<Point> m_points; ///< In cells.
    std::vector<Member> m_members;
    std::vector<int> m_firstPair;
    std::vector<Pair> m_pairs;
    std::vector<WallPair> m_wallPairs;
};

} // namespace enthalpia::lab
