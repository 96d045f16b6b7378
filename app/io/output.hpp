#pragma once

#include <string_view>
#include <system_error>

namespace connect4::app {

/// Standard output could not be written.
class OutputError : public std::system_error {
public:
    using std::system_error::system_error;
};

/// Call once at start. It turns a closed pipe and a file-size limit from fatal signals into
/// errors, and keeps a file that we open from taking the place of a closed standard stream.
void prepareStandardStreams();

/// Writes to standard output at once. Throws OutputError.
void print(std::string_view text);

/// Writes to standard error as it is. A failure there is ignored: there is nowhere to report it.
void printToError(std::string_view text);

/// Writes "connect4: MESSAGE" to standard error, with any control codes but line ends made
/// harmless.
void warn(std::string_view message);

}  // namespace connect4::app
