#include "net/door.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <utility>

#include "net/plain_guest.hpp"
#include "net/socket.hpp"
#include "players/name.hpp"
#include "remote/protocol.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

constexpr std::size_t mostVisitors = 16;
/// A program or a browser speaks first, and must not be sent the question that a person needs.
constexpr std::chrono::milliseconds beforeAsking(200);
/// After a wrong code, no code is looked at for a while, which grows with each.
constexpr std::chrono::milliseconds penaltyStep(100);
constexpr std::chrono::milliseconds longestPenalty(2000);

struct Visitor {
    /// `Queued` has given a code, and is not listened to until that is checked.
    enum class Stage { New, AskedForCode, Queued, AskedForName, Done };

    Connection connection;
    Moment arrived = now();
    Stage stage = Stage::New;
    remote::Hello hello{false, ""};

    bool owesCode() const { return stage == Stage::New || stage == Stage::AskedForCode; }
    std::shared_ptr<remote::Dialect> dialect() const {
        return hello.isProgram ? remote::protocolDialect() : plainDialect();
    }
};

using Stage = Visitor::Stage;

class Door {
public:
    Door(NetworkLink& link, const Descriptor& listener, const std::string& code)
        : link_(link), listener_(listener), code_(code) {}

    void run() {
        while (!link_.isStopping()) {
            letOneIn();
            for (Visitor& visitor : visitors_) {
                serve(visitor);
            }
            std::erase_if(visitors_,
                          [](const Visitor& visitor) { return visitor.stage == Stage::Done; });
            wait();
        }
    }

private:
    void wait() {
        std::vector<pollfd> watched{{listener_.number(), POLLIN, 0}};
        Moment deadline = Moment::max();
        for (const Visitor& visitor : visitors_) {
            if (visitor.stage == Stage::Queued) {
                deadline = std::min(deadline, nextCheck_);
            } else {
                watched.push_back(visitor.connection.watch());
                deadline = std::min(deadline, visitor.arrived + (visitor.stage == Stage::New
                                                                     ? beforeAsking
                                                                     : link_.timing().atTheDoor));
            }
        }
        link_.wait(std::move(watched), deadline);
    }

    /// When it is crowded, whoever has been silent longest makes room.
    void letOneIn() {
        if (Descriptor socket = acceptFrom(listener_); socket.isOpen()) {
            visitors_.push_back({Connection(std::move(socket))});
        }
        if (visitors_.size() > mostVisitors) {
            turnAway(*std::ranges::find_if(visitors_, &Visitor::owesCode),
                     "too many are waiting to come in; try again");
        }
    }

    void serve(Visitor& visitor) {
        try {
            if (visitor.owesCode()) {
                readCode(visitor);
            }
            if (visitor.stage == Stage::Queued && now() >= nextCheck_) {
                checkCode(visitor);
            }
            if (visitor.stage == Stage::AskedForName) {
                readName(visitor);
            }
            if (visitor.stage != Stage::Done && visitor.stage != Stage::Queued &&
                now() >= visitor.arrived + link_.timing().atTheDoor) {
                turnAway(visitor, "there was no answer in time");
            }
        } catch (const std::invalid_argument& error) {
            turnAway(visitor, error.what());
        } catch (const ConnectionLost&) {
            visitor.stage = Stage::Done;
        }
    }

    static void askForCode(Visitor& visitor) {
        visitor.connection.write("Connect Four. What is the code? ");
        visitor.stage = Stage::AskedForCode;
    }

    static void readCode(Visitor& visitor) {
        std::optional<std::string> line;
        while ((line = visitor.connection.readLine()) && line->empty()) {
            askForCode(visitor);
        }
        if (!line) {
            if (visitor.stage == Stage::New && now() >= visitor.arrived + beforeAsking) {
                askForCode(visitor);
            }
            return;
        }
        visitor.hello.isProgram = remote::isFromProgram(*line);
        if (visitor.hello.isProgram && visitor.stage == Stage::AskedForCode) {
            visitor.connection.write("\n");
        } else if (visitor.stage == Stage::New && remote::isFromBrowser(*line)) {
            visitor.connection.write(
                "HTTP/1.0 400 Bad Request\r\nContent-Type: text/plain\r\n\r\n");
        } else if (visitor.stage == Stage::New && !visitor.hello.isProgram) {
            askForCode(visitor);
        }
        visitor.hello = remote::readHello(*line);
        visitor.stage = Stage::Queued;
    }

    void checkCode(Visitor& visitor) {
        if (!isSameCode(visitor.hello.code, code_)) {
            penalty_ = std::min(penalty_ + penaltyStep, longestPenalty);
            nextCheck_ = now() + penalty_;
            throw std::invalid_argument("that is not the code; check the invitation");
        }
        if (visitor.hello.isProgram) {
            visitor.connection.write(fmt::format("{}\n", remote::welcomeWord));
            seat(visitor);
        } else {
            visitor.connection.write("What is your name? ");
            visitor.stage = Stage::AskedForName;
            visitor.arrived = now();
        }
    }

    void readName(Visitor& visitor) {
        while (const std::optional<std::string> line = visitor.connection.readLine()) {
            try {
                visitor.hello.name = line->empty() ? "" : parseName(*line);
            } catch (const std::invalid_argument& error) {
                visitor.connection.write(asSentence(error.what()) + "\nWhat is your name? ");
                continue;
            }
            seat(visitor);
            return;
        }
    }

    void seat(Visitor& visitor) {
        visitor.stage = Stage::Done;
        link_.connect(std::move(visitor.connection),
                      {remote::Arrival::Kind::Connected, visitor.hello.name, visitor.dialect()});
    }

    void turnAway(Visitor& visitor, std::string_view reason) {
        visitor.stage = Stage::Done;
        link_.turnAway(std::move(visitor.connection), *visitor.dialect(), reason);
    }

    NetworkLink& link_;
    const Descriptor& listener_;
    const std::string& code_;
    /// In order of arrival.
    std::list<Visitor> visitors_;
    std::chrono::milliseconds penalty_{};
    Moment nextCheck_;
};

}  // namespace

void admitGuests(NetworkLink& link, const Descriptor& listener, const std::string& code) {
    Door(link, listener, code).run();
}

}  // namespace connect4::app
