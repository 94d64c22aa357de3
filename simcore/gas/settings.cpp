#include "simcore/gas/settings.h"

namespace enthalpia::gas {
namespace {

Settings::Hold holdOf(const Item& world)
{
    const std::vector<Choice>& choices = world.property("hold").choices;
    return static_cast<Settings::Hold>(std::ranges::find(choices, world.word("hold"), &Choice::key) - choices.begin());
}

} // namespace

Settings::Settings(const Item& world)
    : size{world.number("width"), world.number("height")}, depth(world.number("depth")), scale(world.number("scale")),
      gravity(world.number("gravity")), randomBounce(world.number("randomBounce")),
      equilibrium(world.number("equilibrium")), averagingTime(world.number("averagingTime")),
      seed(world.number("seed")), hold(holdOf(world)), heldTemperature(world.number("temperature")),
      heldPressure(world.number("pressure"))
{
}

} // namespace enthalpia::gas
