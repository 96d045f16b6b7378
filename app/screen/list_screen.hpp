#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "screen/screen_stack.hpp"

namespace connect4::app {

/// Lines to choose from, beside a picture of a board.
class ListScreen : public Screen {
public:
    std::vector<KeyHelp> keys() const override;
    bool hasKeysToExplain() const override { return !isOnText_; }
    void draw(Canvas& canvas) override;
    void handle(const Input& input) override;

protected:
    struct Row {
        std::string label;
        /// What Enter does; without it, that is change(1).
        std::function<void()> open = {};
        std::string value = {};
        /// Takes -1 for Left and 1 for Right.
        std::function<void(int)> change = {};
        /// For a value that is typed.
        std::string* text = nullptr;
        /// Starts a group. It may be empty, for just a gap.
        std::optional<std::string_view> heading = std::nullopt;
    };

    ListScreen(ScreenStack& screens, std::string_view title, std::string_view leaving)
        : screens_(screens), title_(title), leaving_(leaving) {}

    virtual std::vector<Row> rows() = 0;
    /// Something has been typed into a row's text.
    virtual void typed() {}

    static int cycled(int value, int step, int lowest, int highest);

    ScreenStack& screens() { return screens_; }
    void select(int row) { selected_ = row; }
    /// Until the next key.
    void showProblem(std::string problem) { problem_ = std::move(problem); }

private:
    void drawRow(Canvas& canvas, const Row& row, int y, bool isSelected) const;
    void activate(const Row& row, bool wasEditing);

    ScreenStack& screens_;
    std::string_view title_;
    /// The word for what q does.
    std::string_view leaving_;
    int selected_ = 0;
    bool isOnText_ = false;
    bool isEditing_ = false;
    std::string problem_;
    /// Where the rows were last drawn.
    std::vector<Area> areas_;
    int x_ = 0;
};

}  // namespace connect4::app
