#pragma once

#include <span>

namespace enthalpia::lab {

struct World;

/// Where liquid, or a solid that is wet or below the dew point, meets the open room's air in this step.
struct OpenContact {
    int surface = -1; ///< Of the solids; or else
    int wetCell = -1;
    int airCell = -1;
    double area = 0.0;
    double film = 0.0;        ///< W/(m²·K) by convection
    double temperature = 0.0; ///< Of the skin.
};

/// Evaporation, dew and frost at these contacts, and the vapour's transport. Call it after the heat step.
void exchangeVapour(World& world, std::span<const OpenContact> contacts, double seconds);

/// Hands the air grid the gas that boiling, mouths and leaks have given to the room in the network's last step.
void ventIntoRoom(World& world, double seconds);

/// The time in which evaporation cannot cool the scene's liquid by more than a hundredth of a kelvin.
double timeWithoutEvaporation(const World& world);

} // namespace enthalpia::lab
