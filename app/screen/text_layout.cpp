// Lines in the middle of the canvas, which scroll.

#include <algorithm>

#include "screen/layout.hpp"
#include "screen/panel.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class TextLayout final : public ViewLayout {
public:
    void draw(Canvas& canvas, const View& view) override {
        const std::string typed = view.field ? "\n\n> " + view.field->text + '_' : "";
        const std::string text =
            wrapped(view.text + typed, std::min(canvas.width() - 2, 70)) + view.table;
        const std::vector<std::string_view> lines = splitLines(text);
        const int count = static_cast<int>(lines.size());
        int width = displayWidth(view.title);
        for (const std::string_view line : lines) {
            width = std::max(width, displayWidth(line));
        }
        page_ = canvas.height() - 5;
        top_ = std::clamp(top_, 0, std::max(count - page_, 0));
        const int x = std::max((canvas.width() - width) / 2, 0);
        const int y = std::max((page_ - count) / 2, 0) + 1;
        canvas.write(x, y, view.title, boldInk);
        for (int line = top_; line < std::min(count, top_ + page_); ++line) {
            canvas.write(x, y + 2 + line - top_, lines[static_cast<std::size_t>(line)]);
        }
        canvas.write(x, canvas.height() - 2, top_ + page_ < count ? "(more)" : "", mutedInk);
        drawProblem(canvas, view.problem);
    }

    std::vector<Action> interpret(const Input& input, const View& view) override {
        top_ += input.down() + input.pages() * page_;
        return !view.field && input.key == Input::Key::Click ? std::vector<Action>{{Act::Next}}
                                                             : actionsFor(input, view);
    }

private:
    int top_ = 0;
    int page_ = 1;
};

}  // namespace

std::unique_ptr<ViewLayout> textLayout() {
    return std::make_unique<TextLayout>();
}

}  // namespace connect4::app
