// Screens that are only words: a text, a report, a question, and the wait for a friend.

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "screen/screens.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"
#include "wording/progress_words.hpp"

namespace connect4::app {
namespace {

/// Lines in the middle of the canvas, which scroll. `text` is wrapped, and `table` is not.
class TextScreen : public Screen {
public:
    TextScreen(Navigator& screens, std::string title, std::string text, std::string table = "")
        : Screen(screens),
          title_(std::move(title)),
          text_(std::move(text)),
          table_(std::move(table)) {}

protected:
    virtual std::string text() const { return text_; }
    void setContent(std::string text, std::string table) {
        text_ = std::move(text);
        table_ = std::move(table);
    }

    Keys keys() override {
        return {{"Up/Down", table_.empty() ? "" : "scroll", ""},
                {"Enter", "", "", [this] { leave(); }},
                backKey()};
    }

private:
    void draw(Canvas& canvas) override {
        const std::string all = wrapped(text(), std::min(canvas.width() - 2, 70)) + table_;
        const std::vector<std::string_view> lines = splitLines(all);
        const int count = static_cast<int>(lines.size());
        int width = displayWidth(title_);
        for (const std::string_view line : lines) {
            width = std::max(width, displayWidth(line));
        }
        pageHeight_ = canvas.height() - 5;
        top_ = std::clamp(top_, 0, std::max(count - pageHeight_, 0));
        const int x = std::max((canvas.width() - width) / 2, 0);
        const int y = std::max((pageHeight_ - count) / 2, 0) + 1;
        canvas.write(x, y, title_, boldInk);
        for (int line = top_; line < std::min(count, top_ + pageHeight_); ++line) {
            canvas.write(x, y + 2 + line - top_, lines[static_cast<std::size_t>(line)]);
        }
        canvas.write(x, canvas.height() - 2, top_ + pageHeight_ < count ? "(more)" : "", mutedInk);
    }

    Input interpret(const Input& input) override {
        top_ += input.down() + input.pages() * pageHeight_;
        return input.key == Key::Click && !hasKey("Type") ? Input{Key::Enter} : input;
    }

    bool hasKeyHelp() override { return false; }

    std::string title_;
    std::string text_;
    std::string table_;
    int top_ = 0;
    int pageHeight_ = 1;
};

class ReportScreen final : public TextScreen {
public:
    ReportScreen(Navigator& screens, std::string title, MakeReport make)
        : TextScreen(screens, std::move(title), "Counting..."), make_(std::move(make)) {}

private:
    void enter() override {
        screens().worker().start([this](const std::stop_token& stop) -> Worker::Delivery {
            try {
                return [this, report = make_(stop)] {
                    setContent("", report.table);
                    progress_ = report.progress;
                };
            } catch (const std::runtime_error& error) {
                return [this, reason = asSentence(error.what())] { setContent(reason, ""); };
            }
        });
    }

    Keys keys() override {
        Keys all = TextScreen::keys();
        if (progress_) {
            *std::ranges::find(all, "Enter", &Binding::key) = {
                "Enter", "do that", "", [this] { takeNextStep(screens(), *progress_); }};
        }
        return all;
    }

    MakeReport make_;
    std::optional<ProgressReport> progress_;
};

class QuestionScreen final : public TextScreen {
public:
    QuestionScreen(Navigator& screens, std::string title, std::string question, TakeAnswer take)
        : TextScreen(screens, std::move(title), std::move(question)), take_(std::move(take)) {}

private:
    std::string text() const override { return TextScreen::text() + "\n\n> " + typed_ + '_'; }

    Keys keys() override {
        return {{"Type", "", "", [this](const Input& input) { input.edit(typed_); }},
                {"Enter", "go on", "", [this] { take_(typed_); }},
                escapeKey("cancel")};
    }

    TakeAnswer take_;
    std::string typed_;
};

class LobbyScreen final : public TextScreen {
public:
    explicit LobbyScreen(Navigator& screens) : TextScreen(screens, title, "") {}

private:
    static constexpr const char* title = "Play a friend";

    std::string text() const override {
        const room::Client& remote = *screens().controller().remote();
        return remote.isHost()
                   ? invitationInWords(remote.invitations()) + "\nWaiting for your friend..."
                   : "Calling your friend...";
    }

    Keys keys() override { return {backKey("cancel")}; }

    bool catchUp() override {
        play::Controller& controller = screens().controller();
        const bool hasNews = controller.hasNews();
        const play::Events events = controller.catchUp();
        const auto* const news =
            events.empty() ? nullptr : std::get_if<play::FriendNews>(&events.back());
        if (controller.referee().state().inPlay) {
            showGame(screens(), events);
        } else if (news != nullptr && news->kind == play::FriendNews::Kind::Failed) {
            leave();
            openText(screens(), title, asSentence(news->text));
        }
        return hasNews;
    }

    void leave() override {
        screens().controller().apply(play::Leave{});
        screens().close();
    }
};

}  // namespace

void openText(Navigator& screens, std::string title, std::string text) {
    screens.open(std::make_unique<TextScreen>(screens, std::move(title), std::move(text)));
}

void openKeyHelp(Navigator& screens, const Keys& keys) {
    std::string table;
    for (const Binding& binding : keys) {
        for (std::string key = binding.key; const auto line : splitLines(binding.help)) {
            table += fmt::format("{:<14}{}\n", std::exchange(key, ""), line);
        }
    }
    screens.openOverlay(std::make_unique<TextScreen>(screens, "Keys", "", table));
}

void openReport(Navigator& screens, std::string title, MakeReport make) {
    screens.open(std::make_unique<ReportScreen>(screens, std::move(title), std::move(make)));
}

void openQuestion(Navigator& screens, std::string title, std::string question, TakeAnswer take) {
    screens.open(std::make_unique<QuestionScreen>(screens, std::move(title), std::move(question),
                                                  std::move(take)));
}

void openLobby(Navigator& screens) {
    screens.open(std::make_unique<LobbyScreen>(screens));
}

}  // namespace connect4::app
