#pragma once

#include <map>
#include <memory>
#include <string>

#include "page/messages.hpp"
#include "views/navigator.hpp"

namespace connect4::app::page {

/// The screens as the page has them: each with a link, for the browser's history. It has no socket,
/// so any transport can carry its messages.
class Visit {
public:
    Visit(Navigator& screens, std::unique_ptr<Screen> home);

    void take(const Message& message);
    /// Does all that is ready.
    void advance();
    std::string view() const;

private:
    void handle(const Actions& message);
    void handle(const Open& message);
    void handle(const Settled& message);
    void handle(const Upload& message);
    void act(const Action& action);
    /// Notes the top screen. One with no link of its own gets `way`, which may be empty.
    void notice(const std::string& way = "");
    /// Sets aside or brings back screens until that one is on top.
    void show(int screen);
    /// Those that are set aside too.
    void closeAbove(int screen);
    /// Goes through the menus, by a link such as "get-better/progress". Returns whether it could.
    bool walk(const std::string& link);
    const std::string& link() const;

    Navigator& screens_;
    /// Of each screen that is open or set aside, by its number.
    std::map<int, std::string> links_;
};

}  // namespace connect4::app::page
