#pragma once

// Who gets in, and to which page.

#include <optional>
#include <string>
#include <string_view>

#include "web/code_lock.hpp"
#include "web/http.hpp"

namespace connect4::app::web {

/// All that is under /api/ is only for those with its key. The key travels in a header, which no
/// browser adds by itself. The page's own files hold nothing private, and the gate gives them out.
class Gate {
public:
    const std::string& key() const { return key_; }
    bool isKeyIn(const Request& request) const;

    /// From the headers alone.
    virtual std::optional<Reply> refusalOf(const Request& request) const = 0;
    /// Nothing if the route is not the gate's.
    virtual std::optional<Reply> answer(const Request& request) const = 0;

protected:
    /// Makes a new key. Throws std::system_error.
    Gate();
    ~Gate() = default;

private:
    std::string key_;
};

/// For `connect4 web`. The page takes the key from the printed address.
class OwnersGate final : public Gate {
public:
    explicit OwnersGate(bool isOnLoopback) : isOnLoopback_(isOnLoopback) {}

    std::optional<Reply> refusalOf(const Request& request) const override;
    std::optional<Reply> answer(const Request& request) const override;

private:
    bool admits(const Request& request) const;

    bool isOnLoopback_;
};

/// For a host's friend. The page trades the invitation's code for the key. A proxy may give the
/// host any name.
class GuestsGate final : public Gate {
public:
    explicit GuestsGate(CodeLock& lock) : lock_(lock) {}

    std::optional<Reply> refusalOf(const Request& request) const override;
    std::optional<Reply> answer(const Request& request) const override;

private:
    CodeLock& lock_;
};

}  // namespace connect4::app::web
