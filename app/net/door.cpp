#include "net/door.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <utility>

#include "net/browser_guest.hpp"
#include "net/plain_guest.hpp"
#include "net/socket.hpp"
#include "players/name.hpp"
#include "remote/protocol.hpp"
#include "text/encoding.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

constexpr std::size_t mostVisitors = 16;
/// A program or a browser speaks first, and must not be sent the question that a person needs.
constexpr std::chrono::milliseconds beforeAsking(200);
/// But a browser may connect before it has anything to ask. So a silent visitor's question starts
/// as a redirect would, with a carriage return that lets a terminal write over that.
constexpr std::string_view startOfRedirect = "HTTP/1.1 307 \r";

/// It sends the browser back to what it asked for, on a new connection.
std::string restOfRedirect(std::string_view requestLine) {
    const std::string_view target = requestLine.substr(0, requestLine.rfind(' '));
    return fmt::format("\r\nLocation: ./{}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n",
                       percentEncoded(target.substr(target.rfind('/') + 1), ".?=-"));
}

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
    Door(NetworkLink& link, const Descriptor& listener, const Invitation& own)
        : link_(link), listener_(listener), own_(own), lock_(own.code) {}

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
                deadline = std::min(deadline, lock_.nextTry());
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
            if (visitor.stage == Stage::New) {
                greet(visitor);
            }
            if (visitor.stage == Stage::AskedForCode) {
                readCode(visitor);
            }
            if (visitor.stage == Stage::Queued) {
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
        } catch (const std::runtime_error&) {
            visitor.stage = Stage::Done;
        }
    }

    /// It reads only what it has looked at first, or it might take a request that has just come.
    void greet(Visitor& visitor) {
        const std::optional<bool> isBrowser = visitor.connection.opensWithRequest();
        if (isBrowser) {
            *isBrowser ? handToThePage(visitor) : readCode(visitor);
        }
        if (visitor.stage == Stage::New && now() >= visitor.arrived + beforeAsking) {
            askForCode(visitor, startOfRedirect);
        }
    }

    void handToThePage(Visitor& visitor) {
        if (!browserGuest_) {
            browserGuest_.emplace(own_, lock_, link_.timing());
        }
        browserGuest_->adopt(visitor.connection.socket());
        visitor.stage = Stage::Done;
    }

    static void askForCode(Visitor& visitor, std::string_view before = "") {
        visitor.connection.write(fmt::format("{}Connect Four. What is the code? ", before));
        visitor.stage = Stage::AskedForCode;
    }

    void readCode(Visitor& visitor) {
        std::optional<std::string> line;
        while ((line = visitor.connection.readLine()) && line->empty()) {
            askForCode(visitor);
        }
        if (!line) {
            return;
        }
        visitor.hello.isProgram = remote::isFromProgram(*line);
        if (!visitor.hello.isProgram && line->find(" HTTP/") != std::string::npos) {
            visitor.connection.write(fmt::format(
                "{}{}", visitor.stage == Stage::New ? startOfRedirect : "", restOfRedirect(*line)));
            visitor.stage = Stage::Done;
            link_.part(std::move(visitor.connection));
            return;
        }
        if (visitor.hello.isProgram && visitor.stage == Stage::AskedForCode) {
            visitor.connection.write("\n");
        } else if (visitor.stage == Stage::New && !visitor.hello.isProgram) {
            askForCode(visitor);
        }
        visitor.hello = remote::readHello(*line);
        visitor.stage = Stage::Queued;
    }

    void checkCode(Visitor& visitor) {
        const std::optional<bool> fits = lock_.tryCode(visitor.hello.code);
        if (!fits) {
            return;
        }
        if (!*fits) {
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
                visitor.hello.name = parseNameIfAny(*line);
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
    const Invitation& own_;
    web::CodeLock lock_;
    /// In order of arrival.
    std::list<Visitor> visitors_;
    std::optional<BrowserGuest> browserGuest_;
};

}  // namespace

void admitGuests(NetworkLink& link, const Descriptor& listener, const Invitation& own) {
    Door(link, listener, own).run();
}

}  // namespace connect4::app
