#include <stdexcept>

#include "screen/list_screen.hpp"
#include "screen/screens.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class LessonListScreen final : public ListScreen {
public:
    explicit LessonListScreen(Navigator& screens) : ListScreen(screens, "Lessons", "back") {}

    void enter() override {
        try {
            progress_ = screens().store().progressFile().read();
        } catch (const std::runtime_error& error) {
            showProblem(asSentence(error.what()));
        }
        if (opened_ == nullptr || opened_->isTaken(progress_)) {
            const Lesson* const next =
                opened_ == nullptr ? firstLessonNotTaken(progress_) : opened_->next();
            choose(next == nullptr ? 0 : next->number() - 1);
        }
        ListScreen::enter();
    }

private:
    std::vector<Entry> entries() override {
        std::vector<Entry> all;
        for (const Lesson& lesson : allLessons()) {
            all.push_back(
                {{.label = std::string(lesson.title), .isDone = lesson.isTaken(progress_)},
                 [this, &lesson] {
                     opened_ = &lesson;
                     screens().open(exerciseScreen(screens(), {Series::Kind::Lesson, &lesson}));
                 }});
        }
        return all;
    }

    Progress progress_;
    const Lesson* opened_ = nullptr;
};

}  // namespace

NewScreen lessonListScreen(Navigator& screens) {
    return std::make_unique<LessonListScreen>(screens);
}

}  // namespace connect4::app
