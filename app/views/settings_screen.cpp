#include <stdexcept>

#include "players/name.hpp"
#include "views/list_screen.hpp"
#include "views/screens.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class SettingsScreen final : public ListScreen {
public:
    explicit SettingsScreen(Navigator& screens)
        : ListScreen(screens, "Settings", "back"),
          settings_(screens.settings()),
          typedNames_(settings_.names) {}

private:
    std::vector<Entry> entries() override {
        const Size size = settings_.size;
        return {name("Your name", 0),
                name("Other name", 1),
                toggle("Computer plays", settings_.computerStarts, "first", "second"),
                {{"Columns", std::to_string(size.columns())},
                 {},
                 [this](int step) { resize(step, 0); }},
                {{"Rows", std::to_string(size.rows())}, {}, [this](int step) { resize(0, step); }},
                toggle("Save every game", settings_.savesEveryGame),
                toggle("Warn of a loss", settings_.warns),
                toggle("Animation", settings_.animates)};
    }

    Entry name(std::string label, std::size_t index) {
        return {.row = {std::move(label), typedNames_.at(index)},
                .type = [this, index](const std::string& typed) {
                    typedNames_.at(index) = typed;
                    try {
                        settings_.names.at(index) = parseNameIfAny(typed);
                        remember();
                    } catch (const std::invalid_argument& error) {
                        showProblem(asSentence(error.what()));
                    }
                }};
    }

    Entry toggle(std::string label, bool& value, const char* yes = "on", const char* no = "off") {
        return {{std::move(label), value ? yes : no}, {}, [this, &value](int /*step*/) {
                    value = !value;
                    remember();
                }};
    }

    void resize(int columns, int rows) {
        settings_.size =
            Size(cycled(settings_.size.columns(), columns, Size::minSide, Size::maxSide),
                 cycled(settings_.size.rows(), rows, Size::minSide, Size::maxSide));
        remember();
    }

    void remember() { showProblem(screens().changeSettings(settings_)); }

    Settings settings_;
    std::array<std::string, 2> typedNames_;
};

}  // namespace

NewScreen settingsScreen(Navigator& screens) {
    return std::make_unique<SettingsScreen>(screens);
}

}  // namespace connect4::app
