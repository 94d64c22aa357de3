#include "simcore/lab/liquid/trapped_gas.h"

#include <iterator>
#include <ranges>
#include <utility>

namespace enthalpia::lab {
namespace {

// What a cell held in the last step, if it was not part of a pocket.
constexpr int freeGas = -1;
constexpr int liquidCell = -2;

constexpr double leastVolume = 0.5; ///< Cells.

/// Share of the temperature per visible second. At a time-lapse it can jump, which would act like an explosion.
constexpr double fastestWarming = 0.1;

} // namespace

void TrappedGas::Pocket::archive(const Archive& archive)
{
    archive.field("cells", cells);
    archive.field("amount", amount);
    archive.field("volume", volume);
    archive.field("temperature", temperature);
}

void TrappedGas::archive(const Archive& archive)
{
    archive.field("pockets", m_pockets);
    archive.field("wetCells", m_wetCells);
}

void TrappedGas::survey(Pocket& pocket) const
{
    const auto roomIn = [this](int cell) {
        const float inverseCapacity = m_grid.walls.inverseCapacity()[cell];
        return inverseCapacity > 0.0F ? 0.25 * (1.0 - m_grid.fill[cell]) / inverseCapacity : 0.0;
    };
    std::vector<int> beside;
    for (const int cell : pocket.cells) {
        pocket.room += roomIn(cell);
        for (const int step : m_grid.walls.steps()) {
            if (m_grid.liquid[cell + step] > 0.0F && m_grid.walls.connects(cell, step)) {
                pocket.shores.push_back({std::abs(step) == 1 ? 0 : 1, std::max(cell, cell + step), cell + step});
                beside.push_back(cell + step);
            }
        }
    }
    std::ranges::sort(beside);
    for (const int cell : std::span(beside.begin(), std::ranges::unique(beside).begin())) {
        pocket.room += roomIn(cell);
    }
}

double TrappedGas::temperatureOf(const Pocket& pocket) const
{
    if (!m_atmosphere.temperature) {
        return 1.0;
    }
    double sum = 0.0;
    for (const int cell : pocket.cells) {
        sum += m_atmosphere.temperature(m_grid.walls.centreOf(cell));
    }
    return sum / static_cast<double>(pocket.cells.size());
}

void TrappedGas::inherit(std::vector<Pocket>& found)
{
    // Numbers of cells may come from a file.
    m_owners.assign(m_grid.layout.count(), freeGas);
    const auto isCell = [this](int cell) { return cell >= 0 && cell < m_grid.layout.count(); };
    std::vector<int> stillGas(m_pockets.size());
    for (const int cell : m_wetCells | std::views::filter(isCell)) {
        m_owners[cell] = liquidCell;
    }
    for (std::size_t old = 0; old < m_pockets.size(); ++old) {
        for (const int cell : m_pockets[old].cells | std::views::filter(isCell)) {
            m_owners[cell] = static_cast<int>(old);
            stillGas[old] += m_grid.liquid[cell] == 0.0F ? 1 : 0;
        }
    }
    for (Pocket& pocket : found) {
        double fresh = 0.0;
        for (const int cell : pocket.cells) {
            if (const int old = m_owners[cell]; old >= 0) {
                pocket.amount += m_pockets[old].amount / stillGas[old];
                pocket.volume += m_pockets[old].volume / stillGas[old];
                pocket.temperature += m_pockets[old].temperature * m_pockets[old].amount / stillGas[old];
            } else if (old == freeGas) {
                fresh += 1.0 - m_grid.fill[cell];
            }
        }
        const bool isNew = pocket.amount <= 0.0;
        fresh = isNew ? std::max(pocket.room, leastVolume) : fresh;
        pocket.temperature = isNew ? temperatureOf(pocket) : pocket.temperature / pocket.amount;
        pocket.amount += m_atmosphere.pressure * fresh / pocket.temperature;
        pocket.volume += fresh;
    }
}

bool TrappedGas::find(double seconds)
{
    std::vector<Pocket> found;
    for (std::vector<int>& cells : m_hollows.closedOff(m_grid.liquid)) {
        found.push_back({std::move(cells)});
        survey(found.back());
    }
    if (!found.empty()) {
        inherit(found);
    }
    m_pockets = std::move(found);
    m_wetCells.clear();
    if (m_pockets.empty()) {
        return false;
    }
    for (const Strip& strip : m_grid.strips.list()) {
        std::ranges::copy_if(std::views::iota(strip.start, strip.start + stripLength), std::back_inserter(m_wetCells),
                             [this](int cell) { return m_grid.liquid[cell] > 0.0F; });
    }
    const double unit = waterDensity * m_grid.cell();
    for (Pocket& pocket : m_pockets) {
        const double most = fastestWarming * seconds * pocket.temperature;
        pocket.temperature += std::clamp(temperatureOf(pocket) - pocket.temperature, -most, most);
        const double absolute = pocket.amount * pocket.temperature / pocket.volume;
        pocket.pressure = (absolute - m_atmosphere.pressure) / unit;
        pocket.stiffness = absolute / (unit * pocket.volume);
        pocket.give = m_grid.cell() / (pocket.stiffness * seconds * seconds);
        pocket.diagonal = pocket.give;
        for (const Shore& shore : pocket.shores) {
            pocket.diagonal += mobilityAt(shore);
        }
    }
    return true;
}

/// A pocket's own equation is  diagonal · p = source + Σ mobility · p(shore).  It is put into those of its shores.
void TrappedGas::tie(std::vector<PoissonTie>& ties)
{
    for (const Pocket& pocket : m_pockets) {
        PoissonTie& tie = ties.emplace_back(PoissonTie{-1.0 / pocket.diagonal});
        for (const Shore& shore : pocket.shores) {
            tie.terms.push_back({shore.cell, mobilityAt(shore)});
        }
    }
}

void TrappedGas::press(Pocket& pocket, double source)
{
    pocket.source = source;
    for (const Shore& shore : pocket.shores) {
        m_grid.source[shore.cell] += static_cast<float>(mobilityAt(shore) * source / pocket.diagonal);
    }
}

/// Returns the pocket's own value in a solved field, and adds its push to the shores.
double TrappedGas::push(const Pocket& pocket, const Field& solved, Field Faces::* field, double factor)
{
    double sum = pocket.source;
    for (const Shore& shore : pocket.shores) {
        sum += mobilityAt(shore) * solved[shore.cell];
    }
    const double own = sum / pocket.diagonal;
    for (const Shore& shore : pocket.shores) {
        (m_grid.faces[shore.axis].*field)[shore.face] +=
            shore.outwards() * static_cast<float>(mobilityAt(shore) * own * factor);
    }
    return own;
}

void TrappedGas::beforePressure(double seconds)
{
    for (Pocket& pocket : m_pockets) {
        double outflow = 0.0;
        for (const Shore& shore : pocket.shores) {
            outflow += shore.outwards() * m_grid.faces[shore.axis].velocity[shore.face];
            // A better first guess for a cell that has just become liquid.
            float& guess = m_grid.pressure[shore.cell];
            guess = guess == 0.0F ? static_cast<float>(pocket.pressure) : guess;
        }
        press(pocket, pocket.give * pocket.pressure - outflow / seconds);
    }
}

void TrappedGas::afterPressure(double seconds)
{
    for (Pocket& pocket : m_pockets) {
        const double rise = push(pocket, m_grid.pressure, &Faces::velocity, seconds) - pocket.pressure;
        pocket.volume = std::max(pocket.volume - rise / pocket.stiffness, 0.5 * pocket.volume);
    }
}

void TrappedGas::beforeShift()
{
    constexpr double gain = 0.05;
    for (Pocket& pocket : m_pockets) {
        const auto shore = static_cast<double>(pocket.shores.size());
        press(pocket, gain * std::clamp(pocket.volume - pocket.room, -shore, shore));
    }
}

void TrappedGas::afterShift(double /*seconds*/)
{
    for (const Pocket& pocket : m_pockets) {
        push(pocket, m_grid.potential, &Faces::shift, 1.0);
    }
}

} // namespace enthalpia::lab
