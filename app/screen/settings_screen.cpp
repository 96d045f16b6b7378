#include <array>
#include <stdexcept>

#include "players/name.hpp"
#include "screen/list_screen.hpp"
#include "screen/screens.hpp"

namespace connect4::app {
namespace {

class SettingsScreen final : public ListScreen {
public:
    explicit SettingsScreen(Navigator& screens)
        : ListScreen(screens, "Settings"), typedNames_(screens.settings().names) {}

private:
    /// The name is looked at only now, because one that is retyped is empty for a moment.
    void leave() override {
        if (hadName_ && screens().settings().names.front().empty()) {
            makeTheLearnerUnnamed();
        }
        screens().close();
    }

    /// Without this, the deleted name would still be the learner, because it was active last.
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

    std::vector<Row> rows() override {
        const Size now = screens().settings().size;
        return {name("Your name", 0),
                name("Other name", 1),
                toggle("Computer plays", &Settings::computerStarts, "first", "second"),
                length("Columns", now.columns(),
                       [](Size size, int columns) { return Size(columns, size.rows()); }),
                length("Rows", now.rows(),
                       [](Size size, int rows) { return Size(size.columns(), rows); }),
                toggle("Save every game", &Settings::savesEveryGame),
                toggle("Warn of a loss", &Settings::warns),
                toggle("Animation", &Settings::animates)};
    }

    Row name(std::string label, std::size_t index) {
        const auto type = [this, index](const std::string& typed) {
            typedNames_.at(index) = typed;
            const std::string parsed = parseNameIfAny(typed);
            change([&](Settings& stored) { stored.names.at(index) = parsed; });
        };
        return {std::move(label), typedNames_.at(index), {}, {}, type};
    }

    Row toggle(std::string label, bool Settings::* field, const char* yes = "on",
               const char* no = "off") {
        const bool value = screens().settings().*field;
        return {std::move(label), value ? yes : no, {}, [this, field, value](int /*step*/) {
                    change([&](Settings& stored) { stored.*field = !value; });
                }};
    }

    /// A row for one side of the board, which `resized` changes in a size.
    Row length(std::string label, int value, Size (*resized)(Size, int)) {
        return {std::move(label), std::to_string(value), {}, [this, resized, value](int step) {
                    const int next = cycled(value, step, Size::minSide, Size::maxSide);
                    change([&](Settings& stored) { stored.size = resized(stored.size, next); });
                }};
    }

    void change(const std::function<void(Settings&)>& edit) {
        setNotice(screens().changeSettings(edit));
    }

    /// The names as they were typed, even if they were refused.
    std::array<std::string, 2> typedNames_;
    bool hadName_ = !typedNames_.front().empty();
};

}  // namespace

void openSettings(Navigator& screens) {
    screens.open(std::make_unique<SettingsScreen>(screens));
}

}  // namespace connect4::app
