// A server and the lines to it, with no socket or clock. A test says when each message moves.
#pragma once

#include <deque>
#include <list>
#include <memory>
#include <optional>

#include "room/hosted_room.hpp"
#include "room/json.hpp"
#include "room/link.hpp"
#include "room/rooms.hpp"

namespace connect4::test {

struct SimulatedServer {
    room::Time now{std::chrono::days(20'000)};
    /// It is empty while the server is down.
    std::optional<room::Rooms> rooms;
    /// Each start has another number, so a line can tell that its connection was closed.
    int starts = 0;
    std::string code = "123";
    /// A host's room is in their journal, and a club's in this text.
    std::optional<room::HostedRoom> hosted;
    std::string file;
    /// Each message then goes through its text, which takes most of the time.
    bool usesJson = false;

    const room::Room& room() const { return *rooms.value().find(code); }

    void start(room::Rooms::Options options) {
        rooms.emplace(std::move(options));
        ++starts;
    }

    void startClub() {
        start({true, [this](const room::Room& room) { file = format(room); },
               [](const room::Room& /*room*/) {}});
        if (!file.empty()) {
            room::Room room = room::readRoom(file);
            room.reopen(now);
            rooms->add(room, now);
        }
    }

    room::View answer(room::Request request) {
        request = usesJson ? room::readRequest(format(request)) : request;
        const auto [room, refusal] = rooms.value().take(request, "", now);
        room::View view = room.viewFor(request);
        view.refusal = refusal;
        return usesJson ? room::readView(format(view)) : view;
    }
};

/// What waits at a client's end of its line.
struct LineEnd {
    std::deque<room::Arrival> arrivals;
    std::deque<room::Request> unanswered;
    bool isCut = false;
};

/// It does what the HTTP link's two threads do, a step at a time.
class SimulatedLine : public LineEnd {
public:
    SimulatedLine(SimulatedServer& server, std::string token)
        : server_(server), token_(std::move(token)) {}

    /// Each of these returns true if a message has moved.
    bool moveCommand() {
        if (!isUp() || unanswered.empty()) {
            return false;
        }
        if (answer_) {
            unanswered.pop_front();
            deliver(room::Arrival::Kind::Answer, answer_);
        } else {
            answer_ = ask(unanswered.front());
        }
        return true;
    }

    bool moveNews() {
        if (!isUp()) {
            return false;
        }
        if (news_) {
            seen_ = news_->version;
            lostAt_.reset();
            deliver(room::Arrival::Kind::News, news_);
            return true;
        }
        const room::View view = ask({.seen = seen_});
        news_ = view.version == seen_ ? std::nullopt : std::optional(view);
        return news_.has_value();
    }

    void hangUp() {
        if (server_.rooms && !isCut) {
            server_.rooms->noteHangUp({.code = server_.code, .token = token_}, server_.now);
        }
    }

private:
    room::View ask(room::Request request) {
        request.code = server_.code;
        request.token = token_;
        request.kept = kept_;
        return server_.answer(request);
    }

    void deliver(room::Arrival::Kind kind, std::optional<room::View>& view) {
        kept_ = view->table.finishedCount();
        arrivals.push_back({kind, *std::exchange(view, std::nullopt)});
    }

    /// What was on its way is lost with the connection.
    bool isUp() {
        const bool isSameServer = std::exchange(starts_, server_.starts) == server_.starts;
        if (!isCut && server_.rooms && isSameServer) {
            return true;
        }
        answer_ = news_ = std::nullopt;
        if (std::exchange(seen_, std::nullopt)) {
            lostAt_ = server_.now;
            arrivals.push_back({room::Arrival::Kind::Lost});
        } else if (lostAt_ && server_.now - *lostAt_ >= room::absenceUntilClaim) {
            lostAt_.reset();
            arrivals.push_back({room::Arrival::Kind::LongLost});
        }
        return !isCut && server_.rooms;
    }

    SimulatedServer& server_;
    std::string token_;
    int starts_ = server_.starts;
    int kept_ = 0;
    std::optional<room::Time> seen_;
    std::optional<room::Time> lostAt_;
    std::optional<room::View> answer_;
    std::optional<room::View> news_;
};

/// One machine's way to the server. Without a `token` of its own, each call has a new one.
class SimulatedNetwork final : public room::Network {
public:
    SimulatedNetwork(SimulatedServer& server, std::shared_ptr<Storage> storage,
                     std::weak_ptr<SimulatedLine>& line, std::string token = "")
        : server_(server), storage_(std::move(storage)), line_(line), token_(std::move(token)) {}
    SimulatedNetwork(const SimulatedNetwork&) = delete;
    SimulatedNetwork& operator=(const SimulatedNetwork&) = delete;
    ~SimulatedNetwork() override { stopServer(); }

    Access host(const InterruptedGame& game, Players::Colours colours) override {
        const Invitation invitation{"", usualPort, server_.code};
        stopServer();
        isHosting_ = true;
        const room::Room room = server_.hosted.emplace(game, Journal("/state", storage_))
                                    .open(invitation, colours, server_.now);
        server_.start({.write = [this](const room::Room& next) { server_.hosted->write(next); }});
        server_.rooms->add(room, server_.now);
        token_ = room.seats[room.table.inviter].holders.front().token;
        return {call(invitation), {invitation}};
    }

    bool canBeResumed() const override { return server_.hosted->canBeResumed(); }
    void stopHosting(bool keeps) override { server_.hosted->close(server_.room(), keeps); }

    std::unique_ptr<room::Link> call(const Invitation& /*invitation*/) override {
        auto link = std::make_unique<Link>();
        line_ = link->line =
            std::make_shared<SimulatedLine>(server_, token_.empty() ? newSecret() : token_);
        return link;
    }

private:
    struct Link final : room::Link {
        std::shared_ptr<SimulatedLine> line;

        bool hasArrival() const override { return !line->arrivals.empty(); }
        room::Arrival receive() override {
            room::Arrival arrival = std::move(line->arrivals.front());
            line->arrivals.pop_front();
            return arrival;
        }
        void send(room::Request request) override {
            line->unanswered.push_back(std::move(request));
        }
        void flush() override {
            while (line->moveCommand()) {
            }
        }
    };

    void stopServer() {
        if (isHosting_) {
            server_.rooms.reset();
            server_.hosted.reset();
        }
    }

    SimulatedServer& server_;
    std::shared_ptr<Storage> storage_;
    std::weak_ptr<SimulatedLine>& line_;
    std::string token_;
    bool isHosting_ = false;
};

}  // namespace connect4::test
