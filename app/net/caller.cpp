#include "net/caller.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "net/socket.hpp"
#include "remote/protocol.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

constexpr std::chrono::seconds toConnect(8);
/// Wrong codes may be queued before ours.
constexpr std::chrono::seconds toBeLetIn(40);
constexpr std::chrono::milliseconds betweenTries(500);

/// Returns whether the socket became ready in time.
bool waitUntilReady(NetworkLink& link, pollfd socket, Moment deadline) {
    while (poll(&socket, 1, 0) <= 0) {
        if (link.isStopping() || now() >= deadline) {
            return false;
        }
        link.wait({socket}, deadline);
    }
    return true;
}

/// Throws std::invalid_argument for a refusal, and std::runtime_error for what may pass.
Connection call(NetworkLink& link, const Invitation& invitation, const std::string& name) {
    Connection connection(connectTo(invitation, [&](pollfd socket) {
        return waitUntilReady(link, socket, now() + toConnect);
    }));
    connection.write(remote::format(remote::Hello{true, invitation.code, name}) + '\n');
    const Moment deadline = now() + toBeLetIn;
    std::string said;
    try {
        while (waitUntilReady(link, connection.watch(), deadline)) {
            // Lines before the answer are the question that a person would get.
            while (const std::optional<std::string> line = connection.readLine()) {
                if (*line == remote::welcomeWord) {
                    return connection;
                }
                if (line->starts_with(remote::refusalWord)) {
                    throw std::invalid_argument(
                        excerpt(line->substr(remote::refusalWord.size()), 200));
                }
                said = line->empty() ? said : fmt::format(" (it said '{}')", excerpt(*line));
            }
        }
    } catch (const ConnectionLost&) {
        said += said.empty() ? " (it closed the connection)" : "";
    }
    throw std::runtime_error(
        fmt::format("{} did not answer as a connect4 host does{}. Check the port, and any tunnel",
                    invitation.place(), said));
}

}  // namespace

void keepCalling(NetworkLink& link, const Invitation& invitation, const std::string& name,
                 const std::function<bool()>& isWanted) {
    // A first call that fails is more likely a mistake than an outage.
    Moment lastTry = now();
    for (; !link.isStopping(); waitUntilReady(link, {-1, 0, 0}, now() + betweenTries)) {
        if (!isWanted()) {
            continue;
        }
        try {
            link.connect(call(link, invitation, name), {remote::Arrival::Kind::Connected});
            while (link.isConnected() && !link.isStopping()) {
                isWanted() ? link.wait({}) : link.disconnect();
            }
            if (link.refusal()) {
                throw std::invalid_argument(*link.refusal());
            }
            lastTry = now() + link.timing().retrying;
        } catch (const std::invalid_argument& error) {
            link.giveUp(fmt::format("refused: {}", error.what()));
            return;
        } catch (const std::runtime_error& error) {
            if (now() >= lastTry) {
                link.giveUp(error.what());
                return;
            }
        }
    }
}

}  // namespace connect4::app
