#include "simcore/lab/air/moisture.h"

#include "simcore/lab/contents/free_surface.h"
#include "simcore/lab/contents/fronts.h"
#include "simcore/lab/solids/films.h"
#include "simcore/lab/world.h"
#include "simcore/thermo/flash.h"

namespace enthalpia::lab {
namespace {

/// J/mol. It only sets bounds, so water's serves for all.
constexpr double typicalLatentHeat = 44e3;

/// Vapour that crosses a boundary layer drags the air along (Stefan flow), so it passes faster by the inverse of the
/// air's logarithmic mean share.
double stefanFactor(double airAtSurface, double airBeyond)
{
    constexpr double leastAir = 0.02;
    const double a = std::max(airAtSurface, leastAir);
    const double b = std::max(airBeyond, leastAir);
    return std::abs(a - b) < 0.05 * a ? 2.0 / (a + b) : std::log(a / b) / (a - b);
}

/// One side of a contact.
struct Giver {
    const Matter* condensed = nullptr;
    Shares saturated{};
    double capacity = 0.0;   ///< J/K
    double resistance = 0.0; ///< K/W from the body to its skin
    double offered = 1.0;    ///< The share of each substance that one step may take.
};

/// A liquid takes up only what dissolves in it; -1 stands for the rest.
Giver liquidGiver(const World& world, const OpenContact& contact)
{
    const WetCell& cell = world.liquidCells.cells()[contact.wetCell];
    Giver giver{&cell.matter, sharesOver(cell.matter, contact.temperature, world.setting.roomPressure),
                cell.heatCapacity, 0.0, 0.1};
    const bool aqueous = cell.matter.mass[Water] > 0.0 || cell.matter.mass[Ethanol] > 0.0;
    for (std::size_t i = Water; i < substanceCount; ++i) {
        if (cell.matter.mass[i] <= 0.0 && (!aqueous || i > Ethanol)) {
            giver.saturated[i] = -1.0;
        }
    }
    return giver;
}

/// A film is too thin to keep a composition, so each substance settles on it as if alone.
Giver solidGiver(const World& world, const OpenContact& contact)
{
    const Surface& surface = world.solids.surfaces()[contact.surface];
    const Vapour& vapour = world.air.vapour();
    Giver giver{&surface.film, {}, world.solids.capacity(surface.body), surface.resistance / contact.area};
    for (std::size_t i = Water; i < substanceCount; ++i) {
        const bool wet = surface.film.mass[i] > 0.0;
        const double present = vapour.share(i, contact.airCell);
        const double saturated =
            wet || present > 0.0 ? saturatedShare(i, contact.temperature, world.setting.roomPressure) : 0.0;
        giver.saturated[i] = wet || present > saturated ? saturated : -1.0;
    }
    return giver;
}

void addExchanges(const World& world, const OpenContact& contact, double seconds, std::vector<Vapour::Exchange>& list)
{
    const Giver giver = contact.surface < 0 ? liquidGiver(world, contact) : solidGiver(world, contact);
    const Shares present = world.air.vapour().shares(contact.airCell);
    double vapourAtSurface = 0.0;
    double vapourBeyond = 0.0;
    for (std::size_t i = Water; i < substanceCount; ++i) {
        vapourAtSurface += std::max(giver.saturated[i], 0.0);
        vapourBeyond += giver.saturated[i] < 0.0 ? 0.0 : present[i];
    }
    const double film = contact.film * contact.area * stefanFactor(1.0 - vapourAtSurface, 1.0 - vapourBeyond);

    // W/K by which the latent heat falls as the skin follows it. The step must not take the skin past the balance.
    const double temperature = std::max(contact.temperature, world.setting.roomTemperature);
    const double stiffness = massTransferOf(Water, film) * std::min(std::max(vapourAtSurface, vapourBeyond), 1.0) *
                             typicalLatentHeat * typicalLatentHeat / (gasConstant * temperature * temperature);
    const double eased = film / std::max(1.0 + stiffness * giver.resistance, stiffness * seconds / giver.capacity);

    constexpr double negligible = 1e-7;
    for (std::size_t i = Water; i < substanceCount; ++i) {
        const double saturated = giver.saturated[i] / std::max(vapourAtSurface, 1.0);
        if (saturated < 0.0 || std::abs(saturated - present[i]) < negligible) {
            continue;
        }
        const double stock = giver.offered * std::max(giver.condensed->mass[i], 0.0) / molarMassOf(i);
        double conductance = massTransferOf(i, eased) * seconds;
        if (saturated > present[i]) {
            conductance = std::min(conductance, 2.0 * stock / (saturated - present[i]));
        }
        list.push_back({i, contact.airCell, saturated, conductance, stock, contact.temperature});
    }
}

/// Its temperature is what its enthalpy gives at the room's pressure, also behind a valve.
void ventGas(World& world, Vec2 point, const Matter& gas, double seconds)
{
    if (gas.totalMass() > 0.0) {
        Parcel parcel{gas};
        thermo::flash(parcel, world.setting.roomPressure);
        world.air.vent(point, parcel.gas(), parcel.temperature, seconds);
    }
}

void ventPool(World& world, const Loans::Loan& loan, double seconds)
{
    const std::vector<WetCell>& cells = world.liquidCells.cells();
    std::vector<int> tops;
    std::ranges::copy_if(loan.cells, std::back_inserter(tops), [&](int wet) { return cells[wet].above < 0; });
    if (tops.empty()) {
        tops.push_back(loan.cells.front());
        while (cells[tops.front()].above >= 0) {
            tops.front() = cells[tops.front()].above;
        }
    }
    const Grid& grid = world.barriers.grid();
    const Matter each = loan.released * (1.0 / static_cast<double>(tops.size()));
    for (const int top : tops) {
        const int gridCell = cells[top].gridCell;
        const int over = world.barriers.openAbove(gridCell) ? gridCell + grid.columns : gridCell;
        world.air.vent(grid.centre(over), each, cells[top].temperature, seconds);
    }
}

} // namespace

void exchangeVapour(World& world, std::span<const OpenContact> contacts, double seconds)
{
    // A liquid as cold as this is one of the air's own gases, and has no gradient to evaporate along.
    constexpr double liquidAir = 90.0;
    std::vector<Vapour::Exchange> exchanges;
    std::vector<const OpenContact*> owners;
    for (const OpenContact& contact : contacts) {
        if (contact.surface >= 0 || contact.temperature > liquidAir) {
            addExchanges(world, contact, seconds, exchanges);
            owners.resize(exchanges.size(), &contact);
        }
    }
    world.air.carryVapour(exchanges, seconds, world.ledger);
    for (std::size_t i = 0; i < exchanges.size(); ++i) {
        const OpenContact& contact = *owners[i];
        if (contact.surface < 0) {
            world.liquidCells.fronts().takeVapour(contact.wetCell, exchanges[i].given, seconds);
        } else {
            takeFromFilm(world.solids, world.solids.surfaces()[contact.surface], exchanges[i].given,
                         world.setting.roomPressure);
        }
    }
}

void ventIntoRoom(World& world, double seconds)
{
    const int room = Plumbing::nodeOf(Compartments::room);
    for (const Loans::Loan& loan : world.loans.all()) {
        if (loan.node == room && loan.released.totalMass() > 0.0) {
            ventPool(world, loan, seconds);
        }
    }
    for (const Mouths::Mouth& mouth : world.mouths.all()) {
        const network::Run& run = world.plumbing.run(mouth.end->run);
        if (!mouth.submerged && (mouth.end->atStart ? run.start : run.end).node == room) {
            ventGas(world, mouth.end->position, mouth.gasOut, seconds);
        }
    }
    for (const Plumbing::Leak& leak : world.plumbing.leaks()) {
        const network::Run& run = world.plumbing.run(leak.run);
        if (run.end.node == room) {
            for (const Vec2 edge : leak.edges) {
                ventGas(world, edge, run.carried * 0.5, seconds);
            }
        }
    }
}

double timeWithoutEvaporation(const World& world)
{
    constexpr double allowedCooling = 0.01;
    constexpr double briskFilm = 10.0; // W/(m²·K)
    double capacity = 0.0;
    Shares highest{};
    for (const WetCell& cell : world.liquidCells.cells()) {
        capacity += cell.heatCapacity;
    }
    for (const FreeSurface::Patch& patch : world.liquidCells.surface().patches()) {
        const WetCell& cell = world.liquidCells.cells()[patch.wetCell];
        std::ranges::transform(highest, sharesOver(cell.matter, cell.temperature, world.setting.roomPressure),
                               highest.begin(), std::ranges::max);
    }
    // As if the liquid had spread over the whole bench.
    const double film = briskFilm * world.setting.size.x * world.setting.depth;
    double power = 0.0;
    for (std::size_t i = Water; i < substanceCount; ++i) {
        const double difference = highest[i] > 0.0 ? highest[i] - world.air.vapour().share(i, -1) : 0.0;
        power += massTransferOf(i, film) * std::abs(difference) * typicalLatentHeat;
    }
    return power > 0.0 ? allowedCooling * capacity / power : std::numeric_limits<double>::max();
}

} // namespace enthalpia::lab
