// A line is a message. Whatever comes, the page always has a view.

#include <nlohmann/json.hpp>

#include <algorithm>
#include <stdexcept>

#include "fuzz/fuzz.hpp"
#include "io/waiting.hpp"
#include "page/visit.hpp"

namespace connect4::test {

void checkInput(std::string_view input) {
    const std::shared_ptr<Storage> storage = memoryStorage();
    const auto clock = [] { return LocalTime{std::chrono::year(2019) / 3 / 27, "12:00"}; };
    play::Controller controller(
        {GameStore(Archive("games.txt", {}, storage), Journal("state", storage), clock), {}});
    play::Thinker thinker(1, 0.001);
    app::Navigator screens(controller, thinker, true, 1);
    app::page::Visit visit(screens);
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
            // The storage is for one thread at a time.
            actions->actions.resize(std::min<std::size_t>(actions->actions.size(), 1));
        }
        for (visit.take(message); screens.worker().isBusy(); visit.advance()) {
            app::waitForEvent(app::Watch::NoInput);
        }
        require(nlohmann::json::parse(visit.view()).contains("offers"));
    }
}

}  // namespace connect4::test
