#pragma once

#include "simcore/lab/parts/part.h"

namespace enthalpia::lab {

PartKind balanceKind();
PartKind levelGaugeKind();
PartKind densityProbeKind();
PartKind vapourProbeKind();
PartKind heatFlowMeterKind();
PartKind energyMeterKind(const std::vector<PartKind>& devices); ///< It measures those on the mains.
PartKind stopwatchKind();
PartKind profileLineKind();

PartKind cycleDiagramKind();
PartKind boilingDiagramKind();
PartKind energyDiagramKind();
PartKind massDiagramKind();
PartKind profileDiagramKind();

} // namespace enthalpia::lab
