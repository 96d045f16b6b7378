#include <stdexcept>
#include <utility>

#include "players/name.hpp"
#include "screen/list_screen.hpp"
#include "screen/screens.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class SettingsScreen final : public ListScreen {
public:
    SettingsScreen(ScreenStack& screens, Settings& settings, std::function<std::string()> changed)
        : ListScreen(screens, "Settings", "back"),
          settings_(settings),
          changed_(std::move(changed)),
          names_(settings.names) {}

private:
    std::vector<Row> rows() override {
        const auto toggle = [this](std::string label, bool& value, const char* yes = "on",
                                   const char* no = "off") {
            return Row{std::move(label), {}, value ? yes : no, [this, &value](int /*step*/) {
                           value = !value;
                           showProblem(changed_());
                       }};
        };
        const auto side = [](int count, int step) {
            return cycled(count, step, Size::minSide, Size::maxSide);
        };
        const auto resize = [this, side](int columns, int rows) {
            settings_.size =
                Size(side(settings_.size.columns(), columns), side(settings_.size.rows(), rows));
            showProblem(changed_());
        };
        return {{.label = "Your name", .text = &names_.front()},
                {.label = "Other name", .text = &names_.back()},
                toggle("Computer plays", settings_.computerStarts, "first", "second"),
                {"Columns",
                 {},
                 std::to_string(settings_.size.columns()),
                 [resize](int step) { resize(step, 0); }},
                {"Rows",
                 {},
                 std::to_string(settings_.size.rows()),
                 [resize](int step) { resize(0, step); }},
                toggle("Save every game", settings_.savesEveryGame),
                toggle("Warn of a loss", settings_.warns),
                toggle("Animation", settings_.animates)};
    }

    void typed() override {
        try {
            for (const std::size_t index : {0U, 1U}) {
                settings_.names.at(index) =
                    trim(names_.at(index)).empty() ? "" : parseName(names_.at(index));
            }
            showProblem(changed_());
        } catch (const std::invalid_argument& error) {
            showProblem(asSentence(error.what()));
        }
    }

    Settings& settings_;
    std::function<std::string()> changed_;
    /// As they are typed.
    std::array<std::string, 2> names_;
};

}  // namespace

std::unique_ptr<Screen> settingsScreen(ScreenStack& screens, Settings& settings,
                                       std::function<std::string()> changed) {
    return std::make_unique<SettingsScreen>(screens, settings, std::move(changed));
}

}  // namespace connect4::app
