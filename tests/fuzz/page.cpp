// A line is a message. Whatever comes, the page always has a view.

#include <nlohmann/json.hpp>

#include <stdexcept>

#include "fuzz/fuzz.hpp"
#include "page/visit.hpp"
#include "views/screens.hpp"

namespace connect4::test {

void checkInput(std::string_view input) {
    const std::shared_ptr<Storage> storage = memoryStorage();
    const auto clock = [] { return LocalTime{std::chrono::year(2019) / 3 / 27, "12:00"}; };
    play::Controller controller(
        {GameStore(Archive("games.txt", {}, storage), Journal("state", storage), clock), {}});
    play::Thinker thinker(1, 0.001);
    app::Navigator screens(controller, thinker, {app::FrontEnd::Kind::Page}, 1);
    app::page::Visit visit(screens, menuScreen(screens));
    for (const std::string_view line : splitLines(input)) {
        app::page::Message message;
        try {
            message = app::page::parseMessage(line);
        } catch (const std::invalid_argument& error) {
            requireSafeToShow(error.what());
            continue;
        }
        // Otherwise few actions would get past the check of the screen.
        if (auto* const actions = std::get_if<app::page::Actions>(&message)) {
            actions->screen = screens.screenNumber();
        }
        for (visit.take(message); screens.worker().work();) {
            visit.advance();
        }
        require(nlohmann::json::parse(visit.view()).contains("offers"));
    }
}

}  // namespace connect4::test
