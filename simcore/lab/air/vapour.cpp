#include "simcore/lab/air/vapour.h"

#include "simcore/base/constants.h"
#include "simcore/thermo/flash.h"
#include "simcore/thermo/phases.h"

#include <numeric>
#include <utility>

namespace enthalpia::lab {
namespace {

/// Boussinesq: the room's air keeps the density that it has at this temperature, except in its buoyancy.
constexpr double nominalTemperature = zeroCelsius + 20.0;

constexpr double clearMargin = 2.0; ///< K below the room's temperature
constexpr double traceShare = 1e-7;

} // namespace

Vapour::Vapour(const Setting& setting, const Grid& grid)
    : m_setting(&setting), m_cells(grid.count()), m_cellVolume(grid.cell * grid.cell * setting.depth),
      m_molesPerCell(setting.roomPressure * m_cellVolume / (gasConstant * nominalTemperature)), m_carrier(grid)
{
    readRoom();
}

void Vapour::readRoom()
{
    const double temperature = m_setting->roomTemperature;
    const Matter air = thermo::humidAir(temperature, m_setting->roomPressure, m_setting->roomHumidity).matter;
    m_room[Water] = air.mass[Water] / molarMassOf(Water) / molesIn(air);
    for (std::size_t i = Water; i < substanceCount; ++i) {
        m_surelyClear[i] = saturatedShare(i, temperature - clearMargin, m_setting->roomPressure);
    }
}

double Vapour::share(std::size_t substance, int cell) const
{
    const double excess = cell >= 0 && isAbout(substance) ? m_loads[substance].level[cell] : 0.0;
    return std::clamp(m_room[substance] + excess, 0.0, 1.0);
}

Shares Vapour::shares(int cell) const
{
    Shares all{1.0};
    for (std::size_t i = Water; i < substanceCount; ++i) {
        all[i] = share(i, cell);
        all[Air] = std::max(all[Air] - all[i], 0.0);
    }
    return all;
}

double Vapour::excessIn(int cell) const
{
    return 1.0 - shares(cell)[Air] - m_room[Water];
}

bool Vapour::condensesAt(int cell, double temperature) const
{
    // Saturated air at rest must not count, for all its rounding.
    constexpr double surely = 1.0 + 1e-6;
    const bool cold = temperature < m_setting->roomTemperature - clearMargin;
    for (std::size_t i = Water; i < substanceCount; ++i) {
        const double present = i == Water || isAbout(i) ? share(i, cell) : 0.0;
        if (present > (cold ? traceShare : m_surelyClear[i]) &&
            present > surely * saturatedShare(i, temperature, m_setting->roomPressure)) {
            return true;
        }
    }
    return false;
}

Load& Vapour::loadOf(std::size_t substance)
{
    Load& load = m_loads[substance];
    load.held.resize(m_cells);
    load.level.resize(m_cells);
    return load;
}

/// Its heat above the nominal temperature is counted with the air's.
Matter Vapour::amount(std::size_t substance, double cells) const
{
    return vapourOf(substance, cells * m_molesPerCell, nominalTemperature);
}

void Vapour::fill(int cell, const Matter& gas)
{
    const double moles = molesIn(gas);
    for (std::size_t i = Water; i < substanceCount && moles > 0.0; ++i) {
        const double excess = gas.mass[i] / molarMassOf(i) / moles - m_room[i];
        if (isAbout(i) || std::abs(excess) > traceShare) {
            loadOf(i).held[cell] = loadOf(i).level[cell] = excess;
        }
    }
}

void Vapour::pour(int cell, const Matter& gas, Ledger& ledger)
{
    const double moles = molesIn(gas);
    for (std::size_t i = Water; i < substanceCount; ++i) {
        const double cells = (gas.mass[i] / molarMassOf(i) - moles * m_room[i]) / m_molesPerCell;
        if (isAbout(i) || std::abs(cells) > traceShare) {
            loadOf(i).held[cell] += cells;
            ledger.receive(amount(i, cells));
        }
    }
}

void Vapour::step(const AirFlow& flow, std::span<Exchange> exchanges, double seconds, Ledger& ledger)
{
    for (Exchange& exchange : exchanges) {
        const double difference = exchange.saturated - share(exchange.substance, exchange.cell);
        if (exchange.cell >= 0 && (isAbout(exchange.substance) || std::abs(difference) > traceShare)) {
            loadOf(exchange.substance);
        } else {
            exchange.cell = -1;
            settle(exchange, ledger);
        }
    }
    bool prepared = false;
    for (std::size_t i = Water; i < substanceCount; ++i) {
        if (isAbout(i)) {
            if (!std::exchange(prepared, true)) {
                m_carrier.prepare(flow, seconds);
            }
            carry(i, exchanges, ledger);
        }
    }
}

void Vapour::carry(std::size_t substance, std::span<Exchange> exchanges, Ledger& ledger)
{
    const auto isOwn = [substance](const Exchange& each) { return each.substance == substance && each.cell >= 0; };
    std::vector<Carrier::Pull> pulls;
    for (const Exchange& exchange : exchanges) {
        if (isOwn(exchange)) {
            pulls.push_back(
                {exchange.cell, exchange.conductance / m_molesPerCell, exchange.saturated - m_room[substance]});
        }
    }
    Load& load = m_loads[substance];
    double gone = m_carrier.carry(load, pulls);
    for (Exchange& exchange : exchanges) {
        if (isOwn(exchange)) {
            load.held[exchange.cell] += settle(exchange, ledger);
        }
    }
    if (pulls.empty() && std::ranges::all_of(load.held, [](double held) { return std::abs(held) < traceShare; })) {
        gone += std::accumulate(load.held.begin(), load.held.end(), 0.0);
        load = {};
    }
    ledger.receive(amount(substance, -gone));
}

/// Returns the cells' worth that the air on the grid gains.
double Vapour::settle(Exchange& exchange, Ledger& ledger) const
{
    const double difference = exchange.saturated - share(exchange.substance, exchange.cell);
    const double moles = std::min(exchange.conductance * difference, exchange.stock);
    exchange.given = vapourOf(exchange.substance, moles, exchange.temperature);
    if (exchange.cell < 0) {
        ledger.receive(exchange.given * -1.0);
        return 0.0;
    }
    // The little heat that the vapour has beyond the nominal temperature goes straight to the room.
    ledger.receiveEnergy(amount(exchange.substance, moles / m_molesPerCell).energy - exchange.given.energy);
    return moles / m_molesPerCell;
}

Matter Vapour::gasIn(int cell) const
{
    Matter gas{shares(cell)};
    for (std::size_t i = 0; i < substanceCount; ++i) {
        gas.mass[i] *= molarMassOf(i) * m_molesPerCell;
    }
    return gas;
}

Vapour::Fog Vapour::fogAt(int cell, double temperature) const
{
    Parcel parcel = thermo::gasAt(gasIn(cell), temperature, m_setting->roomPressure);
    thermo::flash(parcel, m_setting->roomPressure);
    return {parcel.liquid.totalMass() / m_cellVolume, parcel.temperature - temperature,
            molesIn(parcel.liquid) / m_molesPerCell};
}

void Vapour::findFog(std::span<const double> temperatures, std::span<const int> zones)
{
    m_fog.clear();
    for (int cell = 0; cell < m_cells; ++cell) {
        if (zones[cell] == 0 && condensesAt(cell, temperatures[cell])) {
            m_fog.resize(m_cells);
            m_fog[cell] = fogAt(cell, temperatures[cell]);
        }
    }
}

void Vapour::weigh(std::span<double> densities) const
{
    std::ranges::fill(densities, 1.0);
    const double room = std::lerp(molarMassOf(Air), molarMassOf(Water), m_room[Water]);
    for (std::size_t i = Water; i < substanceCount; ++i) {
        const double heavier = (molarMassOf(i) - molarMassOf(Air)) / room;
        for (std::size_t cell = 0; cell < m_loads[i].level.size(); ++cell) {
            densities[cell] += heavier * std::clamp(m_loads[i].level[cell], -m_room[i], 1.0);
        }
    }
    // Droplets weigh, but take no room.
    constexpr double mostFog = 0.5;
    for (std::size_t cell = 0; cell < m_fog.size(); ++cell) {
        densities[cell] /= 1.0 - std::min(m_fog[cell].share, mostFog);
    }
}

void Vapour::count(Inventory& inventory) const
{
    for (std::size_t i = Water; i < substanceCount; ++i) {
        inventory.add(amount(i, std::accumulate(m_loads[i].held.begin(), m_loads[i].held.end(), 0.0)));
    }
}

void Vapour::Fog::archive(const Archive& archive)
{
    archive.field("density", density);
    archive.field("warmth", warmth);
    archive.field("share", share);
}

void Vapour::archive(const Archive& archive)
{
    // A list is empty or has all the cells, whatever a damaged file says.
    const auto present = [&](const std::string& name, auto& list) {
        bool filled = !list.empty();
        archive.field(name + "Present", filled);
        list.resize(filled ? m_cells : 0);
        archive.each(name, list);
    };
    for (Load& load : m_loads) {
        present("held", load.held);
        load.level.resize(load.held.size());
        archive.each("level", load.level);
    }
    present("fog", m_fog);
}

} // namespace enthalpia::lab
