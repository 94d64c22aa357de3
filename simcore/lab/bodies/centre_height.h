#pragma once

#include "simcore/lab/contents/free_liquid.h"
#include "simcore/scene/registry.h"

namespace enthalpia::lab {

/// The height of the centre of mass of all free liquid that is of the substances in `like`; NaN if there is none.
double centreHeightOf(const FreeLiquid& liquid, const Matter& like);

ChannelKind centreHeightChannel();

} // namespace enthalpia::lab
