#include "simcore/lab/plumbing/mouths.h"

#include "simcore/numerics/flood.h"

namespace enthalpia::lab {
namespace {

/// The height of the free surface of the liquid that a cell belongs to. Particles crowd unevenly, so the level comes
/// from the volume in the top rows, over the whole width.
double levelOver(const LiquidCells& liquid, int gridCell, double cellVolume)
{
    struct Row {
        double cells = 0.0;
        double filled = 0.0;
    };
    const Grid& grid = liquid.barriers().grid();
    std::vector<Row> rows(grid.rows);
    std::vector<bool> seen(liquid.cells().size());
    int top = 0;
    flood(liquid.barriers(), gridCell, [&](int other) {
        const int wet = liquid.find(other);
        if (wet < 0 || seen[wet]) {
            return false;
        }
        seen[wet] = true;
        top = std::max(top, other / grid.columns);
        rows[other / grid.columns].cells += 1.0;
        rows[other / grid.columns].filled += liquid.cells()[wet].volume / cellVolume;
        return true;
    });

    // A row much narrower than the one below it is a splash or a jet.
    double filled = rows[top].filled;
    int base = top;
    while (base > 0 && rows[base - 1].cells > 0.0 && (base == top || rows[base].cells < 0.5 * rows[base - 1].cells)) {
        filled += rows[--base].filled;
    }
    return (base + filled / rows[base].cells) * grid.cell;
}

/// A mouth can suck its own cell empty while the liquid stands all around it.
int wetCellAt(const LiquidCells& liquid, int gridCell)
{
    const auto [left, right, above, below] = openNeighbours(liquid.barriers(), gridCell);
    for (const int near : {gridCell, above, left, right}) {
        if (liquid.find(near) >= 0) {
            return liquid.find(near);
        }
    }
    return -1;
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
        const int wet = wetCellAt(liquid, mouth.gridCell);
        const double depth =
            wet < 0 ? 0.0 : levelOver(liquid, liquid.cells()[wet].gridCell, cellVolume) - mouth.end->position.y;
        mouth.submerged = depth > 0.0;
        port.submerged = mouth.submerged;
        port.extraPressure = 0.0;
        if (mouth.submerged) {
            port.pool = loans.poolAround(wet, 8.0 * std::max(cellVolume, mouth.liquidFlow * seconds));
            port.extraPressure = liquid.cells()[wet].density() * gravity * depth;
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
        const network::PipeCell& last = mouth.end->atStart ? run.cells.front() : run.cells.back();
        Portion caught = mouth.submerged ? Portion{} : Portion::of(pool.liquid);
        if (caught.volume < Portion::leastVolume) {
            m_plumbing->giveToNode(port.node, caught.matter, ledger);
            caught = {};
        }
        const double passed =
            std::abs(last.massFlow) * pool.liquid.liquidVolume / std::max(pool.liquid.matter.totalMass(), 1e-12);
        mouth.liquidFlow = mouth.submerged ? passed : caught.volume / seconds;
        mouth.caught = caught.matter;
        mouth.gasOut = pool.released;
        mouth.massOut = mouth.end->atStart ? -last.massFlow : last.massFlow;
        mouth.hanging.add(caught);
        const Matter rate = caught.matter * (mouth.hanging.volume > mouth.filmVolume ? 1.0 / seconds : 0.0);
        mouth.dripping.add(rate - mouth.dripping, -std::expm1(-seconds / memorySeconds));
        drip(mouth, drops, last.bore);
    }
}

void Mouths::drip(Mouth& mouth, Drops& drops, double bore)
{
    constexpr double largestHangingDrop = 1e-6;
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
