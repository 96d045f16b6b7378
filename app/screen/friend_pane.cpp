#include "screen/friend_pane.hpp"

#include <algorithm>
#include <utility>

#include "screen/screens.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {

std::vector<KeyHelp> FriendPane::keys() const {
    if (isTyping()) {
        return {{"Enter", "send", "Send this line"}, {"Esc", "cancel", "Don't send it"}};
    }
    std::vector<KeyHelp> keys{
        {"c", "chat", "Send your friend a line of chat"},
        {"g", screens_.referee().isOver() ? "" : "resign", "Give up this game"},
        {"i", "", "Show the invitation"}};
    if (isResigning_ || remote().friendsProposal()) {
        keys.insert(keys.begin(), {{"y", "yes", "Say yes"}, {"n", "no", "Say no"}});
    }
    return keys;
}

std::optional<std::vector<play::Event>> FriendPane::handle(const Input& input) {
    if (isTyping()) {
        return type(input);
    }
    if (std::exchange(isResigning_, false)) {
        return input.is('y') ? remote().ask({remote::Request::Kind::Resign})
                             : std::vector<play::Event>();
    }
    if (input.is('y') || input.is('n')) {
        return remote().reply(input.is('y'));
    }
    if (input.is('c')) {
        chat_ = "";
    } else if (input.is('g')) {
        isResigning_ = !screens_.referee().isOver();
    } else if (input.is('i')) {
        screens_.open(
            textScreen(screens_, "The invitation", invitationInWords(remote().invitations())));
    } else {
        return std::nullopt;
    }
    return std::vector<play::Event>();
}

std::vector<play::Event> FriendPane::type(const Input& input) {
    const std::string words(trim(*chat_));
    if (input.key == Input::Key::Escape || (input.key == Input::Key::Enter && words.empty())) {
        chat_.reset();
    } else if (!input.edit(*chat_) && input.key == Input::Key::Enter) {
        std::vector<play::Event> refusals = remote().ask({remote::Request::Kind::Say, words});
        if (refusals.empty()) {
            addLine("You say: " + words);
            chat_.reset();
        }
        return refusals;
    }
    return {};
}

void FriendPane::note(const play::FriendNews& news) {
    addLine(newsInWords(news, friendsName(screens_.referee().players())));
}

void FriendPane::addLine(std::string line) {
    constexpr std::size_t mostLines = 20;
    log_.push_back(std::move(line));
    if (log_.size() > mostLines) {
        log_.pop_front();
    }
}

std::string FriendPane::status() const {
    using News = play::FriendNews::Kind;
    const std::string name = friendsName(screens_.referee().players());
    if (isResigning_) {
        return "Resign this game? (y or n)";
    }
    if (const auto proposal = remote().friendsProposal()) {
        return newsInWords({*proposal == remote::Request::Kind::Undo ? News::AsksToUndo
                                                                     : News::AsksToPlayAgain},
                           name) +
               " (y or n)";
    }
    const bool isAway = remote().presence() != remote::RemoteGame::Presence::Here;
    return isAway && !screens_.referee().isOver() ? name + " is not connected." : "";
}

int FriendPane::draw(Canvas& canvas, Area area) const {
    std::string text;
    for (const std::string& line : log_) {
        text += wrapped(line, area.width);
    }
    const auto logged = std::ssize(splitLines(text));
    text += chat_ ? wrapped("Say: " + *chat_ + '_', area.width) : "";
    const std::vector<std::string_view> lines = splitLines(text);
    int y = area.y;
    for (auto line = std::max<std::ptrdiff_t>(std::ssize(lines) - area.height, 0);
         line < std::ssize(lines); ++line) {
        canvas.write(area.x, y++, lines[static_cast<std::size_t>(line)],
                     line < logged ? Ink() : boldInk);
    }
    return y;
}

}  // namespace connect4::app
