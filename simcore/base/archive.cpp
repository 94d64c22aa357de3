#include "simcore/base/archive.h"

#include "simcore/base/text.h"

namespace enthalpia {
namespace {

[[noreturn]] void throwMisfit(const std::string& field)
{
    throw InputError(SIM_TEXT("State", "The saved run does not fit the scene: see its field \"%1\"."), {field});
}

} // namespace

double Archive::exchange(const std::string& name, double value) const
{
    const std::string key = m_prefix + name;
    if (!isRestoring()) {
        (*m_target)[key].push_back(value);
        return value;
    }
    const auto found = m_source->find(key);
    std::size_t& cursor = (*m_cursors)[key];
    if (found == m_source->end() || cursor >= found->second.size()) {
        throwMisfit(key);
    }
    return found->second[cursor++];
}

std::size_t Archive::exchangeLength(const std::string& name, std::size_t length) const
{
    constexpr double longestList = 2e7;
    const double stored = exchange(name + ".length", static_cast<double>(length));
    if (stored >= 0.0 && stored <= longestList) {
        return static_cast<std::size_t>(stored);
    }
    throwMisfit(m_prefix + name);
}

} // namespace enthalpia
