#include "simcore/lab/network/flow_order.h"

#include <cmath>
#include <limits>
#include <numeric>

namespace enthalpia::network {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double loanShare = 0.8; // of a cut run's reserve

/// s. Misjudged loans shorten the steps no further: a flow that swings even then does so by itself.
constexpr double shortestCurbedStep = 0.25;

/// m³ that can pass the outlet's node before anything has entered the run.
double reserve(const Circuit& circuit, const Link& link)
{
    const Joint& joint = circuit.joints[link.outlet.joint];
    if (joint.is(Node::Kind::Junction)) {
        return link.volume + joint.cell->volume;
    }
    return std::abs(joint.cell->volume);
}

class Sorter {
public:
    explicit Sorter(Circuit& circuit) : m_circuit(circuit), m_placed(circuit.joints.size()) {}

    void sort()
    {
        for (Link& link : m_circuit.links) {
            m_wasCut.push_back(link.cut);
            link.cut = false;
        }
        m_circuit.order.clear();
        while (m_circuit.order.size() < m_circuit.joints.size()) {
            if (!placeReadyJoints()) {
                cutSlowest();
            }
        }
        // A later cut can make an earlier one needless.
        const auto rank = [&](const End& end) { return std::ranges::find(m_circuit.order, end.joint); };
        for (Link& link : m_circuit.links) {
            link.cut = link.cut && rank(link.outlet) <= rank(link.inlet);
        }
    }

private:
    bool waits(const Link& link) const { return !link.shut && !link.cut && !m_placed[link.inlet.joint]; }

    bool placeReadyJoints()
    {
        const std::size_t before = m_circuit.order.size();
        for (int place = 0; place < std::ssize(m_circuit.joints); ++place) {
            const auto feeds = [&](const Link& link) { return link.outlet.joint == place && waits(link); };
            if (!m_placed[place] &&
                (m_circuit.joints[place].is(Node::Kind::Boundary) || std::ranges::none_of(m_circuit.links, feeds))) {
                m_placed[place] = true;
                m_circuit.order.push_back(place);
            }
        }
        return m_circuit.order.size() > before;
    }

    bool closesLoop(const Link& link) const
    {
        std::vector<bool> reached(m_placed.size());
        reached[link.outlet.joint] = true;
        for (bool grew = true; grew;) {
            grew = false;
            for (const Link& other : m_circuit.links) {
                if (waits(other) && reached[other.inlet.joint] && !reached[other.outlet.joint]) {
                    reached[other.outlet.joint] = true;
                    grew = true;
                }
            }
        }
        return reached[link.inlet.joint];
    }

    void cutSlowest()
    {
        std::size_t slowest = 0;
        double least = infinity;
        for (std::size_t i = 0; i < m_circuit.links.size(); ++i) {
            const Link& link = m_circuit.links[i];
            // A cut stays unless another is clearly better, since moving it disturbs the flow.
            const double turnover = std::min(
                (std::abs(link.outflow) + 1e-12) / reserve(m_circuit, link) * (m_wasCut[i] ? 0.5 : 1.0), 1e300);
            if (waits(link) && !(turnover >= least) && closesLoop(link)) {
                least = turnover;
                slowest = i;
            }
        }
        m_circuit.links[slowest].cut = true;
    }

    Circuit& m_circuit;
    std::vector<bool> m_placed;
    std::vector<bool> m_wasCut;
};

/// m³ that a run can pass backwards before that becomes inexact.
double grain(const Circuit& circuit, const Link& link)
{
    if (!link.sections.empty()) {
        return link.volume / static_cast<double>(link.sections.size());
    }
    const Joint& source = circuit.joints[link.outlet.joint];
    return source.is(Node::Kind::Boundary) ? infinity : std::abs(source.cell->volume);
}

} // namespace

void orderByFlow(Circuit& circuit)
{
    Sorter(circuit).sort();
}

double longestLoopStep(const Circuit& circuit)
{
    double longest = infinity;
    for (const Link& link : circuit.links) {
        if (link.cut && link.outflow > 0.0) {
            const double flushing = loanShare * reserve(circuit, link) / link.outflow;
            longest = std::min({longest, flushing, std::max(link.lendable * flushing, shortestCurbedStep)});
        }
    }
    return longest;
}

void reviewLoans(Circuit& circuit)
{
    for (Link& link : circuit.links) {
        link.lendable = std::min(1.0, 1.02 * link.lendable);
        if (!link.cut || link.sections.empty()) {
            continue;
        }
        const Section& last = link.sections.back();
        const double lent = last.lent.liquid + last.lent.gas;
        const double size = last.cell->volume;
        if (lent > size && std::abs(last.content.liquidVolume - last.dueLiquid) > 0.1 * size) {
            link.lendable = std::min(link.lendable, lent / reserve(circuit, link));
        }
    }
}

void curbLoans(Circuit& circuit)
{
    for (Link& link : circuit.links) {
        if (link.cut && link.outflow > 0.0 && circuit.joints[link.outlet.joint].owed > 0.0) {
            const double lent = link.outflow * circuit.seconds;
            link.lendable = std::min(link.lendable, 0.5 * lent / (loanShare * reserve(circuit, link)));
        }
    }
}

bool turnBackwardRuns(Circuit& circuit, double share)
{
    bool turned = false;
    for (Link& link : circuit.links) {
        const double mean =
            std::accumulate(link.passed.begin(), link.passed.end(), 0.0) / static_cast<double>(link.passed.size());
        // A run that ends blind has a small mean, but must be marched from the end at which it sucks.
        const double sucked = -link.passed.back() - std::abs(link.passed.front());
        const double size = grain(circuit, link);
        if (link.unknown >= 0 && (-mean > share * size || sucked > 0.2 * size)) {
            link.guess = -link.passed.back() / circuit.seconds;
            link.turnRound();
            turned = true;
        }
    }
    return turned;
}

} // namespace enthalpia::network
