#pragma once

#include "simcore/model/model.h"

namespace enthalpia::gas {

Registry gasRegistry();
std::vector<Start> gasStarts();
std::vector<Apparatus> gasApparatus();

} // namespace enthalpia::gas
