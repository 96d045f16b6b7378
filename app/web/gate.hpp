#pragma once

// Who gets in: only those with the key, and no other site through their browser.

#include <string>
#include <string_view>

namespace connect4::app::web {

/// Each is empty if the request has none.
struct Credentials {
    std::string_view keyInAddress;
    std::string_view keyInCookie;
    std::string_view host;
    std::string_view origin;
    /// Sec-Fetch-Site.
    std::string_view site;
};

class Gate {
public:
    /// Makes a new key. Throws std::system_error.
    explicit Gate(bool isOnLoopback);

    const std::string& key() const { return key_; }
    bool admits(const Credentials& request) const;

private:
    bool isKey(std::string_view given) const;

    std::string key_;
    bool isOnLoopback_;
};

/// A name or a number for loopback, as in a Host header, with or without a port.
bool isThisMachine(std::string_view host);

}  // namespace connect4::app::web
