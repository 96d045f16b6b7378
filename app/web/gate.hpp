#pragma once

#include <string>

#include "players/invitation.hpp"
#include "web/http.hpp"

namespace connect4::app::web {

/// Who gets in to `connect4 web`. All that is under /api/ is only for those with the key, which the
/// page takes from the printed address. It travels in a header, which no browser adds by itself.
class Gate {
public:
    /// Makes a new key. Throws std::system_error.
    explicit Gate(bool isOnLoopback) : isOnLoopback_(isOnLoopback) {}

    const std::string& key() const { return key_; }
    bool isKeyIn(const Request& request) const;
    /// From the headers alone.
    bool admits(const Request& request) const;

private:
    bool isOnLoopback_;
    std::string key_ = newSecret();
};

}  // namespace connect4::app::web
