#pragma once

#include "simcore/lab/network/network.h"
#include "simcore/thermo/flash.h"
#include "simcore/thermo/phases.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>

/// Builds pipe networks for the tests and the validation cases.
namespace enthalpia::network::testing {

constexpr double roomTemperature = 293.15;

inline double areaOf(double bore)
{
    return std::numbers::pi / 4.0 * bore * bore;
}

inline double densityOf(const Parcel& parcel)
{
    return parcel.matter.totalMass() / parcel.volume;
}

inline double deviation(double measured, double expected)
{
    return std::abs(measured / expected - 1.0);
}

inline Matter kilograms(Substance substance, double mass)
{
    Matter matter;
    matter.mass[substance] = mass;
    return matter;
}

/// A sample of what a cell starts with.
struct Filling {
    Parcel sample;
    double pressure = standardPressure;

    void fill(Cell& cell, double volume) const
    {
        cell.content = sample.part(volume / sample.volume);
        cell.pressure = pressure;
        cell.volume = volume;
        cell.wall.temperature = sample.temperature;
    }
};

inline Filling air(double humidity = 0.5)
{
    return {thermo::humidAir(roomTemperature, standardPressure, humidity)};
}

inline Filling water(double temperature = roomTemperature)
{
    return {thermo::liquidAt(kilograms(Water, 1.0), temperature, standardPressure)};
}

/// A pure fluid at its vapour pressure, with `fill` of the volume liquid.
inline Filling saturated(Substance substance, double fill)
{
    const Matter kilogram = kilograms(substance, 1.0);
    const double pressure = thermo::bubblePressure(kilogram, roomTemperature);
    const double mass = fill * densityOf(thermo::liquidAt(kilogram, roomTemperature, pressure)) +
                        (1.0 - fill) * densityOf(thermo::gasAt(kilogram, roomTemperature, pressure));
    return {thermo::equilibriumIn(kilogram * mass, roomTemperature, 1.0).parcel, pressure};
}

/// A straight piece of pipe.
struct Stretch {
    int cells = 10;
    double length = 1.0;
    double bore = 8e-3;
    double rise = 0.0;
    Wall wall{}; ///< Of each cell.
};

struct Drawing {
    std::vector<Node> nodes;
    std::vector<Run> runs;

    int node(Node::Kind kind, const Filling& filling, double volume)
    {
        Node& added = nodes.emplace_back();
        added.kind = kind;
        filling.fill(added, volume);
        return static_cast<int>(nodes.size()) - 1;
    }

    int room() { return node(Node::Kind::Boundary, air(), 1.0); }
    int junction(const Filling& filling, double volume = 4e-6) { return node(Node::Kind::Junction, filling, volume); }
    int space(const Filling& filling, double volume) { return node(Node::Kind::Space, filling, volume); }

    /// A mouth `depth` under the surface of an endless lake.
    Port lake(double depth)
    {
        const double weight = (densityOf(water().sample) - densityOf(air().sample)) * gravity;
        return {node(Node::Kind::Boundary, water(), 1.0), -1, true, weight * depth};
    }

    /// A mouth with a pool of its own.
    Port mouth(int at, const Parcel& liquid = {})
    {
        nodes[at].pools.push_back({liquid});
        return {at, static_cast<int>(nodes[at].pools.size()) - 1, liquid.volume > 0.0};
    }

    int pipe(Port start, Port end, const Filling& filling, const std::vector<Stretch>& stretches)
    {
        Run run{start, end};
        for (const Stretch& stretch : stretches) {
            PipeCell cell;
            cell.length = stretch.length / stretch.cells;
            cell.bore = stretch.bore;
            cell.rise = stretch.rise / stretch.cells;
            cell.wall = stretch.wall;
            filling.fill(cell, cell.length * areaOf(cell.bore));
            run.cells.insert(run.cells.end(), stretch.cells, cell);
        }
        runs.push_back(run);
        return static_cast<int>(runs.size()) - 1;
    }

    int device(int start, int end, decltype(Run::device) settings)
    {
        runs.push_back({{start}, {end}, {}, settings});
        return static_cast<int>(runs.size()) - 1;
    }

    std::unique_ptr<Network> build() const { return std::make_unique<Network>(nodes, runs, densityOf(air().sample)); }
};

template <typename Visit>
void forEachCell(Network& network, Visit visit)
{
    for (Node& node : network.nodes()) {
        if (node.kind != Node::Kind::Boundary) {
            visit(node);
        }
    }
    for (Run& run : network.runs()) {
        std::ranges::for_each(run.cells, visit);
    }
}

inline void heat(Parcel& liquid, double joules)
{
    liquid.matter.energy += joules;
    liquid.liquid.energy += joules;
}

/// For at least `seconds`, and at least three steps.
inline void advanceFor(Network& network, double seconds, double step)
{
    for (long i = std::max(3L, std::lround(std::ceil(seconds / step))); i > 0; --i) {
        network.advance(step);
    }
}

/// Advances a network and adds up by how much it misses the balance that network.h states.
class Audit {
public:
    void advance(Network& network, double seconds)
    {
        const Matter before = network.contents();
        network.advance(seconds);
        m_missed += network.contents() - before;
        forEachCell(network,
                    [&](const Cell& cell) { m_missed.energy += cell.wall.heatOut - seconds * cell.wall.heating; });
        for (const Node& node : network.nodes()) {
            m_missed += node.outflow;
        }
        for (const Run& run : network.runs()) {
            m_missed.energy -= run.work;
        }
    }

    double missedEnergy() const { return std::abs(m_missed.energy); }

    double missedMass() const
    {
        double sum = 0.0;
        for (const double mass : m_missed.mass) {
            sum += std::abs(mass);
        }
        return sum;
    }

private:
    Matter m_missed;
};

} // namespace enthalpia::network::testing
