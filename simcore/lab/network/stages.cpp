#include "simcore/lab/network/stages.h"

#include "simcore/lab/network/side.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::network {
namespace {

void drainStage(Circuit& circuit, Link& link, std::ptrdiff_t index)
{
    Section& stage = link.sections[index];
    const Side upper(circuit, link, index);
    const Side lower(circuit, link, stage.rise > 0.0 ? index - 1 : index + 1);
    swapPhases(upper, lower,
               std::min(stage.content.liquidVolume - stage.pipe().packing.holdUp, lower.volumeOf(Phase::Gas)));
}

} // namespace

void condenseReflux(Section& head, Parcel& rising)
{
    const Matter gas = rising.gas();
    Matter vapour = gas;
    vapour.mass[Air] = 0.0;
    if (vapour.totalMass() <= 1e-9 * gas.totalMass() || rising.gasVolume() <= 0.0) {
        return;
    }
    const double pressure = head.ownPressure();
    const double temperature = head.content.temperature;
    const double share = head.pipe().packing.reflux;
    head.overhead = vapour;
    head.reflux = thermo::liquidAt(vapour * share,
                                   std::min(temperature, thermo::bubblePoint(vapour, pressure).temperature), pressure);

    Matter rest = vapour * (1.0 - share);
    rest.mass[Air] = gas.mass[Air];
    const Parcel passing = rest.totalMass() > 0.0 ? thermo::gasAt(rest, temperature, pressure) : Parcel{};
    head.cooling = gas.energy - passing.matter.energy - head.reflux.matter.energy;
    rising = rising.liquidPart();
    rising.add(passing);
}

void trickle(Circuit& circuit, Link& link)
{
    // From the bottom up, so that a stage gives its own liquid away before it mixes with that from above.
    const auto count = std::ssize(link.sections);
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        if (link.sections[i].isStage() && link.sections[i].rise > 0.0) {
            drainStage(circuit, link, i);
        }
    }
    for (auto i = count - 1; i >= 0; --i) {
        if (link.sections[i].isStage() && link.sections[i].rise < 0.0) {
            drainStage(circuit, link, i);
        }
    }
    for (Section& section : link.sections) {
        if (section.isStage()) {
            receive(section, section.reflux);
            section.pipe().packing.overhead += section.overhead;
            section.pipe().packing.cooling += section.cooling;
            link.work -= section.cooling;
        }
    }
}

} // namespace enthalpia::network
