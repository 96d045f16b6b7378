#include "web/server.hpp"

#include <fmt/format.h>

#include <climits>
#include <stdexcept>
#include <utility>

#include "io/qr_code.hpp"
#include "text/number.hpp"

namespace connect4::app::web {
namespace {

constexpr std::size_t mostWatchers = 32;
constexpr int mostMessagesASecond = 100;
constexpr std::size_t longestQrCode = 200;
constexpr std::string_view uploadRoute = "POST /file";

}  // namespace

Server::Server(const Descriptor* listener, Gate& gate, std::string view, std::function<void()> wake)
    : gate_(gate), wake_(std::move(wake)), view_(std::move(view)), http_(*this, listener) {}

Server::~Server() {
    const std::scoped_lock lock(mutex_);
    isClosing_ = true;
    releaseWatchers(0);
}

std::optional<page::Message> Server::nextMessage() {
    const std::scoped_lock lock(mutex_);
    if (messages_.empty()) {
        return std::nullopt;
    }
    page::Message message = std::move(messages_.front());
    messages_.pop_front();
    return message;
}

void Server::publish(std::string view, bool evenIfSame) {
    const std::scoped_lock lock(mutex_);
    if (evenIfSame || view != view_) {
        view_ = std::move(view);
        ++version_;
        releaseWatchers(0);
    }
}

void Server::awaitDelivery() {
    std::unique_lock lock(mutex_);
    watched_.wait_for(lock, std::chrono::seconds(1), [&] { return !watchers_.empty(); });
}

bool Server::wasHeardWithin(std::chrono::milliseconds time) {
    const std::scoped_lock lock(mutex_);
    return lastHeard_ && Clock::now() - *lastHeard_ < time;
}

std::optional<Reply> Server::refusalOf(Request& request) {
    if (std::optional<Reply> refusal = gate_.refusalOf(request)) {
        return refusal;
    }
    const bool isUpload = request.route == uploadRoute;
    request.longestBody = isUpload ? longestTransfer : page::longestMessage;
    const std::string_view length = request.header("Content-Length");
    if (!length.empty() &&
        std::cmp_greater(parseWholeNumber(length).value_or(INT_MAX), request.longestBody)) {
        return Reply{413, isUpload ? "A file can take at most 16 MB.\n"
                                   : "A message can take at most 128 KB.\n"};
    }
    // No form on another site can send these types.
    const std::string_view type = isUpload ? "application/octet-stream" : "application/json";
    if (request.route.starts_with("POST ") && !request.header("Content-Type").starts_with(type)) {
        return Reply{415, fmt::format("That must be {}.\n", type)};
    }
    return std::nullopt;
}

std::optional<Reply> Server::answer(Request& request) {
    const std::scoped_lock lock(mutex_);
    if (request.route == "POST /message" || request.route == uploadRoute) {
        return receive(request);
    }
    if (request.route == "GET /view") {
        return watch(request);
    }
    if (const std::string link(request.argument("of"));
        request.route == "GET /qr.svg" && !link.empty() && link.size() <= longestQrCode) {
        return Reply{200, qrCodeAsSvg(link), "image/svg+xml"};
    }
    return gate_.answer(request).value_or(Reply{404, "There is nothing here.\n"});
}

Reply Server::receive(Request& request) {
    if (const auto now = Clock::now(); now - secondStart_ >= std::chrono::seconds(1)) {
        secondStart_ = now;
        messagesThisSecond_ = 0;
    }
    if (++messagesThisSecond_ > mostMessagesASecond ||
        std::ssize(messages_) >= mostMessagesASecond) {
        return {429, "At most 100 messages a second.\n"};
    }
    // A page that got no answer sends the same again, and a disc must not fall twice.
    const std::string_view id = request.argument("id");
    try {
        if (id.empty() || id != lastMessageId_) {
            messages_.push_back(request.route == uploadRoute ? page::Upload{std::move(request.body)}
                                                             : page::parseMessage(request.body));
        }
    } catch (const std::invalid_argument& error) {
        return {400, std::string(error.what()) + '\n'};
    }
    lastMessageId_ = id;
    wake_();
    return {204};
}

std::optional<Reply> Server::watch(Request& request) {
    if (!request.hasWaited) {
        lastHeard_ = Clock::now();
    }
    if (request.argument("after") != std::to_string(version_) || isClosing_ || request.hasWaited) {
        return Reply{200, fmt::format(R"({{"version":{},"view":{}}})", version_, view_),
                     "application/json"};
    }
    // A closed tab's request goes on waiting, so the oldest make room.
    releaseWatchers(mostWatchers - 1);
    request.suspend();
    watchers_.push_back(&request);
    watched_.notify_all();
    return std::nullopt;
}

void Server::releaseWatchers(std::size_t kept) {
    for (; watchers_.size() > kept; watchers_.pop_front()) {
        watchers_.front()->resume();
    }
}

}  // namespace connect4::app::web
