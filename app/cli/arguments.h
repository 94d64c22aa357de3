#pragma once

#include "simcore/base/text.h"
#include "simcore/scene/units.h"

#include <QCommandLineParser>

#include <optional>

namespace enthalpia::cli {

/// What was typed after a command's name. The readers throw InputError, naming the option.
class Arguments {
public:
    struct Option {
        QString name;
        QString valueName; ///< Empty for a switch.
        Text help;
        bool repeats = false;
    };

    /// Throws InputError for an option that is unknown, lacks its value or is given twice.
    Arguments(const std::vector<Option>& options, const QStringList& typed);

    QStringList words() const { return m_parser.positionalArguments(); }
    QString onlyWord(const QString& name) const; ///< `name` is what the usage line calls it.

    bool has(const QString& option) const { return m_parser.isSet(option); }
    QStringList values(const QString& option) const { return m_parser.values(option); }
    QString value(const QString& option) const { return m_parser.value(option); } ///< Empty unless given.

    /// In SI.
    std::optional<double> quantity(const QString& option, Quantity quantity) const;

    /// The value of `threadsOption()`, if given.
    std::optional<int> threads() const;

    static Option threadsOption(Text help) { return {"threads", "N", help}; }

private:
    QCommandLineParser m_parser;
};

/// An error about the value of that option.
InputError optionError(const QString& option, Text text, std::vector<Message::Argument> arguments = {});

/// The things that `names` select, in their own order: by full name, or by a name's first words, as "still" selects
/// "still-power". No names select all. Throws InputError for a name that selects nothing.
std::vector<std::size_t> selectByName(const std::vector<std::string>& known, const QStringList& names);

} // namespace enthalpia::cli
