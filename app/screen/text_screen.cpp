// Screens that are only words: a text, a report and a question.

#include <stdexcept>

#include "screen/screens.hpp"
#include "wording/game_words.hpp"
#include "wording/progress_words.hpp"

namespace connect4::app {
namespace {

class TextScreen final : public Screen {
public:
    TextScreen(Navigator& screens, std::string title, std::string text,
               std::function<Report(const std::stop_token&)> makeReport)
        : screens_(screens),
          title_(std::move(title)),
          text_(std::move(text)),
          makeReport_(std::move(makeReport)) {}

    void enter() override {
        if (!makeReport_) {
            return;
        }
        screens_.worker().start([this](const std::stop_token& stop) -> Worker::Delivery {
            try {
                return [this, report = makeReport_(stop)] {
                    report_ = report;
                    text_.clear();
                };
            } catch (const std::runtime_error& error) {
                return [this, reason = asSentence(error.what())] { text_ = reason; };
            }
        });
    }

    View view() const override {
        View view{.kind = View::Kind::Text,
                  .title = title_,
                  .text = text_,
                  .table = report_.table,
                  .offers = {{Act::Next, "", "Go back", false}, backOffer()}};
        if (report_.progress) {
            view.offers.front() = {Act::Next, "do that", nextStepInWords(*report_.progress)};
        }
        return view;
    }

    void act(const Action& action) override {
        const bool takesStep = action.act == Act::Next && report_.progress;
        takesStep ? takeNextStep(screens_, *report_.progress) : screens_.close();
    }

private:
    Navigator& screens_;
    std::string title_;
    std::string text_;
    std::function<Report(const std::stop_token&)> makeReport_;
    Report report_;
};

class QuestionScreen final : public Screen {
public:
    QuestionScreen(Navigator& screens, std::string title, std::string question, std::string label,
                   std::function<void(const std::string&)> take)
        : screens_(screens),
          view_{.kind = View::Kind::Text,
                .title = std::move(title),
                .text = std::move(question),
                .field = TextField{std::move(label), ""},
                .offers = {{Act::Type, "", "Your answer", false},
                           {Act::Next, "go on", "Go on"},
                           {Act::Back, "cancel", "Go back"}}},
          take_(std::move(take)) {}

    View view() const override { return view_; }

    void act(const Action& action) override {
        view_.problem.clear();
        try {
            if (action.act == Act::Type) {
                view_.field->text = action.text;
            } else {
                action.act == Act::Back ? screens_.close() : take_(view_.field->text);
            }
        } catch (const std::invalid_argument& error) {
            view_.problem = asSentence(error.what());
        }
    }

private:
    Navigator& screens_;
    View view_;
    std::function<void(const std::string&)> take_;
};

}  // namespace

NewScreen textScreen(Navigator& screens, std::string title, std::string text) {
    return std::make_unique<TextScreen>(screens, std::move(title), std::move(text), nullptr);
}

NewScreen reportScreen(Navigator& screens, std::string title,
                       std::function<Report(const std::stop_token&)> report) {
    return std::make_unique<TextScreen>(screens, std::move(title), "Counting...",
                                        std::move(report));
}

NewScreen questionScreen(Navigator& screens, std::string title, std::string question,
                         std::string label, std::function<void(const std::string&)> take) {
    return std::make_unique<QuestionScreen>(screens, std::move(title), std::move(question),
                                            std::move(label), std::move(take));
}

}  // namespace connect4::app
