#include "training/lessons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "text/number.hpp"
#include "text/unicode.hpp"

namespace connect4 {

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
        lessons, [&](const Lesson& lesson) { return !progress.lessons.contains(lesson.name()); });
    return found == lessons.end() ? nullptr : &*found;
}

}  // namespace connect4
