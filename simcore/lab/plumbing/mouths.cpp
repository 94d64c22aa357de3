#include "simcore/lab/plumbing/mouths.h"

#include "simcore/lab/plumbing/depth.h"

namespace enthalpia::lab {
namespace {

/// kg/s along the run, and the bore. A vent has no cells, and dribbles as from a wide pipe.
std::pair<double, double> flowAtEnd(const network::Run& run, bool atStart, double seconds)
{
    constexpr double ventBore = 0.02;
    if (run.cells.empty()) {
        return {run.carried.totalMass() / seconds, ventBore};
    }
    const network::PipeCell& last = atStart ? run.cells.front() : run.cells.back();
    return {last.massFlow, last.bore};
}

} // namespace

Mouths::Mouths(const Setting& setting, const Barriers& barriers, Plumbing& plumbing)
    : m_setting(&setting), m_barriers(&barriers), m_plumbing(&plumbing)
{
    for (const Plumbing::OpenEnd& end : plumbing.openEnds()) {
        constexpr double filmThickness = 1e-4;
        double innerArea = 0.0;
        for (const network::PipeCell& cell : plumbing.run(end.run).cells) {
            innerArea += std::numbers::pi * cell.bore * cell.length;
        }
        m_mouths.push_back({&end, barriers.homeCell(end.position), filmThickness * innerArea});
    }
}

network::Port& Mouths::portOf(const Mouth& mouth)
{
    network::Run& run = m_plumbing->run(mouth.end->run);
    return mouth.end->atStart ? run.start : run.end;
}

void Mouths::open(const LiquidCells& liquid, Loans& loans, double seconds)
{
    const double cellVolume = m_setting->cellVolume();
    for (Mouth& mouth : m_mouths) {
        network::Port& port = portOf(mouth);
        const Submersion submersion = submersionOf(liquid, mouth.end->position, *m_setting);
        mouth.submerged = submersion.depth > 0.0;
        port.submerged = mouth.submerged;
        port.extraPressure = submersion.pressure;
        if (mouth.submerged) {
            port.pool = loans.poolAround(submersion.wetCell, 8.0 * std::max(cellVolume, mouth.liquidFlow * seconds));
        } else {
            auto& pools = m_plumbing->node(port.node).pools;
            port.pool = static_cast<int>(pools.size());
            pools.emplace_back();
        }
    }
}

void Mouths::settle(Drops& drops, Ledger& ledger, double seconds)
{
    constexpr double memorySeconds = 5.0;
    for (Mouth& mouth : m_mouths) {
        const network::Port& port = portOf(mouth);
        const network::Pool& pool = m_plumbing->node(port.node).pools[port.pool];
        const network::Run& run = m_plumbing->run(mouth.end->run);
        const auto [massFlow, bore] = flowAtEnd(run, mouth.end->atStart, seconds);
        Portion caught = mouth.submerged ? Portion{} : Portion::of(pool.liquid);
        if (caught.volume < Portion::leastVolume) {
            m_plumbing->giveToNode(port.node, caught.matter, ledger);
            caught = {};
        }
        const double passed =
            std::abs(massFlow) * pool.liquid.liquidVolume / std::max(pool.liquid.matter.totalMass(), 1e-12);
        mouth.liquidFlow = mouth.submerged ? passed : caught.volume / seconds;
        mouth.caught = caught.matter;
        mouth.gasOut = pool.released;
        mouth.massOut = mouth.end->atStart ? -massFlow : massFlow;
        mouth.hanging.add(caught);
        const Matter rate = caught.matter * (mouth.hanging.volume > mouth.filmVolume ? 1.0 / seconds : 0.0);
        mouth.dripping.add(rate - mouth.dripping, -std::expm1(-seconds / memorySeconds));
        drip(mouth, drops, bore);
    }
}

void Mouths::drip(Mouth& mouth, Drops& drops, double bore)
{
    constexpr double largestHangingDrop = 5e-8; // m³, as from a burette
    const double particle = m_setting->particleVolume();
    const double surplus = mouth.hanging.volume - mouth.filmVolume;
    if (surplus < std::min(largestHangingDrop, 0.5 * particle)) {
        return;
    }
    const Vec2 velocity = mouth.end->outwards * (mouth.liquidFlow / crossSection(bore));
    const int count = piecesOf(surplus, particle);
    const double falling = surplus / mouth.hanging.volume;
    for (int i = 0; i < count; ++i) {
        // Spread over the step, as if each had left a little earlier than the next.
        const double head = visibleStep * i / count;
        const Vec2 start = m_barriers->sweep(mouth.end->position, mouth.end->position + velocity * head).end;
        drops.release(start, velocity - Vec2{0.0, gravity * head}, mouth.hanging.part(falling / count));
    }
    mouth.hanging = mouth.hanging.part(1.0 - falling);
}

double Mouths::longestStep() const
{
    double fastest = 1e-30;
    for (const Mouth& mouth : m_mouths) {
        fastest = std::max(fastest, mouth.liquidFlow);
    }
    return m_setting->cellVolume() / fastest;
}

void Mouths::count(Inventory& inventory) const
{
    for (const Mouth& mouth : m_mouths) {
        inventory.add(mouth.hanging.matter);
    }
}

void Mouths::Mouth::archive(const Archive& archive)
{
    archive.field("hanging", hanging);
    archive.field("dripping", dripping);
    archive.field("liquidFlow", liquidFlow);
}

} // namespace enthalpia::lab
