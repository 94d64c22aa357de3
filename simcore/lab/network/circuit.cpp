#include "simcore/lab/network/circuit.h"

#include "simcore/lab/network/momentum.h"
#include "simcore/lab/network/transfer.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::network {
namespace {

constexpr double slackTime = 0.1;    // s
constexpr double pipeModulus = 1e8;  // Pa. Stands for the give of both the pipe and its liquid.
constexpr double spaceModulus = 2e9; // Pa

double stretch(double pressure, double modulus)
{
    return (pressure - standardPressure) / modulus;
}

/// J above what the liquid holds at its boiling point.
double superheat(const Matter& liquid, double pressure)
{
    if (liquid.totalMass() <= 0.0) {
        return 0.0;
    }
    const double boilingPoint = thermo::bubblePoint(liquid, pressure).temperature;
    return std::max(0.0, liquid.energy - thermo::liquidAt(liquid, boilingPoint, pressure).matter.energy);
}

void prepareJoint(Joint& joint, double step, double remaining)
{
    const Node& node = joint.node();
    if (joint.is(Node::Kind::Junction)) {
        joint.fluid.update(node.content, node.pressure);
        joint.film.prepare(node, joint.fluid, joint.bore, joint.massFlow, step);
    } else if (joint.is(Node::Kind::Space)) {
        joint.film.prepare(node.wall, node.innerConductance, step);
        // A pool comes with the heat of the whole advance(), which must not all boil off in its first step.
        const double later = 1.0 - step / remaining;
        for (TrialPool& pool : joint.pools) {
            pool.heldBack =
                later > 0.0 ? later * superheat(pool.pool->liquid.matter, node.pressure + pool.pool->head) : 0.0;
        }
    }
}

void prepareSection(Section& section, double step)
{
    const PipeCell& pipe = section.pipe();
    section.inertance = inertanceOf(pipe);
    section.fluid.update(pipe.content, pipe.pressure);
    section.film.prepare(pipe, section.fluid, pipe.bore, pipe.massFlow, step);
}

/// What has been flushed out dwindles for ever. Below rounding it is dropped, which keeps a flash on its fast path.
void dropTraces(Parcel& parcel)
{
    const double trace = 1e-15 * parcel.matter.totalMass();
    for (std::size_t i = 0; i < substanceCount; ++i) {
        if (parcel.matter.mass[i] < trace) {
            parcel.matter.mass[i] = 0.0;
            parcel.liquid.mass[i] = 0.0;
        }
    }
}

void commitVolume(Volume& volume, double fittingVolume, double seconds)
{
    equilibrate(volume);
    dropTraces(volume.content);
    volume.slack = volume.content.volume - fittingVolume;
    Cell& cell = *volume.cell;
    cell.content = volume.content;
    cell.pressure = volume.ownPressure();
    Wall& wall = cell.wall;
    wall.temperature = volume.film.wallTemperature(volume.wallHeat, volume.content.temperature);
    wall.heatOut += seconds * wall.outerConductance * (wall.temperature - wall.outerTemperature);
}

void commitJoint(Joint& joint, double seconds)
{
    flashPools(joint);
    for (TrialPool& trial : joint.pools) {
        if (trial.liquid.volume > 0.0) {
            trial.liquid.matter.energy += trial.heldBack;
            trial.liquid.liquid.energy += trial.heldBack;
        } else if (trial.heldBack > 0.0) {
            trial.released.energy += trial.heldBack;
            joint.content.matter.energy += trial.heldBack;
            joint.flashed = false;
        }
        trial.pool->liquid = trial.liquid;
        trial.pool->released += trial.released;
    }
    if (joint.is(Node::Kind::Boundary)) {
        joint.node().outflow += joint.outflow;
        return;
    }
    joint.pressureTrend.note((joint.pressure - joint.oldPressure()) / seconds);
    commitVolume(joint, stretched(joint), seconds);
    joint.oldSurge = joint.surge;
    joint.node().volume = joint.room;
    joint.massFlow = joint.drawnMass / seconds;
}

void archiveVolume(const Archive& archive, Volume& volume)
{
    archive.field("fluid", volume.fluid);
    archive.field("slack", volume.slack);
}

} // namespace

double pooledVolume(const Joint& joint)
{
    double sum = 0.0;
    for (const TrialPool& pool : joint.pools) {
        sum += pool.liquid.volume;
    }
    return sum;
}

double stretched(const Section& section)
{
    return section.cell->volume * (1.0 + stretch(section.pressure, pipeModulus));
}

double stretched(const Joint& joint)
{
    if (joint.is(Node::Kind::Junction)) {
        return joint.room * (1.0 + stretch(joint.pressure, pipeModulus));
    }
    return joint.room + (joint.room + pooledVolume(joint)) * stretch(joint.pressure, spaceModulus);
}

void Circuit::prepare(double step, double remaining)
{
    seconds = step;
    slackKept = slackTime / (slackTime + step);
    for (Joint& joint : joints) {
        joint.cushion = joint.is(Node::Kind::Junction) ? cushion : 0.0;
        joint.settling = {};
        prepareJoint(joint, step, remaining);
    }
    for (Link& link : links) {
        for (Section& section : link.sections) {
            section.cushion = cushion;
            section.settling = {};
            prepareSection(section, step);
        }
    }
}

void Circuit::commit()
{
    for (Joint& joint : joints) {
        commitJoint(joint, seconds);
    }
    for (Link& link : links) {
        for (Section& section : link.sections) {
            commitVolume(section, stretched(section), seconds);
            section.oldWeight = section.weight;
            section.oldVolumeFlow = section.volumeFlow;
            section.pipe().massFlow = link.sign() * section.massFlow;
        }
        link.run->carried += link.reversed ? link.left * -1.0 : link.entered;
        link.run->work += link.work;
        link.inflow = link.flow;
        link.outflow = link.passed.back() / seconds;
    }
}

void Circuit::archive(const Archive& archive)
{
    archive.field("cushion", cushion);
    for (Joint& joint : joints) {
        archiveVolume(archive, joint);
        archive.field("drawn", joint.massFlow);
        archive.field("surge", joint.oldSurge);
        archive.field("pressureTrend", joint.pressureTrend);
    }
    for (Link& link : links) {
        const bool wasReversed = link.reversed;
        archive.field("reversed", link.reversed);
        if (link.reversed != wasReversed) {
            std::swap(link.inlet, link.outlet);
        }
        archive.field("cut", link.cut);
        archive.field("lendable", link.lendable);
        archive.field("inflow", link.inflow);
        archive.field("outflow", link.outflow);
        archive.field("guess", link.guess);
        for (Section& section : link.sections) {
            archiveVolume(archive, section);
            archive.field("weight", section.oldWeight);
            archive.field("volumeFlow", section.oldVolumeFlow);
        }
    }
}

} // namespace enthalpia::network
