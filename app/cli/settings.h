#pragma once

#include "simcore/scene/scene.h"

#include <QStringList>

namespace enthalpia::cli {

/// What all the `--set` options of a run ask for.
class Settings {
public:
    static constexpr std::size_t mostRuns = 1000;

    /// Throws InputError for a value that its property does not take, and for too many runs.
    Settings(const Scene& scene, const QStringList& assignments);

    /// One for each combination of values. The last property that has several changes fastest.
    std::size_t runCount() const { return m_runCount; }
    std::vector<Edit> editsOf(std::size_t run) const;

    /// Those of the edits that differ between runs.
    std::vector<Edit> sweptOf(std::size_t run) const;

private:
    std::vector<std::vector<Edit>> m_values; ///< For each property, in the order given.
    std::size_t m_runCount = 1;
};

} // namespace enthalpia::cli
