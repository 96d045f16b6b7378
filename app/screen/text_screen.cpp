#include <algorithm>
#include <stdexcept>

#include "screen/screens.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class TextScreen : public Screen {
public:
    TextScreen(ScreenStack& screens, std::string title, const std::string& text)
        : screens_(screens), title_(std::move(title)) {
        setText(text);
    }

    std::vector<KeyHelp> keys() const override {
        return {{"Up/Down", "scroll", "Scroll; so do Page Up and Page Down"},
                {"q", "back", "Go back; so do Esc and Enter"}};
    }

    bool hasKeysToExplain() const override { return false; }

    void draw(Canvas& canvas) override {
        const int count = static_cast<int>(lines_.size());
        page_ = canvas.height() - 5;
        top_ = std::clamp(top_, 0, std::max(count - page_, 0));
        const int x = std::max((canvas.width() - width_) / 2, 0);
        const int y = std::max((page_ - count) / 2, 0) + 1;
        canvas.write(x, y, title_, boldInk);
        for (int line = top_; line < std::min(count, top_ + page_); ++line) {
            canvas.write(x, y + 2 + line - top_, lines_[static_cast<std::size_t>(line)]);
        }
        canvas.write(x, canvas.height() - 2, top_ + page_ < count ? "(more)" : "", mutedInk);
    }

    void handle(const Input& input) override {
        top_ += input.down() + input.pages() * page_;
        if (input.isBack() || input.isConfirm() || input.key == Input::Key::Click) {
            screens_.close();
        }
    }

protected:
    ScreenStack& screens() { return screens_; }

    void setText(const std::string& text) {
        lines_.clear();
        for (const std::string_view line : splitLines(text)) {
            lines_.emplace_back(line);
            width_ = std::max(width_, displayWidth(line));
        }
    }

private:
    ScreenStack& screens_;
    std::string title_;
    std::vector<std::string> lines_;
    int width_ = 0;
    int top_ = 0;
    int page_ = 1;
};

class ReportScreen final : public TextScreen {
public:
    ReportScreen(ScreenStack& screens, std::string title, std::function<std::string()> report)
        : TextScreen(screens, std::move(title), "Counting..."), report_(std::move(report)) {}

    void enter() override {
        screens().worker().start([this](const std::stop_token& /*stop*/) {
            std::string text;
            try {
                text = report_();
            } catch (const std::runtime_error& error) {
                text = wrapped(asSentence(error.what()), textScreenWidth);
            }
            return [this, text] { setText(text); };
        });
    }

private:
    std::function<std::string()> report_;
};

}  // namespace

std::unique_ptr<Screen> textScreen(ScreenStack& screens, std::string title,
                                   const std::string& text) {
    return std::make_unique<TextScreen>(screens, std::move(title), text);
}

std::unique_ptr<Screen> reportScreen(ScreenStack& screens, std::string title,
                                     std::function<std::string()> report) {
    return std::make_unique<ReportScreen>(screens, std::move(title), std::move(report));
}

}  // namespace connect4::app
