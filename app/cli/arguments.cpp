#include "app/cli/arguments.h"

#include "simcore/scene/scene.h"
#include "simcore/scene/typed.h"

namespace enthalpia::cli {

Arguments::Arguments(const std::vector<Option>& options, const QStringList& typed)
{
    m_parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    for (const Option& option : options) {
        m_parser.addOption({option.name, {}, option.valueName});
    }
    if (!m_parser.parse(QStringList{"enthalpia"} + typed)) {
        throw InputError(SIM_TEXT("CommandLine", "%1 See --help."), {m_parser.errorText().toStdString()});
    }
    for (const Option& option : options) {
        const QStringList given = option.valueName.isEmpty() ? QStringList() : values(option.name);
        if (given.size() > 1 && !option.repeats) {
            throw optionError(option.name, SIM_TEXT("CommandLine", "This option is given more than once."));
        }
        if (std::ranges::any_of(given, [](const QString& each) { return each.isEmpty() || each.startsWith("--"); })) {
            throw optionError(option.name, SIM_TEXT("CommandLine", "This option needs a value."));
        }
    }
}

QString Arguments::onlyWord(const QString& name) const
{
    const QStringList given = words();
    if (given.isEmpty()) {
        throw InputError(SIM_TEXT("CommandLine", "%1 is missing. See --help."), {name.toStdString()});
    }
    if (given.size() > 1) {
        throw InputError(SIM_TEXT("CommandLine", "\"%1\" is one argument too many. Put a value that holds a space in "
                                                 "quotation marks, or write it as in 2kW."),
                         {given[1].toStdString()});
    }
    return given.front();
}

std::optional<double> Arguments::quantity(const QString& option, Quantity quantity) const
{
    if (!has(option)) {
        return std::nullopt;
    }
    return atPlace({}, "--" + option.toStdString(),
                   [&] { return toSi(parseQuantity(value(option).toStdString(), quantity), quantity); });
}

std::optional<int> Arguments::threads() const
{
    constexpr int mostThreads = 256;
    if (!has("threads")) {
        return std::nullopt;
    }
    const int count = value("threads").toInt();
    if (count < 1 || count > mostThreads) {
        throw optionError("threads", SIM_TEXT("CommandLine", "\"%1\" is not a whole number from 1 to %2."),
                          {value("threads").toStdString(), double{mostThreads}});
    }
    return count;
}

InputError optionError(const QString& option, Text text, std::vector<Message::Argument> arguments)
{
    return {text, std::move(arguments), {}, "--" + option.toStdString()};
}

std::vector<std::size_t> selectByName(const std::vector<std::string>& known, const QStringList& names)
{
    const auto selects = [](const QString& name, const std::string& candidate) {
        return (candidate + '-').starts_with(name.toStdString() + '-');
    };
    for (const QString& name : names) {
        if (std::ranges::none_of(known, [&](const std::string& each) { return selects(name, each); })) {
            throw InputError(SIM_TEXT("CommandLine", "There is no case \"%1\". The cases are: %2."),
                             {name.toStdString(), listed(known)});
        }
    }
    std::vector<std::size_t> selected;
    for (std::size_t i = 0; i < known.size(); ++i) {
        if (names.isEmpty() ||
            std::ranges::any_of(names, [&](const QString& name) { return selects(name, known[i]); })) {
            selected.push_back(i);
        }
    }
    return selected;
}

} // namespace enthalpia::cli
