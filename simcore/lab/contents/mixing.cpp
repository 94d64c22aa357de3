#include "simcore/lab/contents/mixing.h"

#include "simcore/base/constants.h"

namespace enthalpia::lab {
namespace {

/// Cells that lie on one another and have been mixed.
struct Layer {
    double mass = 0.0;
    double volume = 0.0;
    int lowest = 0;
    int cells = 1;
};

/// Ice, sand and paste have no currents.
bool isFirm(const WetCell& cell)
{
    return cell.frozenMass > 0.0 || cell.viscosity > WetCell::thickestCurrent;
}

/// `next`, unless it is firm.
int liquidOnly(const std::vector<WetCell>& cells, int next)
{
    return next >= 0 && isFirm(cells[next]) ? -1 : next;
}

/// Moves `count` cells, from `first` on, by `share` of the way to their mean.
void blend(std::vector<WetCell>& cells, int first, int count, int WetCell::* next, double share)
{
    Portion mixture;
    for (int i = first, left = count; left > 0; --left, i = cells[i].*next) {
        mixture.add(cells[i]);
    }
    for (int i = first, left = count; left > 0; --left, i = cells[i].*next) {
        WetCell& cell = cells[i];
        const auto dye = cell.matter.dye;
        const double taken = share * cell.volume / mixture.volume;
        cell.matter = cell.matter * (1.0 - share);
        cell.matter.add(mixture.matter, taken);
        cell.matter.dye = dye;
        cell.uneven *= 1.0 - share;
        cell.temperature += share * (mixture.temperature - cell.temperature);
    }
}

void overturnColumn(std::vector<WetCell>& cells, int bottom, double share, std::vector<Layer>& layers)
{
    layers.clear();
    for (int i = bottom; i >= 0; i = liquidOnly(cells, cells[i].above)) {
        Layer upper{cells[i].matter.totalMass(), cells[i].volume, i};
        while (!layers.empty() && upper.mass * layers.back().volume > layers.back().mass * upper.volume) {
            const Layer& lower = layers.back();
            upper = {lower.mass + upper.mass, lower.volume + upper.volume, lower.lowest, lower.cells + upper.cells};
            layers.pop_back();
        }
        layers.push_back(upper);
    }
    for (const Layer& layer : layers) {
        if (layer.cells > 1) {
            blend(cells, layer.lowest, layer.cells, &WetCell::above, share);
        }
    }
}

// Lighter liquid spreads over heavier as a gravity current, at about √(g · L · Δρ/ρ) across the width L.
void levelRow(std::vector<WetCell>& cells, int leftmost, double cellSize, double seconds)
{
    int count = 0;
    double lightest = cells[leftmost].density();
    double heaviest = lightest;
    for (int i = leftmost; i >= 0; i = liquidOnly(cells, cells[i].right)) {
        ++count;
        lightest = std::min(lightest, cells[i].density());
        heaviest = std::max(heaviest, cells[i].density());
    }
    const double share = -std::expm1(-seconds * std::sqrt(gravity * (1.0 - lightest / heaviest) / (count * cellSize)));
    if (share > 0.0) {
        blend(cells, leftmost, count, &WetCell::right, share);
    }
}

/// The two swap these shares of the smaller one's mass: of everything if their strengths differ, and of their dye.
void exchange(WetCell& a, WetCell& b, double spiritShare, double dyeShare)
{
    constexpr double sameStrength = 1e-3;
    const double massA = a.matter.totalMass();
    const double massB = b.matter.totalMass();
    const double smaller = std::min(massA, massB);
    if (smaller <= 0.0 || a.hasIce() || b.hasIce()) {
        return;
    }
    if (std::abs(a.matter.mass[Ethanol] * massB - b.matter.mass[Ethanol] * massA) > sameStrength * massA * massB) {
        Matter moved = a.matter * (spiritShare * smaller / massA);
        moved.add(b.matter, -spiritShare * smaller / massB);
        a.matter -= moved;
        b.matter += moved;
    }
    for (std::size_t i = 0; i < dyeCount; ++i) {
        const double moved = dyeShare * smaller * (a.matter.dye[i] / massA - b.matter.dye[i] / massB);
        a.matter.dye[i] -= moved;
        b.matter.dye[i] += moved;
    }
}

} // namespace

void mixUnstableLayers(std::vector<WetCell>& cells, double cellSize, double seconds)
{
    const double unseen = seconds - visibleStep;
    if (unseen < 1e-6 * visibleStep) {
        return;
    }
    const auto starts = [&](int i, int WetCell::* before, int WetCell::* after) {
        return liquidOnly(cells, cells[i].*before) < 0 && cells[i].*after >= 0 && !isFirm(cells[i]);
    };
    std::vector<Layer> layers;
    for (int i = 0; i < std::ssize(cells); ++i) {
        if (starts(i, &WetCell::below, &WetCell::above)) {
            overturnColumn(cells, i, unseen / seconds, layers);
        }
    }
    for (int i = 0; i < std::ssize(cells); ++i) {
        if (starts(i, &WetCell::left, &WetCell::right)) {
            levelRow(cells, i, cellSize, unseen);
        }
    }
}

void diffuse(std::vector<WetCell>& cells, double cellSize, double seconds)
{
    // In m²/s. Dye has its true value. Ethanol's stands for the eddies of pouring, which are smaller than a cell.
    constexpr double ofDye = 5e-10;
    constexpr double ofEthanol = 5e-6;
    const auto shareFor = [&](double diffusivity) {
        return std::min(0.25, diffusivity * seconds / (cellSize * cellSize));
    };
    const auto isPlain = [](const WetCell& cell) {
        return cell.matter.mass[Ethanol] == 0.0 && cell.matter.dye == std::array<double, dyeCount>{};
    };
    if (std::ranges::all_of(cells, isPlain)) {
        return;
    }
    const double spiritShare = shareFor(ofEthanol);
    const double dyeShare = shareFor(ofDye);
    for (WetCell& cell : cells) {
        for (const int other : {cell.right, cell.above}) {
            if (other >= 0 && (!isPlain(cell) || !isPlain(cells[other]))) {
                exchange(cell, cells[other], spiritShare, dyeShare);
            }
        }
    }
}

} // namespace enthalpia::lab
