#include "simcore/base/archive.h"

#include "simcore/base/text.h"

#include <algorithm>

namespace enthalpia {
namespace {

/// Each element has a number in some field of its list, so a damaged length cannot claim much more memory than the
/// file.
double longestPossible(const State& state, const std::string& list)
{
    std::size_t longest = 0;
    for (auto field = state.lower_bound(list); field != state.end() && field->first.starts_with(list); ++field) {
        longest = std::max(longest, field->second.size());
    }
    return static_cast<double>(longest);
}

template <typename Value, typename Make>
Value& remembered(std::map<std::string, Value, std::less<>>& known, std::string_view name, Make make)
{
    const auto found = known.find(name);
    return (found != known.end() ? found : known.emplace(name, make()).first)->second;
}

} // namespace

/// Remembers where each short name leads, since every particle of a run comes by with the same ones.
struct Archive::Scope {
    struct Source {
        const std::vector<double>* numbers;
        std::size_t* cursor;
    };

    State* target = nullptr;
    const State* source = nullptr;
    Cursors* cursors = nullptr;
    std::string prefix;
    std::map<std::string, std::vector<double>*, std::less<>> targets;
    std::map<std::string, Source, std::less<>> sources;
    std::map<std::string, std::shared_ptr<Scope>, std::less<>> inner;

    std::string keyOf(std::string_view name) const { return prefix + std::string(name); }
};

Archive Archive::saving(State& state)
{
    return {std::make_shared<Scope>(Scope{.target = &state}), false};
}

Archive Archive::restoring(const State& state, Cursors& cursors)
{
    return {std::make_shared<Scope>(Scope{.source = &state, .cursors = &cursors}), true};
}

Archive Archive::within(std::string_view name) const
{
    const Scope& outer = *m_scope;
    const auto make = [&] {
        return std::make_shared<Scope>(Scope{outer.target, outer.source, outer.cursors, outer.keyOf(name) + '.'});
    };
    return {remembered(m_scope->inner, name, make), m_restoring};
}

double* Archive::append(std::string_view name, std::size_t count) const
{
    std::vector<double>& numbers =
        *remembered(m_scope->targets, name, [&] { return &(*m_scope->target)[m_scope->keyOf(name)]; });
    numbers.resize(numbers.size() + count);
    return &numbers[numbers.size() - count];
}

const double* Archive::take(std::string_view name, std::size_t count) const
{
    const auto [numbers, cursor] = remembered(m_scope->sources, name, [&] {
        const auto found = m_scope->source->find(m_scope->keyOf(name));
        if (found == m_scope->source->end()) {
            throwMisfit(name);
        }
        return Scope::Source{&found->second, &(*m_scope->cursors)[found->first]};
    });
    if (*cursor + count > numbers->size()) {
        throwMisfit(name);
    }
    return &(*numbers)[std::exchange(*cursor, *cursor + count)];
}

std::size_t Archive::exchangeLength(std::string_view name, std::size_t length) const
{
    field(std::string(name) + ".length", length);
    if (isRestoring() && length > 0 &&
        static_cast<double>(length) > longestPossible(*m_scope->source, m_scope->keyOf(name))) {
        throwMisfit(name);
    }
    return length;
}

void Archive::throwMisfit(std::string_view name) const
{
    throw InputError(SIM_TEXT("State", "The saved run does not fit the scene: see its field \"%1\"."),
                     {m_scope->keyOf(name)});
}

} // namespace enthalpia
