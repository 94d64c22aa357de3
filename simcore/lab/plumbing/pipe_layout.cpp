#include "simcore/lab/plumbing/pipe_layout.h"

namespace enthalpia::lab {
namespace {

/// m; ends that are closer than this are snapped together.
constexpr double snap = 1e-3;

class Builder {
public:
    Builder(const Plan& plan, double cellLength) : m_plan(&plan), m_cellLength(cellLength), m_cuts(plan.pipes.size())
    {
        joinEnds();
        joinBranches();
        seatFittings();
        seatVents();
        boundPackings();
        cutIntoPieces();
        for (int joint = 0; joint < jointCount(); ++joint) {
            m_stops[joint] = m_stops[joint] || m_meeting[joint].size() != 2;
            m_layout.joints[joint].open = m_layout.joints[joint].open && m_meeting[joint].size() == 1;
        }
        for (int joint = 0; joint < jointCount(); ++joint) {
            if (m_stops[joint]) {
                followChainsFrom(joint);
            }
        }
        // What is left are plain rings, which get one stop each.
        for (const Piece& piece : m_pieces) {
            if (!piece.used) {
                m_stops[piece.start] = true;
                followChainsFrom(piece.start);
            }
        }
    }

    PipeLayout take() { return std::move(m_layout); }

private:
    struct Cut {
        double distance = 0.0;
        int before = 0; ///< The joint on each side; they differ at a fitting.
        int after = 0;
    };

    struct Piece {
        PipeLayout::Stretch whole;
        int start = 0;
        int end = 0;
        bool used = false;
    };

    int pipeCount() const { return static_cast<int>(m_plan->pipes.size()); }
    int jointCount() const { return static_cast<int>(m_layout.joints.size()); }

    int pipeNamed(const std::string& id) const
    {
        return static_cast<int>(std::ranges::find(m_plan->pipes, id, &Plan::Pipe::id) - m_plan->pipes.begin());
    }

    int addJoint(const PipeLayout::Joint& joint, bool stops)
    {
        m_layout.joints.push_back(joint);
        m_stops.push_back(stops);
        return jointCount() - 1;
    }

    void joinEnd(int pipe, double distance, double sign, bool capped)
    {
        const Path& path = m_plan->pipes[pipe].path;
        const Vec2 position = path.pointAt(distance);
        const auto near = std::ranges::find_if(
            m_layout.joints, [&](const PipeLayout::Joint& joint) { return length(joint.position - position) < snap; });
        const int joint = near != m_layout.joints.end()
                              ? static_cast<int>(near - m_layout.joints.begin())
                              : addJoint({position, path.directionAt(distance) * sign, pipe, !capped}, false);
        m_cuts[pipe].push_back({distance, joint, joint});
    }

    void joinEnds()
    {
        for (int pipe = 0; pipe < pipeCount(); ++pipe) {
            const Plan::Pipe& drawn = m_plan->pipes[pipe];
            joinEnd(pipe, 0.0, -1.0, drawn.cappedAtStart);
            joinEnd(pipe, drawn.path.length(), 1.0, drawn.cappedAtEnd);
        }
    }

    void joinBranches()
    {
        constexpr double margin = 2.0 * snap;
        for (int pipe = 0; pipe < pipeCount(); ++pipe) {
            const Path& path = m_plan->pipes[pipe].path;
            const Path middle(path.between(margin, path.length() - margin));
            for (int joint = 0; joint < jointCount(); ++joint) {
                const Vec2 position = m_layout.joints[joint].position;
                const double distance = middle.distanceClosestTo(position);
                if (length(middle.pointAt(distance) - position) < snap) {
                    m_cuts[pipe].push_back({margin + distance, joint, joint});
                }
            }
        }
    }

    void seatFittings()
    {
        for (const Plan::Fitting& fitting : m_plan->fittings) {
            const int pipe = pipeNamed(fitting.pipe);
            const Path& path = m_plan->pipes[pipe].path;
            const double distance = std::clamp(fitting.at * path.length(), snap, path.length() - snap);
            const PipeLayout::Joint place{path.pointAt(distance), {}, pipe};
            const int before = addJoint(place, true);
            const int after = addJoint(place, true);
            const Vec2 along = path.directionAt(distance);
            m_cuts[pipe].push_back({distance, before, after});
            m_layout.seats.push_back(fitting.reversed ? PipeLayout::Seat{after, before, along * -1.0}
                                                      : PipeLayout::Seat{before, after, along});
        }
    }

    int cutAt(int pipe, double distance, bool stops)
    {
        const int joint = addJoint({m_plan->pipes[pipe].path.pointAt(distance), {}, pipe}, stops);
        m_cuts[pipe].push_back({distance, joint, joint});
        return joint;
    }

    void seatVents()
    {
        for (const Plan::Vent& vent : m_plan->vents) {
            PipeLayout::Seat& seat = m_layout.vents.emplace_back(PipeLayout::Seat{-1, -1});
            if (!vent.pipe.empty()) {
                const int pipe = pipeNamed(vent.pipe);
                const Path& path = m_plan->pipes[pipe].path;
                const double distance = std::clamp(path.distanceClosestTo(vent.position), snap, path.length() - snap);
                const Vec2 along = path.directionAt(distance);
                seat.inlet = cutAt(pipe, distance, true);
                seat.direction = Vec2{-along.y, along.x} * (along.x < 0.0 ? -1.0 : 1.0);
            }
        }
    }

    void boundPackings()
    {
        for (const Plan::Packing& packing : m_plan->packings) {
            const int pipe = pipeNamed(packing.pipe);
            for (const double share : {packing.from, packing.to}) {
                const double distance = share * m_plan->pipes[pipe].path.length();
                const auto isNear = [&](const Cut& cut) { return std::abs(cut.distance - distance) < snap; };
                if (std::ranges::none_of(m_cuts[pipe], isNear)) {
                    cutAt(pipe, distance, false);
                }
            }
        }
    }

    int cellsIn(const PipeLayout::Stretch& piece) const
    {
        const Plan::Pipe& pipe = m_plan->pipes[piece.pipe];
        const double middle = 0.5 * (piece.from + piece.to) / pipe.path.length();
        for (const Plan::Packing& packing : m_plan->packings) {
            if (packing.pipe == pipe.id && middle > packing.from && middle < packing.to) {
                const auto stageAt = [&](double distance) {
                    return std::lround(packing.stages * (distance / pipe.path.length() - packing.from) /
                                       (packing.to - packing.from));
                };
                return std::clamp(static_cast<int>(stageAt(piece.to) - stageAt(piece.from)), 1, packing.stages);
            }
        }
        return piecesOf(piece.to - piece.from, m_cellLength);
    }

    void cutIntoPieces()
    {
        m_meeting.resize(m_layout.joints.size());
        for (int pipe = 0; pipe < pipeCount(); ++pipe) {
            std::vector<Cut>& cuts = m_cuts[pipe];
            std::ranges::sort(cuts, {}, &Cut::distance);
            for (std::size_t i = 1; i < cuts.size(); ++i) {
                m_meeting[cuts[i - 1].after].push_back(m_pieces.size());
                m_meeting[cuts[i].before].push_back(m_pieces.size());
                m_pieces.push_back({{pipe, cuts[i - 1].distance, cuts[i].distance}, cuts[i - 1].after, cuts[i].before});
            }
        }
    }

    Piece* unusedPieceAt(int joint)
    {
        const auto found =
            std::ranges::find_if(m_meeting[joint], [this](std::size_t piece) { return !m_pieces[piece].used; });
        return found == m_meeting[joint].end() ? nullptr : &m_pieces[*found];
    }

    void extend(PipeLayout::Chain& chain, Piece& piece) const
    {
        const bool forwards = piece.start == chain.end;
        const double from = forwards ? piece.whole.from : piece.whole.to;
        const double to = forwards ? piece.whole.to : piece.whole.from;
        const int cells = cellsIn(piece.whole);
        for (int i = 0; i < cells; ++i) {
            chain.stretches.push_back(
                {piece.whole.pipe, std::lerp(from, to, 1.0 * i / cells), std::lerp(from, to, (i + 1.0) / cells)});
        }
        chain.end = forwards ? piece.end : piece.start;
        piece.used = true;
    }

    void followChainsFrom(int joint)
    {
        while (unusedPieceAt(joint)) {
            PipeLayout::Chain chain{joint, joint};
            do {
                extend(chain, *unusedPieceAt(chain.end));
            } while (!m_stops[chain.end]);
            m_layout.chains.push_back(std::move(chain));
        }
    }

    const Plan* m_plan;
    double m_cellLength;
    PipeLayout m_layout;
    std::vector<std::vector<Cut>> m_cuts;
    std::vector<Piece> m_pieces;
    std::vector<std::vector<std::size_t>> m_meeting; ///< The pieces at each joint.
    std::vector<bool> m_stops;                       ///< Whether chains end at a joint.
};

} // namespace

PipeLayout layOutPipes(const Plan& plan, double cellLength)
{
    return Builder(plan, cellLength).take();
}

} // namespace enthalpia::lab
