#include "training/lessons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "text/number.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

/// The key in Progress::lessons, such as "block/2", of the last exercise in the first `pages`
/// pages.
std::string keyOfExercise(const Lesson& lesson, int pages) {
    const auto isAnExercise = [](const LessonStep& step) { return step.goal.has_value(); };
    return fmt::format(
        "{}/{}", lesson.name(),
        std::count_if(lesson.steps.begin(), lesson.steps.begin() + pages, isAnExercise));
}

}  // namespace

bool Lesson::isTaken(const Progress& progress) const {
    for (int page = 1; const LessonStep& step : steps) {
        if (const std::string word = keyOfExercise(*this, page++);
            step.goal && !progress.lessons.contains(word)) {
            return progress.lessons.contains(name());
        }
    }
    return true;
}

void Lesson::noteSolved(Progress& progress, int page) const {
    progress.lessons.insert(keyOfExercise(*this, page));
    if (isTaken(progress)) {
        const std::string prefix = fmt::format("{}/", name());
        std::erase_if(progress.lessons,
                      [&](const std::string& word) { return word.starts_with(prefix); });
        progress.lessons.emplace(name());
    }
}

int Lesson::number() const {
    return static_cast<int>(this - allLessons().data()) + 1;
}

const Lesson* Lesson::next() const {
    return this == &allLessons().back() ? nullptr : this + 1;
}

const Lesson& lessonOn(Topic topic) {
    return *std::ranges::find(allLessons(), topic, &Lesson::topic);
}

const Lesson& parseLesson(std::string_view typed) {
    const std::string keyword = keywordOf(typed) == "center" ? "centre" : keywordOf(typed);
    for (const Lesson& lesson : allLessons()) {
        if (keyword == lesson.name() || keyword == keywordOf(lesson.title) ||
            parseWholeNumber(typed) == lesson.number()) {
            return lesson;
        }
    }
    throw std::invalid_argument(fmt::format(
        "there is no lesson '{}'; give a number from 1 to {}, or a name that learn lists",
        excerpt(typed), allLessons().size()));
}

const Lesson* firstLessonNotTaken(const Progress& progress) {
    const std::span<const Lesson> lessons = allLessons();
    const auto found = std::ranges::find_if(
        lessons, [&](const Lesson& lesson) { return !lesson.isTaken(progress); });
    return found == lessons.end() ? nullptr : &*found;
}

}  // namespace connect4
