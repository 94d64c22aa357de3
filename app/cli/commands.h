#pragma once

#include "app/cli/arguments.h"

namespace enthalpia::cli {

/// The one description of a command, from which its arguments are parsed and its help is written.
struct Command {
    QString name;
    QString usage;
    Text summary;
    std::vector<Arguments::Option> options;
    int (*execute)(const Arguments& arguments) = nullptr; ///< Returns the exit code. Throws InputError.
};

Command runCommand();
Command checkCommand();
Command partsCommand();
Command propsCommand();
Command validateCommand();
Command benchCommand();
Command picturesCommand();

/// The option `duration`, which is required. Throws InputError.
double durationFrom(const Arguments& arguments);

/// Does what the program's arguments ask for and returns the exit code, or nothing if they ask for the window:
/// then there is one argument at most, which names a file. Throws InputError.
std::optional<int> execute(const QStringList& typed);

} // namespace enthalpia::cli
