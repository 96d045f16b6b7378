#include <algorithm>
#include <utility>

#include "training/drills.hpp"
#include "training/series.hpp"

namespace connect4 {
namespace {

class OwnErrors final : public Series {
public:
    OwnErrors(Pupil pupil, const PuzzleKind& wanted)
        : Series(Kind::OwnErrors, std::move(pupil)), wanted_(wanted) {}

private:
    std::optional<Exercise> find(int place, Engine& /*engine*/,
                                 const std::stop_token& stop) override {
        if (!learner_) {
            readFiles();
        }
        const auto index = static_cast<std::size_t>(place);
        while (index >= single_.size() && !unsearched_.empty() && !stop.stop_requested()) {
            search(unsearched_.back());
            unsearched_.pop_back();
        }
        if (index >= single_.size() + several_.size()) {
            return std::nullopt;
        }
        return index < single_.size() ? single_[index] : several_[index - single_.size()];
    }

    void readFiles() {
        const Learner learner = pupil().read();
        SideFinder sideIn(pupil().name.value_or(learner.name), pupil().file.read());
        pupil().file.archive().forEach([&](const NumberedGame& entry) {
            if (const std::optional<Side> side = sideIn(entry.saved.players)) {
                unsearched_.push_back({entry, *side});
            }
        });
        std::ranges::stable_sort(unsearched_, {},
                                 [](const OwnGame& own) { return own.entry.saved.date; });
        learner_ = learner;
    }

    void search(const OwnGame& own) {
        Engine engine = quickEngine();
        for (Exercise& error :
             errorsIn(engine, own, reviewGame(engine, own.entry.saved), longestPuzzle)) {
            if (wanted_.admits(error.puzzle) && isDue(error, *learner_, pupil().today)) {
                (error.puzzle.solution != 0 ? single_ : several_).push_back(std::move(error));
            }
        }
    }

    PuzzleKind wanted_;
    std::optional<Learner> learner_;
    /// The newest last.
    std::vector<OwnGame> unsearched_;
    /// By how many answers they have.
    std::vector<Exercise> single_;
    std::vector<Exercise> several_;
};

}  // namespace

std::unique_ptr<Series> ownErrors(Pupil pupil, const PuzzleKind& kind) {
    return std::make_unique<OwnErrors>(std::move(pupil), kind);
}

}  // namespace connect4
