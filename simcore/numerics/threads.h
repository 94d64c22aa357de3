#pragma once

#include <functional>

namespace enthalpia {

/// Limits the threads that all simulations of this process work with; 0 means one for each core.
/// Call it while none is stepping.
void setThreadCount(int count);

int threadCount();

/// Calls `work` with 0 to `blocks` - 1, in any order and on any thread. A single block runs on the caller's.
/// For results that do not depend on the thread count, the division into blocks must not depend on it.
void forEachBlock(int blocks, const std::function<void(int)>& work);

} // namespace enthalpia
