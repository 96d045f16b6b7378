#include <fmt/format.h>

#include <stdexcept>

#include "screen/list_screen.hpp"
#include "screen/screens.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class LessonListScreen final : public ListScreen {
public:
    explicit LessonListScreen(ScreenStack& screens)
        : ListScreen(screens, "Lessons (* taken)", "back") {}

    void enter() override {
        try {
            progress_ = screens().referee().store().progressFile().read();
        } catch (const std::runtime_error& error) {
            showProblem(asSentence(error.what()));
        }
        if (opened_ != nullptr && progress_.lessons.contains(opened_->name())) {
            select(opened_->next() == nullptr ? 0 : opened_->number());
        } else if (const Lesson* const next = firstLessonNotTaken(progress_);
                   opened_ == nullptr && next != nullptr) {
            select(next->number() - 1);
        }
    }

private:
    std::vector<Row> rows() override {
        std::vector<Row> all;
        for (const Lesson& lesson : allLessons()) {
            all.push_back(
                {fmt::format("{:2} {} {:26}", lesson.number(),
                             progress_.lessons.contains(lesson.name()) ? '*' : ' ', lesson.title),
                 [this, &lesson] {
                     opened_ = &lesson;
                     screens().open(lessonScreen(screens(), lesson));
                 }});
        }
        return all;
    }

    Progress progress_;
    const Lesson* opened_ = nullptr;
};

}  // namespace

std::unique_ptr<Screen> lessonListScreen(ScreenStack& screens) {
    return std::make_unique<LessonListScreen>(screens);
}

}  // namespace connect4::app
