#include <stdexcept>

#include "players/name.hpp"
#include "screen/list_screen.hpp"
#include "screen/screens.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class SettingsScreen final : public ListScreen {
public:
    explicit SettingsScreen(Navigator& screens)
        : ListScreen(screens, "Settings", "back"), typedNames_(screens.settings().names) {}

    void act(const Action& action) override {
        // This waits until the screen is left, because a name that is retyped is empty for a
        // moment.
        if (action.act == Act::Back && hadName_ && screens().settings().names.front().empty()) {
            makeTheLearnerUnnamed();
        }
        ListScreen::act(action);
    }

private:
    /// Otherwise the name that was taken away would stay the learner's, as the one active last.
    void makeTheLearnerUnnamed() {
        try {
            screens().store().progressFile().change([](Progress& progress) {
                if (progress.owner() != progress.settings.names.front()) {
                    progress.activate("");
                }
            });
        } catch (const std::runtime_error&) {
            return;  // The same failure was shown when the name was changed.
        }
    }

    std::vector<Entry> entries() override {
        return {name("Your name", 0),
                name("Other name", 1),
                toggle("Computer plays", &Settings::computerStarts, "first", "second"),
                length("Columns", &Size::columns,
                       [](Size size, int columns) { return Size(columns, size.rows()); }),
                length("Rows", &Size::rows,
                       [](Size size, int rows) { return Size(size.columns(), rows); }),
                toggle("Save every game", &Settings::savesEveryGame),
                toggle("Warn of a loss", &Settings::warns),
                toggle("Animation", &Settings::animates)};
    }

    Entry name(std::string label, std::size_t index) {
        return {.row = {std::move(label), typedNames_.at(index)},
                .type = [this, index](const std::string& typed) {
                    typedNames_.at(index) = typed;
                    try {
                        const std::string parsed = parseNameIfAny(typed);
                        change([&](Settings& stored) { stored.names.at(index) = parsed; });
                    } catch (const std::invalid_argument& error) {
                        showProblem(asSentence(error.what()));
                    }
                }};
    }

    Entry toggle(std::string label, bool Settings::* field, const char* yes = "on",
                 const char* no = "off") {
        const bool value = screens().settings().*field;
        return {{std::move(label), value ? yes : no}, {}, [this, field, value](int /*step*/) {
                    change([&](Settings& stored) { stored.*field = !value; });
                }};
    }

    /// One side of the board, which `side` reads from a size and `resized` changes in one.
    Entry length(std::string label, int (Size::*side)() const, Size (*resized)(Size, int)) {
        const int value = (screens().settings().size.*side)();
        return {{std::move(label), std::to_string(value)}, {}, [this, resized, value](int step) {
                    const int next = cycled(value, step, Size::minSide, Size::maxSide);
                    change([&](Settings& stored) { stored.size = resized(stored.size, next); });
                }};
    }

    void change(const std::function<void(Settings&)>& edit) {
        showProblem(screens().changeSettings(edit));
    }

    std::array<std::string, 2> typedNames_;
    bool hadName_ = !typedNames_.front().empty();
};

}  // namespace

NewScreen settingsScreen(Navigator& screens) {
    return std::make_unique<SettingsScreen>(screens);
}

}  // namespace connect4::app
