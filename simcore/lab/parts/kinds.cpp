#include "simcore/lab/parts/kinds.h"

#include "simcore/lab/instruments/kinds.h"
#include "simcore/model/common_items.h"

namespace enthalpia::lab {
namespace {

void checkLengths(const Plan& plan, const Setting& setting)
{
    constexpr double mostWallCells = 100'000;
    constexpr double mostPipeCells = 5000;
    double walls = 0.0;
    for (const Segment& segment : plan.barriers) {
        walls += length(segment.to - segment.from);
    }
    double pipes = 0.0;
    for (const Plan::Pipe& pipe : plan.pipes) {
        pipes += pipe.path.length();
    }
    const double mostWalls = mostWallCells * std::min(setting.airCell, 2.0 * setting.particleSize);
    if (walls > mostWalls) {
        throw InputError(SIM_TEXT("Lab", "The walls are %1 m long in all. At this resolution the limit is %2 m."),
                         {walls, mostWalls});
    }
    if (const double mostPipes = mostPipeCells * setting.pipeCell(); pipes > mostPipes) {
        throw InputError(SIM_TEXT("Lab", "The pipes are %1 m long in all. At this resolution the limit is %2 m."),
                         {pipes, mostPipes});
    }
}

std::vector<PartKind> apparatusKinds()
{
    return {
        worldKind(),
        roomKind(),
        ledgerKind(),
        wallKind(),
        vesselKind(),
        blockKind(),
        ownMaterialKind(),
        iceCubeKind(),
        blobKind(),
        fillKind(),
        columnKind(),
        ownFluidKind(),
        sandKind(),
        pasteKind(),
        meltableKind(),
        stirrerKind(),
        pipeKind(),
        jacketKind(),
        packedColumnKind(),
        chargeKind(),
        compressorKind(),
        throttleKind(),
        valveKind(),
        checkValveKind(),
        reliefValveKind(),
        pumpKind(),
        liquidPumpKind(),
        tapKind(),
        drainKind(),
        hotplateKind(),
        immersionHeaterKind(),
        heatingSleeveKind(),
        coolingPlateKind(),
        immersionCoolerKind(),
        coolingSleeveKind(),
        sampleKind(),
        floatKind(),
        paddleKind(),
        bubbleKind(),
        fanKind(),
        lampKind(),
        coldSpotKind(),
        transferKind(),
        eventKind(),
        doseKind(),
    };
}

/// These are built after the devices, to which they can be wired.
std::vector<PartKind> watchingKinds(const std::vector<PartKind>& devices)
{
    return {
        thermometerKind(),
        alcoholMeterKind(),
        hygrometerKind(),
        manometerKind(),
        flowMeterKind(),
        balanceKind(),
        levelGaugeKind(),
        densityProbeKind(),
        vapourProbeKind(),
        heatFlowMeterKind(),
        energyMeterKind(devices),
        stopwatchKind(),
        cycleDiagramKind(),
        boilingDiagramKind(),
        energyDiagramKind(),
        massDiagramKind(),
        profileLineKind(),
        profileDiagramKind(),
        readoutKind(),
        noteKind(),
        {commonKind("chart")},
        {commonKind("control")},
        {commonKind("group")},
        thermostatKind(devices),
    };
}

} // namespace

ItemKind commonKind(std::string_view key)
{
    return *Registry{commonKinds()}.findKind(key);
}

const std::vector<PartKind>& partKinds()
{
    static const std::vector<PartKind> kinds = [] {
        std::vector<PartKind> all = apparatusKinds();
        std::ranges::move(watchingKinds(all), std::back_inserter(all));
        return all;
    }();
    return kinds;
}

const PartKind& partKindOf(const Item& item)
{
    return *std::ranges::find(partKinds(), item.kind->key,
                              [](const PartKind& kind) -> auto& { return kind.description.key; });
}

Plan planOf(const Scene& scene)
{
    const Setting setting = settingOf(scene);
    checkAllAreInside(scene, setting.size);
    Plan plan;
    for (const PartKind& kind : partKinds()) {
        for (const Item* item : scene.itemsOf(kind.description.key)) {
            if (kind.plan) {
                kind.plan(*item, plan);
            }
        }
    }
    checkLengths(plan, setting);
    return plan;
}

} // namespace enthalpia::lab
