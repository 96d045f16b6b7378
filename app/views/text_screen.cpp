#include <stdexcept>

#include "views/screens.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class TextScreen final : public Screen {
public:
    TextScreen(Navigator& screens, std::string title, std::string text,
               std::function<std::string()> report)
        : screens_(screens),
          view_{.kind = View::Kind::Text,
                .title = std::move(title),
                .text = std::move(text),
                .offers = {{Act::Next, "", "Go back", false}, backOffer()}},
          report_(std::move(report)) {}

    void enter() override {
        if (report_) {
            screens_.worker().start(
                [this](const std::stop_token& /*stop*/) { return withReport(view_); },
                [this](const View& view) { view_ = view; });
        }
    }

    View view() const override { return view_; }
    void act(const Action& /*action*/) override { screens_.close(); }

private:
    View withReport(View view) const {
        try {
            view.table = report_();
            view.text.clear();
        } catch (const std::runtime_error& error) {
            view.text = asSentence(error.what());
        }
        return view;
    }

    Navigator& screens_;
    View view_;
    std::function<std::string()> report_;
};

}  // namespace

NewScreen textScreen(Navigator& screens, std::string title, std::string text) {
    return std::make_unique<TextScreen>(screens, std::move(title), std::move(text), nullptr);
}

NewScreen reportScreen(Navigator& screens, std::string title, std::function<std::string()> report) {
    return std::make_unique<TextScreen>(screens, std::move(title), "Counting...",
                                        std::move(report));
}

}  // namespace connect4::app
