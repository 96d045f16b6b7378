#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/waiting.hpp"

struct editline;
struct history;

namespace connect4::app {

/// Reads lines from a terminal, through libedit, with the usual editing keys and a history.
class LineEditor {
public:
    LineEditor();

    /// Shows `prompt`, which may have colours but must end in plain text. Returns the line without
    /// its end, or nothing at the end of the input. Throws Interrupted.
    std::optional<std::string> read(std::string_view prompt, const GiveUp& giveUp = {});

    /// True if the last read returned nothing because of `giveUp`. The next read starts with what
    /// had been typed.
    bool gaveUp() const { return unfinished_.has_value(); }

private:
    std::unique_ptr<::history, void (*)(::history*)> history_;
    std::unique_ptr<editline, void (*)(editline*)> editor_;
    std::optional<std::wstring> unfinished_;
};

}  // namespace connect4::app
