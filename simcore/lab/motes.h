#pragma once

#include "simcore/model/frame.h"

#include <random>

namespace enthalpia::lab {

struct World;

/// Bubbles, vapour and fog. They are drawn from the real rates and the air's fields, but carry nothing and change no
/// result.
class Motes {
public:
    void step(const World& world, double labSeconds);
    void draw(const World& world, std::vector<Dot>& dots) const;

private:
    struct Mote {
        Dot dot;
        Vec2 velocity;
        double age = 0.0;
    };

    double random(double least, double most);
    int countFor(double kilogramsPerSecond);
    void spawn(const World& world, double labSeconds);
    void add(const World& world, Dot::Look look, Vec2 place, Vec2 velocity);
    void spawnInRoom(const World& world);
    bool move(Mote& mote, const World& world);
    bool drift(Mote& mote, const World& world);

    std::vector<Mote> m_motes;
    std::minstd_rand m_random;
};

} // namespace enthalpia::lab
