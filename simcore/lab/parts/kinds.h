#pragma once

#include "simcore/lab/parts/part.h"
#include "simcore/lab/plan.h"
#include "simcore/lab/setting.h"

namespace enthalpia::lab {

/// Every kind of item in a lab, in the order in which they are built: each may rely on those before it.
const std::vector<PartKind>& partKinds();
const PartKind& partKindOf(const Item& item);

/// What the pointer can do. Such a part exists while the pointer is down, and may add no solid bodies. It arrives
/// once, is configured whenever the pointer moves, and books in the ledger what it brings.
const std::vector<PartKind>& actionKinds();

/// Both throw InputError for a scene that cannot be built or is past a limit.
Setting settingOf(const Scene& scene);
Plan planOf(const Scene& scene);

ItemKind commonKind(std::string_view key);

PartKind worldKind();
PartKind roomKind();
PartKind ledgerKind();
PartKind wallKind();
PartKind vesselKind();
PartKind blockKind();
PartKind ownFluidKind();
PartKind sandKind();
PartKind pasteKind();
PartKind meltableKind();
PartKind ownMaterialKind();
PartKind iceCubeKind();
PartKind stirrerKind();
PartKind fillKind();
PartKind columnKind();
PartKind blobKind();
PartKind bubbleKind();
PartKind floatKind();
PartKind paddleKind();
PartKind pipeKind();
PartKind jacketKind();
PartKind chargeKind();
PartKind compressorKind();
PartKind throttleKind();
PartKind valveKind();
PartKind hotplateKind();
PartKind immersionHeaterKind();
PartKind packedColumnKind();
PartKind pumpKind();
PartKind checkValveKind();
PartKind reliefValveKind();
PartKind tapKind();
PartKind drainKind();
PartKind liquidPumpKind();
PartKind heatingSleeveKind();
PartKind coolingPlateKind();
PartKind immersionCoolerKind();
PartKind coolingSleeveKind();
PartKind sampleKind();
PartKind transferKind();
PartKind eventKind();
PartKind doseKind();
PartKind manometerKind();
PartKind flowMeterKind();
PartKind fanKind();
PartKind lampKind();
PartKind coldSpotKind();
PartKind hygrometerKind();
PartKind thermostatKind(const std::vector<PartKind>& devices); ///< It switches those with the property `on`.
PartKind thermometerKind();
PartKind alcoholMeterKind();
PartKind readoutKind();
PartKind noteKind();

} // namespace enthalpia::lab
