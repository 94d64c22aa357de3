#pragma once

#include "simcore/base/constants.h"
#include "simcore/thermo/matter.h"

#include <memory>
#include <variant>
#include <vector>

/// Pipes, the devices in them and the spaces that they join. It knows nothing of scenes or particles.
namespace enthalpia::network {

/// The solid around a cell. The owner may set all of it between steps.
struct Wall {
    double capacity = 0.0;            ///< J/K; with 0 and no outer conductance the cell is adiabatic.
    double temperature = 293.15;      ///< K
    double outerConductance = 0.0;    ///< W/K to whatever is outside
    double outerTemperature = 293.15; ///< K
    double heating = 0.0;             ///< W put into the wall
    double heatOut = 0.0;             ///< Result: J given to the outside in the last advance().
};

/// A well-mixed volume. Between steps `content` is flashed at `pressure` and holds enthalpy.
struct Cell {
    Parcel content;
    double pressure = standardPressure;
    double volume = 0.0; ///< m³
    Wall wall;
};

/// Makes a sloping cell one stage of a column. The owner may set it between steps.
struct Packing {
    double holdUp = 0.0; ///< m³ of liquid that cling to it; 0 for an empty pipe.
    double reflux = 0.0; ///< At the head: the share of the rising vapour that is condensed and runs back.

    Matter overhead;      ///< Result, where there is reflux: the vapour that rose from it in the last advance().
    double cooling = 0.0; ///< Result: J that the reflux gave off. They are part of its run's `work`.
};

struct PipeCell : Cell {
    double length = 0.0;
    double bore = 0.0;
    double rise = 0.0;     ///< m gained from the run's start towards its end
    double massFlow = 0.0; ///< Result: kg/s, positive from the run's start to its end.
    Packing packing;
};

/// Free liquid that is lent to a space or a boundary for one advance(). It is flashed at the node's pressure
/// without mixing with the node's gas, and the gas that it gives off goes to the node.
struct Pool {
    Parcel liquid;     ///< Its `volume` is the room that it takes at the start; it need not be flashed.
    Matter released;   ///< Result: the gas given off in the last advance().
    double head = 0.0; ///< Pa by which other liquid that lies on it raises the pressure at which it boils.
};

struct Node : Cell {
    enum class Kind {
        Junction, ///< Where pipes and devices meet, or a closed end.
        Space,    ///< Enclosed gas. `volume` is the room for `content` alone; the pools take theirs as they grow.
        Boundary, ///< The open room: `pressure` is fixed and `content` is a sample of an endless supply.
    };

    Kind kind = Kind::Junction;
    std::vector<Pool> pools; ///< The owner may replace them between steps, and those of a Space's size with them.

    /// W/K from a Space's content to its wall. A Junction finds its own, as a pipe does.
    double innerConductance = 0.0;

    Matter outflow; ///< Result, for a Boundary: what it received less what it supplied in the last advance().
};

/// Where a run meets a node. The owner may set all but `node` between steps.
struct Port {
    int node = 0;
    int pool = -1;              ///< The node's pool that receives what arrives; without one the node does.
    bool submerged = false;     ///< It draws the pool's liquid while there is any; else a Space's or Boundary's gas.
                                ///< Without a pool, the liquid in the node's content stands in for it.
    double extraPressure = 0.0; ///< Pa above the node's, from the liquid over the mouth.
};

/// A hole: mass flow = area · √(2 ρ Δp), either way. An area of 0 is shut.
struct Orifice {
    double area = 0.0; ///< m², with the discharge coefficient in it
};

/// An orifice that passes from the run's start to its end only, driven by the pressure beyond `opening`.
struct OneWayValve {
    double area = 0.0;    ///< m²
    double opening = 0.0; ///< Pa
};

/// Its pressure rise falls along a parabola from `head` at no flow to nothing at `freeFlow`. At rest it only brakes.
struct Pump {
    /// Pa. It cavitates within this much of the vapour pressure at its intake, where its head fades to nothing.
    static constexpr double suctionMargin = 5e3;

    double head = 0.0;           ///< Pa
    double freeFlow = 0.0;       ///< m³/s
    double vapourPressure = 0.0; ///< Pa, of the liquid that it takes in
    bool running = true;
};

/// Displaces a volume and adds isentropic work over its efficiency. It is tight when it stands still.
struct Compressor {
    double displacement = 0.0; ///< m³/s; 0 when it is off.
    double efficiency = 0.7;
    double cutOut = 25e5; ///< Pa. Its flow fades to nothing over the last 8 % below this outlet pressure.
};

/// A chain of pipe cells, or a device without cells.
struct Run {
    Port start;
    Port end;
    std::vector<PipeCell> cells;
    std::variant<std::monostate, Orifice, OneWayValve, Pump, Compressor> device; ///< Its settings may change.

    Matter carried;    ///< Result: what entered at the start in the last advance(), less what left there.
    double work = 0.0; ///< Result: J that the device put into the fluid in the last advance().
};

struct Statistics {
    long steps = 0;  ///< Implicit steps; one advance() takes one or more for each separate circuit.
    long sweeps = 0; ///< Evaluations of a whole circuit.
    long forced = 0; ///< Steps that were accepted without converging.
};

/// Over an advance(), contents() grows by the devices' work and the walls' heating, less the walls' heatOut and the
/// boundaries' outflow. That holds to rounding, whether or not a solve converges.
class Network {
public:
    /// `airDensity` is that of the room, whose weight the equal pressure at all its mouths leaves out.
    /// Throws std::invalid_argument for a layout that makes no sense.
    Network(std::vector<Node> nodes, std::vector<Run> runs, double airDensity);
    ~Network();

    /// The lists keep their order and length, and each run keeps its direction.
    std::vector<Node>& nodes() { return m_nodes; }
    std::vector<Run>& runs() { return m_runs; }
    const std::vector<Node>& nodes() const { return m_nodes; }
    const std::vector<Run>& runs() const { return m_runs; }

    /// Between calls the owner may also change a Space's content and volume; its pressure then follows.
    void advance(double seconds);

    /// The masses, and as energy: H − pV of every cell, junction and space, H of every pool, and C·T of every wall.
    Matter contents() const;

    const Statistics& statistics() const;

    /// Everything but the pools and the ports, which the owner sets anew before the next advance().
    void archive(const Archive& archive);

private:
    class Solver;

    std::vector<Node> m_nodes;
    std::vector<Run> m_runs;
    std::unique_ptr<Solver> m_solver;
};

} // namespace enthalpia::network
