#include "simcore/numerics/threads.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

#include <optional>

namespace enthalpia {

void setThreadCount(int count)
{
    static std::optional<tbb::global_control> limit;
    limit.reset();
    if (count > 0) {
        limit.emplace(tbb::global_control::max_allowed_parallelism, count);
    }
}

int threadCount()
{
    return static_cast<int>(tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
}

void forEachBlock(int blocks, const std::function<void(int)>& work)
{
    if (blocks == 1) {
        work(0);
    } else {
        tbb::parallel_for(0, blocks, work, tbb::static_partitioner());
    }
}

} // namespace enthalpia
