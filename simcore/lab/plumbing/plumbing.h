#pragma once

#include "simcore/lab/compartments.h"
#include "simcore/lab/ledger.h"
#include "simcore/lab/network/network.h"
#include "simcore/lab/plumbing/pipe_layout.h"
#include "simcore/lab/setting.h"

namespace enthalpia::lab {

/// The network that a drawing gives, and where in the drawing each part of it lies.
/// Its first node is the room, and one for each enclosed space follows.
class Plumbing {
public:
    /// A cell of a pipe. They are listed in the direction in which the pipe was drawn.
    struct Section {
        int run = 0;
        int cell = 0;
        double from = 0.0; ///< m along the pipe
        double to = 0.0;
        bool backwards = false; ///< Its run goes the other way.
    };

    struct Fitting {
        int run = 0; ///< −1 for a vent that has found nothing to open.
        Vec2 position;
        Vec2 direction;
        double bore = 0.0;
    };

    struct OpenEnd {
        int run = 0;
        bool atStart = false;
        Vec2 position;
        Vec2 outwards;
        std::string pipe; ///< Or the vent that it belongs to.
        bool vent = false;
    };

    /// The gap around a door. Its run starts on the inner side.
    struct Leak {
        int run = 0;
        std::array<Vec2, 2> edges; ///< On the outer side.
    };

    /// All that is connected without passing through a space or the room.
    struct Circuit {
        std::vector<int> runs;
        std::vector<int> junctions;
        std::vector<Vec2> openEnds;
    };

    Plumbing(const Setting& setting, const Plan& plan, const Compartments& compartments);

    /// Of each cell next to a junction, this share of the volume belongs to the junction.
    static constexpr double junctionShare = 1.0 / 3.0;

    static int nodeOf(int compartment) { return compartment + 1; }

    network::Network& network() { return *m_network; }
    const network::Network& network() const { return *m_network; }
    network::Node& node(int index) { return m_network->nodes()[index]; }
    const network::Node& node(int index) const { return m_network->nodes()[index]; }
    network::Run& run(int index) { return m_network->runs()[index]; }
    const network::Run& run(int index) const { return m_network->runs()[index]; }
    network::PipeCell& cell(const Section& section) { return run(section.run).cells[section.cell]; }
    const network::PipeCell& cell(const Section& section) const { return run(section.run).cells[section.cell]; }

    const std::vector<Section>& sectionsOf(const std::string& pipe) const { return m_sections.at(pipe); }
    const Fitting& fitting(const std::string& id) const { return m_fittings.at(id); }
    const std::vector<OpenEnd>& openEnds() const { return m_openEnds; }
    const std::vector<Leak>& leaks() const { return m_leaks; }
    Circuit circuitOf(int firstRun) const;

    /// Adds to a space's gas, or books it as gone if the node is the room.
    void giveToNode(int index, const Matter& matter, Ledger& ledger);

private:
    /// `junction` is its node in a pipe, or −1 if it is to look for a wall.
    void addVent(std::vector<network::Run>& runs, const std::string& id, const Fitting& place, int junction,
                 const Setting& setting, const Compartments& compartments);

    std::map<std::string, std::vector<Section>> m_sections;
    std::map<std::string, Fitting> m_fittings;
    std::vector<OpenEnd> m_openEnds;
    std::vector<Leak> m_leaks;
    std::unique_ptr<network::Network> m_network;
};

/// Fills a cell with the room's air, at the room's pressure.
void fillWithRoomAir(network::Cell& cell, const Setting& setting);

} // namespace enthalpia::lab
