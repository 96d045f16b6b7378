#pragma once

#include <memory>
#include <optional>
#include <string>

#include "page/messages.hpp"
#include "storage/descriptor.hpp"
#include "web/gate.hpp"

namespace connect4::app::web {

/// Serves the page, and carries its messages, on a thread of its own. docs/page.md has the routes
/// and the limits.
class Server {
public:
    /// Throws std::runtime_error.
    Server(const Descriptor& listener, int port, Gate gate, std::string view);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    /// The oldest that has not been taken. A new one ends waitForEvent().
    std::optional<page::Message> nextMessage();
    /// Gives it to every page, if it is new or `isAnAnswer`.
    void publish(std::string view, bool isAnAnswer);

private:
    class Routes;
    std::unique_ptr<Routes> routes_;
};

}  // namespace connect4::app::web
