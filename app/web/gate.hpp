#pragma once

// Who gets in, and to which page.

#include <optional>
#include <string>
#include <string_view>

#include "web/code_lock.hpp"
#include "web/http.hpp"

namespace connect4::app::web {

/// Messages and views are only for those with its key. It gives the page's files itself.
class Gate {
public:
    const std::string& key() const { return key_; }

    /// From the headers alone.
    virtual std::optional<Reply> refusalOf(const Request& request) const = 0;
    /// Nothing if the route is not the gate's.
    virtual std::optional<Reply> answer(const Request& request) const = 0;

protected:
    /// Makes a new key. Throws std::system_error.
    Gate();
    ~Gate() = default;

    bool isKey(std::string_view given) const;

private:
    std::string key_;
};

/// For `connect4 web`. The key is in the address, and then in a cookie that no other site can use.
class OwnersGate final : public Gate {
public:
    OwnersGate(int port, bool isOnLoopback);

    std::optional<Reply> refusalOf(const Request& request) const override;
    std::optional<Reply> answer(const Request& request) const override;

private:
    bool admits(const Request& request) const;

    /// Cookies are not kept apart by port.
    std::string cookieName_;
    bool isOnLoopback_;
};

/// For a host's friend. The page is for anyone, and trades the invitation's code for the key. That
/// goes in a header, which no browser adds by itself, so a proxy may give the host any name.
class GuestsGate final : public Gate {
public:
    explicit GuestsGate(CodeLock& lock) : lock_(lock) {}

    std::optional<Reply> refusalOf(const Request& request) const override;
    std::optional<Reply> answer(const Request& request) const override;

private:
    CodeLock& lock_;
};

}  // namespace connect4::app::web
