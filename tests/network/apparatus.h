#pragma once

#include "tests/network/drawing.h"

#include <random>
#include <utility>

/// Whole apparatus, each with the little that its owner has to do between steps.
namespace enthalpia::network::testing {

/// A pot of wash under 3 L of air, and a pipe that rises a little and then falls through a jacket to the room.
struct Still {
    std::unique_ptr<Network> network;
    Audit audit;
    Matter distillate;
    Matter escaped;

    explicit Still(double alcoholByVolume, double jacket = 3.0)
    {
        Drawing drawing;
        const int head = drawing.space(air(), 3e-3);
        drawing.nodes[head].wall = {.capacity = 100.0, .outerConductance = 0.05};
        drawing.nodes[head].innerConductance = 5.0;
        drawing.mouth(head,
                      thermo::liquidAt(thermo::spiritOf(alcoholByVolume) * 2.0, roomTemperature, standardPressure));
        const Port neck = drawing.mouth(head);
        drawing.pipe(
            neck, drawing.mouth(drawing.room()), air(),
            {{4, 0.16, 0.012, 0.08, {.capacity = 5.0, .outerConductance = 0.005}},
             {12, 0.48, 0.012, -0.25, {.capacity = 5.0, .outerConductance = jacket, .outerTemperature = 288.15}}});
        network = drawing.build();
    }

    Node& head() const { return network->nodes()[0]; }
    Parcel& wash() const { return head().pools[0].liquid; }

    /// The heater goes out before the last drop is gone.
    void advance(double seconds, double watts)
    {
        heat(wash(), std::min(watts * seconds, 2.3e6 * wash().matter.totalMass()));
        audit.advance(*network, seconds);

        // Reflux runs back into the pot.
        Parcel& content = head().content;
        wash().add(std::exchange(head().pools[1].liquid, {}));
        wash().add(content.liquidPart());
        head().volume -= content.liquidVolume;
        content = content.gasPart();

        Node& room = network->nodes()[1];
        distillate += std::exchange(room.pools[0].liquid, {}).matter;
        escaped += room.outflow;
    }
};

/// A compressor, a falling condenser, a rising liquid line, an orifice, a falling evaporator and a suction line.
struct Fridge {
    static constexpr std::size_t evaporatorCells = 26;

    std::unique_ptr<Network> network;
    Audit audit;
    double displacement;
    double cooling = 0.0; ///< W, in the last step
    double power = 0.0;   ///< W, in the last step

    Fridge(Substance refrigerant, double fill, double orificeArea = 3.5e-8)
        : displacement(refrigerant == R134a ? 1e-4 : 1.8e-4)
    {
        const Filling charge = saturated(refrigerant, fill);
        const Wall bare{.capacity = 8.0, .outerConductance = 0.02};
        Drawing drawing;
        for (int i = 0; i < 4; ++i) {
            drawing.nodes[drawing.junction(charge)].wall = bare;
        }
        drawing.device(0, 1, Compressor{displacement});
        drawing.pipe({1}, {2}, charge,
                     {{6, 0.6, 6e-3, 0.6, bare},
                      {26, 2.6, 8e-3, -0.6, {.capacity = 10.0, .outerConductance = 0.45}},
                      {10, 1.0, 6e-3, 1.0, bare}});
        drawing.device(2, 3, Orifice{orificeArea});
        drawing.pipe({3}, {0}, charge,
                     {{evaporatorCells, 2.6, 8e-3, -0.4, {.capacity = 10.0, .outerConductance = 0.35}},
                      {6, 0.6, 8e-3, -0.6, bare}});
        network = drawing.build();
    }

    Compressor& compressor() const { return std::get<Compressor>(network->runs()[0].device); }
    Orifice& orifice() const { return std::get<Orifice>(network->runs()[2].device); }
    double suction() const { return network->nodes()[0].pressure; }
    double discharge() const { return network->nodes()[1].pressure; }

    void advance(double seconds, double cabinet, bool on = true)
    {
        std::vector<PipeCell>& cells = network->runs()[3].cells;
        compressor().displacement = on ? displacement : 0.0;
        for (std::size_t i = 0; i < evaporatorCells; ++i) {
            cells[i].wall.outerTemperature = cabinet;
        }
        audit.advance(*network, seconds);
        power = network->runs()[0].work / seconds;
        cooling = 0.0;
        for (std::size_t i = 0; i < evaporatorCells; ++i) {
            cooling -= cells[i].wall.heatOut / seconds;
        }
    }
};

/// Rooms, lakes, heated pots and junctions at random heights, joined by wet and dry pipes, pumps and orifices.
class RandomNetwork {
public:
    explicit RandomNetwork(unsigned seed) : m_random(seed), m_wetness(between(0.0, 1.0))
    {
        const int count = 3 + below(4);
        for (int i = 0; i < count; ++i) {
            addNode();
        }
        for (int i = 1; i < count; ++i) {
            join(below(i), i);
        }
        for (int extra = below(3); extra > 0; --extra) {
            const int from = below(count);
            join(from, below(count));
        }
        network = m_drawing.build();
    }

    /// Heaters cut out for good at 130 °C.
    void advance(double seconds, bool heated)
    {
        for (Node& node : network->nodes()) {
            if (!heated || node.wall.temperature > 403.0) {
                node.wall.heating = 0.0;
            }
        }
        audit.advance(*network, seconds);
    }

    std::unique_ptr<Network> network;
    Audit audit;

private:
    // The standard's distributions differ between libraries; its engines do not.
    double between(double low, double high) { return low + (high - low) * static_cast<double>(m_random()) * 0x1p-32; }
    int below(int count) { return static_cast<int>(m_random() % count); }
    bool chance(double share) { return between(0.0, 1.0) < share; }
    Filling filling() { return chance(m_wetness) ? water() : air(); }

    void addNode()
    {
        m_heights.push_back(between(0.0, 0.6));
        const double kind = between(0.0, 1.0);
        if (kind < 0.15) {
            m_ports.push_back({m_drawing.room()});
        } else if (kind < 0.3) {
            m_ports.push_back(m_drawing.lake(between(0.0, 0.3)));
        } else if (kind < 0.55) {
            const double volume = between(3e-4, 3e-3);
            Filling pot = air(1.0);
            pot.sample.add(water().sample, between(0.25, 2.0) / water().sample.volume);
            m_ports.push_back({m_drawing.space(pot, volume)});
            Node& node = m_drawing.nodes.back();
            node.wall = {
                .capacity = 200.0, .outerConductance = 0.3, .heating = chance(0.6) ? between(0.0, 400.0) : 0.0};
            node.innerConductance = 100.0;
        } else {
            m_ports.push_back({m_drawing.junction(filling())});
            m_drawing.nodes.back().wall = {.capacity = 10.0, .outerConductance = 0.03};
        }
    }

    Port portAt(int node)
    {
        Port port = m_ports[node];
        port.submerged = port.submerged || (m_drawing.nodes[port.node].kind == Node::Kind::Space && chance(0.25));
        return port;
    }

    void join(int from, int to)
    {
        Port start = portAt(from);
        const Port end = portAt(to);
        const Filling content = filling();
        if (const double kind = between(0.0, 1.0); kind < 0.2) {
            const int outlet = m_drawing.junction(content);
            Run& run = m_drawing.runs[m_drawing.device(start.node, outlet, Pump{between(0.0, 2e4), 2e-4})];
            run.start = start;
            if (kind < 0.05) {
                run.device = Orifice{between(1e-7, 1e-5)};
            } else if (kind < 0.09) {
                run.device = OneWayValve{2e-5, 1e5 * (kind - 0.05)};
            }
            start = {outlet};
        }
        const int cells = 4 + below(6);
        const double bore = between(5e-3, 16e-3);
        const double hump = between(-0.1, 0.2);
        const double rise = m_heights[to] - m_heights[from];
        const Wall wall{.capacity = 10.0, .outerConductance = chance(0.5) ? 0.03 : between(0.3, 3.0)};
        const double half = std::max(0.1 * cells, std::abs(0.5 * rise) + std::abs(hump));
        m_drawing.pipe(start, end, content,
                       {{cells, half, bore, 0.5 * rise + hump, wall}, {cells, half, bore, 0.5 * rise - hump, wall}});
    }

    std::mt19937 m_random;
    double m_wetness;
    Drawing m_drawing;
    std::vector<double> m_heights;
    std::vector<Port> m_ports;
};

} // namespace enthalpia::network::testing
