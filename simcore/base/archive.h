#pragma once

#include <map>
#include <string>
#include <type_traits>
#include <vector>

namespace enthalpia {

/// A moment of a run as named fields of numbers, in SI. Floats and integers pass through a double unchanged.
using State = std::map<std::string, std::vector<double>>;

/// Saves to a State or restores from one, so that each class lists its fields once, in `archive(Archive)`.
/// A name may be used many times: its numbers follow one another. Restoring throws InputError if they run out.
class Archive {
public:
    using Cursors = std::map<std::string, std::size_t>;

    static Archive saving(State& state) { return {&state, nullptr, nullptr, {}}; }
    static Archive restoring(const State& state, Cursors& cursors) { return {nullptr, &state, &cursors, {}}; }

    bool isRestoring() const { return m_source != nullptr; }

    /// An archive whose names start with "name.".
    Archive within(const std::string& name) const { return {m_target, m_source, m_cursors, m_prefix + name + '.'}; }

    /// A number, bool or enum, or an object with a member `archive(const Archive&)`.
    template <typename T>
    void field(const std::string& name, T& value) const
    {
        if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(static_cast<int>(exchange(name, static_cast<int>(value))));
        } else if constexpr (std::is_arithmetic_v<T>) {
            value = static_cast<T>(exchange(name, static_cast<double>(value)));
        } else {
            value.archive(within(name));
        }
    }

    /// A list of any length.
    template <typename T, typename Allocator>
    void field(const std::string& name, std::vector<T, Allocator>& values) const
    {
        values.resize(exchangeLength(name, values.size()));
        each(name, values);
    }

    /// The elements of a list whose length follows from the scene.
    template <typename Range>
    void each(const std::string& name, Range& values) const
    {
        for (auto& value : values) {
            field(name, value);
        }
    }

private:
    Archive(State* target, const State* source, Cursors* cursors, std::string prefix)
        : m_target(target), m_source(source), m_cursors(cursors), m_prefix(std::move(prefix))
    {
    }

    double exchange(const std::string& name, double value) const;
    std::size_t exchangeLength(const std::string& name, std::size_t length) const;

    State* m_target;
    const State* m_source;
    Cursors* m_cursors;
    std::string m_prefix;
};

} // namespace enthalpia
