#include "simcore/lab/contents/mixing.h"

#include "simcore/base/constants.h"

namespace enthalpia::lab {
namespace {

struct Layer {
    Portion mixture;
    int lowest = 0;
    int cells = 1;
};

void overturnColumn(std::vector<WetCell>& cells, int bottom, std::vector<Layer>& layers)
{
    layers.clear();
    for (int i = bottom; i >= 0; i = cells[i].above) {
        layers.push_back({cells[i], i});
        while (layers.size() > 1 && layers.back().mixture.density() > layers[layers.size() - 2].mixture.density()) {
            Layer& lower = layers[layers.size() - 2];
            lower.mixture.add(layers.back().mixture);
            lower.cells += layers.back().cells;
            layers.pop_back();
        }
    }
    for (const Layer& layer : layers) {
        int i = layer.lowest;
        for (int left = layer.cells; layer.cells > 1 && left > 0; --left, i = cells[i].above) {
            cells[i].become(layer.mixture, cells[i].volume / layer.mixture.volume);
        }
    }
}

// Lighter liquid spreads over heavier as a gravity current, at about √(g · L · Δρ/ρ) across the width L.
void levelRow(std::vector<WetCell>& cells, int leftmost, double cellSize, double seconds)
{
    Portion mixture;
    double width = 0.0;
    double lightest = cells[leftmost].density();
    double heaviest = lightest;
    for (int i = leftmost; i >= 0; i = cells[i].right) {
        mixture.add(cells[i]);
        width += cellSize;
        lightest = std::min(lightest, cells[i].density());
        heaviest = std::max(heaviest, cells[i].density());
    }
    const double mixed = -std::expm1(-seconds * std::sqrt(gravity * (1.0 - lightest / heaviest) / width));
    for (int i = leftmost; i >= 0 && mixed > 0.0; i = cells[i].right) {
        Portion blend = cells[i].part(1.0 - mixed);
        blend.add(mixture.part(mixed * cells[i].volume / mixture.volume));
        cells[i].become(blend, 1.0);
    }
}

} // namespace

void mixUnstableLayers(std::vector<WetCell>& cells, double cellSize, double seconds)
{
    const int count = static_cast<int>(cells.size());
    std::vector<Layer> layers;
    for (int i = 0; i < count; ++i) {
        if (cells[i].below < 0 && cells[i].above >= 0) {
            overturnColumn(cells, i, layers);
        }
    }
    for (int i = 0; i < count; ++i) {
        if (cells[i].left < 0 && cells[i].right >= 0) {
            levelRow(cells, i, cellSize, seconds);
        }
    }
}

} // namespace enthalpia::lab
