#pragma once

#include <nlohmann/json.hpp>

#include <string_view>

namespace connect4::test {

/// A command for the game in that state.
inline nlohmann::json commandFor(const nlohmann::json& state, std::string_view kind,
                                 nlohmann::json fields = nlohmann::json::object()) {
    fields.update({{"call", "command"},
                   {"id", state.at("id")},
                   {"version", state.at("version")},
                   {"kind", kind}});
    return fields;
}

inline nlohmann::json dropIn(const nlohmann::json& state, int column) {
    return commandFor(state, "drop", {{"column", column}});
}

}  // namespace connect4::test
