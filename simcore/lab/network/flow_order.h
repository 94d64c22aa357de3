#pragma once

#include "simcore/lab/network/circuit.h"

namespace enthalpia::network {

/// Sets the order of the joints, so that each comes after all that feed it, and cuts each loop after its slowest run.
void orderByFlow(Circuit& circuit);

/// The longest step, in seconds, for which the cut runs hold enough to lend.
double longestLoopStep(const Circuit& circuit);

/// Shortens the next steps if a cut run lent more than a cell and misjudged the share of liquid in it.
void reviewLoans(Circuit& circuit);

/// Shortens the steps of each loop whose loan fell short in the trial.
void curbLoans(Circuit& circuit);

/// Turns round the runs whose trial moved more than `share` of a cell backwards, or fed them mainly through the outlet.
/// Returns whether there were any.
bool turnBackwardRuns(Circuit& circuit, double share);

} // namespace enthalpia::network
