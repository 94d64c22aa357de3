#pragma once

#include <limits>
#include <map>
#include <memory>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace enthalpia {

/// A moment of a run as named fields of numbers, in SI. Floats and integers pass through a double unchanged.
using State = std::map<std::string, std::vector<double>>;

/// Saves to a State or restores from one, so that each class lists its fields once, in `archive(Archive)`.
/// A name may be used many times: its numbers follow one another. Restoring throws InputError if they run out, or if
/// one does not fit its type.
class Archive {
public:
    using Cursors = std::map<std::string, std::size_t>;

    static Archive saving(State& state);
    static Archive restoring(const State& state, Cursors& cursors);

    bool isRestoring() const { return m_restoring; }

    /// An archive whose names start with "name.".
    Archive within(std::string_view name) const;

    /// A number, bool or enum, or an object with a member `archive(const Archive&)`.
    template <typename T>
    void field(std::string_view name, T& value) const
    {
        each(name, std::span(&value, 1));
    }

    /// A list of any length.
    template <typename T, typename Allocator>
    void field(std::string_view name, std::vector<T, Allocator>& values) const
    {
        values.resize(exchangeLength(name, values.size()));
        each(name, values);
    }

    /// The elements of a list whose length follows from the scene.
    template <typename Range>
    void each(std::string_view name, Range&& values) const // NOLINT(*-missing-std-forward): it may be a view
    {
        using T = std::ranges::range_value_t<Range>;
        if (std::ranges::empty(values)) {
            return;
        }
        if constexpr (std::is_enum_v<T> || std::is_arithmetic_v<T>) {
            if (isRestoring()) {
                const double* next = take(name, std::ranges::size(values));
                for (T& value : values) {
                    value = restored<T>(name, *next++);
                }
            } else {
                double* next = append(name, std::ranges::size(values));
                for (const T& value : values) {
                    *next++ = static_cast<double>(value);
                }
            }
        } else if constexpr (requires(T& value) { value.archive(*this); }) {
            const Archive inner = within(name);
            for (T& value : values) {
                value.archive(inner);
            }
        } else {
            for (T& list : values) {
                field(name, list);
            }
        }
    }

private:
    struct Scope;

    Archive(std::shared_ptr<Scope> scope, bool restoring) : m_scope(std::move(scope)), m_restoring(restoring) {}

    template <typename T>
    T restored(std::string_view name, double number) const
    {
        if constexpr (std::is_enum_v<T>) {
            return static_cast<T>(restored<std::underlying_type_t<T>>(name, number));
        } else {
            using Limits = std::numeric_limits<T>;
            if (Limits::is_integer && !(number >= static_cast<double>(Limits::lowest()) && // NOLINT(*-expr): NaN
                                        number < static_cast<double>(Limits::max()) + 1.0)) {
                throwMisfit(name);
            }
            return static_cast<T>(number);
        }
    }

    const double* take(std::string_view name, std::size_t count) const;
    double* append(std::string_view name, std::size_t count) const;
    std::size_t exchangeLength(std::string_view name, std::size_t length) const;
    [[noreturn]] void throwMisfit(std::string_view name) const;

    std::shared_ptr<Scope> m_scope;
    bool m_restoring;
};

} // namespace enthalpia
