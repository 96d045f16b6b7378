#include "page/visit.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "text/pieces.hpp"
#include "text/unicode.hpp"
#include "views/links.hpp"
#include "views/screens.hpp"
#include "wording/game_words.hpp"

namespace connect4::app::page {
namespace {

constexpr const char* homeLink = "menu";

std::string nameInLink(const Row& row) {
    std::string name = lowerAscii(row.label);
    std::ranges::replace(name, ' ', '-');
    return name;
}

}  // namespace

Visit::Visit(Navigator& screens, std::unique_ptr<Screen> home) : screens_(screens) {
    screens_.openHome(std::move(home));
    notice(homeLink);
}

void Visit::take(const Message& message) {
    std::visit([this](const auto& which) { this->handle(which); }, message);
    advance();
}

void Visit::advance() {
    while (screens_.advance() || screens_.afterShowing(false)) {
    }
    notice();
}

std::string Visit::view() const {
    return toJson(screens_.view(), {screens_.screenNumber(),
                                    screens_.screenNumber() == links_.begin()->first, link()});
}

void Visit::handle(const Actions& message) {
    for (const Action& action : message.actions) {
        if (message.screen == screens_.screenNumber()) {
            closeAbove(message.screen);
            act(action);
        }
    }
}

void Visit::handle(const Open& message) {
    if (screens_.frontEnd() == FrontEnd::Kind::GuestsPage ||
        (message.isLoading && (message.link.empty() || message.link == link()))) {
        return;
    }
    const std::string wanted = message.link.empty() ? homeLink : message.link;
    const auto open = std::ranges::find_if(
        links_.rbegin(), links_.rend(), [&](const auto& entry) { return entry.second == wanted; });
    if (open != links_.rend()) {
        // The screens after it that have no link of their own go by its.
        const auto exact = links_.find(message.screen);
        show(exact != links_.end() && exact->first > open->first && exact->second.empty()
                 ? exact->first
                 : open->first);
        return;
    }
    // The browser's Back must not leave a friend, whatever screen it remembers.
    if (screens_.controller().remote() != nullptr && !screens_.referee().isOver()) {
        show(links_.begin()->first);
        return;
    }
    closeAbove(links_.begin()->first);
    try {
        if (!openLink(screens_, wanted) && !walk(wanted)) {
            throw std::invalid_argument("it leads to nothing here");
        }
    } catch (const std::exception& error) {
        screens_.open(textScreen(screens_, "That link can't be opened", asSentence(error.what())));
    }
}

void Visit::handle(const Settled& /*message*/) {
    screens_.afterShowing(false);
    screens_.afterShowing(true);
}

void Visit::handle(const Upload& message) {
    handle(Actions{screens_.screenNumber(), {{Act::Import, 0, message.bytes}}});
}

void Visit::act(const Action& action) {
    // A page has no way out but to be closed.
    if (action.act == Act::Back) {
        closeAbove(std::prev(links_.end(), links_.size() > 1 ? 2 : 1)->first);
        return;
    }
    const View before = screens_.view();
    std::string way;
    if (before.kind == View::Kind::Menu) {
        const Row& row = before.list->rows.at(static_cast<std::size_t>(before.list->chosen));
        const std::string above = links_.size() == 1 ? "" : link() + '/';
        way = row.takesLinks ? above + nameInLink(row) : "";
    }
    screens_.act(action);
    notice(way);
}

void Visit::notice(const std::string& way) {
    std::erase_if(links_, [&](const auto& entry) { return !screens_.hasScreen(entry.first); });
    std::string& known = links_.emplace(screens_.screenNumber(), way).first->second;
    if (const std::string own = screens_.view().link; !own.empty()) {
        known = own;
    }
}

void Visit::show(int screen) {
    screens_.dropWaitingActions();
    while (screens_.screenNumber() < screen && screens_.bringBack()) {
    }
    while (screens_.screenNumber() > screen) {
        screens_.setAside();
    }
}

void Visit::closeAbove(int screen) {
    if (links_.rbegin()->first > screen) {
        show(links_.rbegin()->first);
    }
    while (screens_.screenNumber() > screen) {
        screens_.act({Act::Back});
    }
    notice();
}

bool Visit::walk(const std::string& link) {
    return std::ranges::all_of(piecesOf(link, "/"), [&](std::string_view name) {
        const View view = screens_.view();
        const std::vector<Row> rows =
            view.kind == View::Kind::Menu ? view.list->rows : std::vector<Row>();
        const auto row = std::ranges::find(rows, name, nameInLink);
        if (row == rows.end() || !row->takesLinks) {
            return false;
        }
        act({Act::Choose, static_cast<int>(row - rows.begin())});
        act({Act::Next});
        return true;
    });
}

const std::string& Visit::link() const {
    auto entry = links_.find(screens_.screenNumber());
    while (entry->second.empty()) {
        --entry;
    }
    return entry->second;
}

}  // namespace connect4::app::page
