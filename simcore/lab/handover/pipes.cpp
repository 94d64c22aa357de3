#include "simcore/lab/handover/stages.h"
#include "simcore/thermo/flash.h"

namespace enthalpia::lab {
namespace {

/// The part of a pipe that one cell or junction fills, between two shares of the pipe's length.
struct Slice {
    double from = 0.0;
    double to = 0.0;
    network::Cell* cell = nullptr;
    double volume = 0.0;
};

std::vector<Slice> slicesOf(Plumbing& plumbing, const Plan::Pipe& pipe)
{
    std::vector<Slice> slices;
    for (const Plumbing::Section& section : plumbing.sectionsOf(pipe.id)) {
        network::Run& run = plumbing.run(section.run);
        network::PipeCell& cell = plumbing.cell(section);
        const auto junctionAt = [&](const network::Port& port, bool adjacent) -> network::Cell* {
            network::Node& node = plumbing.node(port.node);
            return adjacent && node.kind == network::Node::Kind::Junction ? &node : nullptr;
        };
        const double whole = crossSection(cell.bore) * cell.length;
        std::array<Slice, 3> parts{Slice{.cell = junctionAt(run.start, &cell == &run.cells.front())},
                                   Slice{.cell = &cell, .volume = cell.volume},
                                   Slice{.cell = junctionAt(run.end, &cell == &run.cells.back())}};
        parts[0].volume = parts[0].cell ? Plumbing::junctionShare * whole : 0.0;
        parts[2].volume = whole - parts[0].volume - cell.volume;
        if (section.backwards) {
            std::ranges::reverse(parts);
        }
        double reached = section.from / pipe.path.length();
        for (Slice& part : parts) {
            if (part.cell) {
                part.from = reached;
                part.to = reached += part.volume / whole * (section.to - section.from) / pipe.path.length();
                slices.push_back(part);
            }
        }
    }
    return slices;
}

struct Filling {
    Parcel content;
    double volume = 0.0;
    double pressureTimesVolume = 0.0;
    double temperatureTimesVolume = 0.0;

    void add(const network::Cell& source, double addedVolume)
    {
        content.add(source.content, addedVolume / source.volume);
        volume += addedVolume;
        pressureTimesVolume += source.pressure * addedVolume;
        temperatureTimesVolume += source.content.temperature * addedVolume;
    }
};

void fillFrom(const std::vector<Slice>& sources, const std::vector<Slice>& targets,
              std::map<network::Cell*, Filling>& fillings)
{
    for (const Slice& target : targets) {
        for (auto source = std::ranges::upper_bound(sources, target.from, {}, &Slice::to);
             source != sources.end() && source->from < target.to; ++source) {
            const double overlap = std::min(source->to, target.to) - std::max(source->from, target.from);
            if (overlap > 0.0) {
                fillings[target.cell].add(*source->cell, target.volume * overlap / (target.to - target.from));
            }
        }
    }
}

/// What hangs at a mouth stays there for as long as that end of the pipe is open, and else falls.
void handOverMouths(const Handover& handover)
{
    const auto placeOf = [](const World& world, const Mouths::Mouth& mouth) {
        if (mouth.end->vent) {
            return std::pair(mouth.end->pipe, mouth.end->atStart);
        }
        const Path& path = std::ranges::find(world.plan.pipes, mouth.end->pipe, &Plan::Pipe::id)->path;
        return std::pair(mouth.end->pipe, path.distanceClosestTo(mouth.end->position) < 0.5 * path.length());
    };
    std::map<std::pair<std::string, bool>, Mouths::Mouth*> open;
    for (Mouths::Mouth& mouth : handover.next.mouths.all()) {
        open[placeOf(handover.next, mouth)] = &mouth;
    }
    for (Mouths::Mouth& mouth : handover.earlier.mouths.all()) {
        if (const auto same = open.extract(placeOf(handover.earlier, mouth))) {
            copyState(mouth, *same.mapped());
        } else if (mouth.hanging.volume > 0.0) {
            handover.earlier.drops.release(mouth.end->position, {}, mouth.hanging);
        }
    }
}

} // namespace

void handOverPipes(const Handover& handover)
{
    handOverMouths(handover);
    if (handover.samePlan) {
        copyState(handover.earlier.plumbing.network(), handover.next.plumbing.network());
        return;
    }
    std::map<std::string_view, const Plan::Pipe*> earlierPipes;
    for (const Plan::Pipe& pipe : handover.earlier.plan.pipes) {
        earlierPipes[pipe.id] = &pipe;
    }
    std::map<network::Cell*, Filling> fillings;
    for (const Plan::Pipe& pipe : handover.next.plan.pipes) {
        if (const auto found = earlierPipes.find(pipe.id); found != earlierPipes.end()) {
            fillFrom(slicesOf(handover.earlier.plumbing, *found->second), slicesOf(handover.next.plumbing, pipe),
                     fillings);
        }
    }
    for (auto& [cell, filling] : fillings) {
        // A junction with a new pipe keeps that pipe's share of what it was built with.
        if (const double rest = cell->volume - filling.volume; rest > 1e-9 * cell->volume) {
            filling.add(*cell, rest);
        }
        cell->content = filling.content;
        cell->content.temperature = filling.temperatureTimesVolume / filling.volume;
        cell->pressure = filling.pressureTimesVolume / filling.volume;
        thermo::flash(cell->content, cell->pressure);
    }
}

} // namespace enthalpia::lab
