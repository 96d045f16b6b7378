#include <algorithm>
#include <utility>

#include "training/drills.hpp"
#include "training/series.hpp"

namespace connect4 {
namespace {

class OwnErrors final : public Series {
public:
    OwnErrors(std::string name, ProgressFile progressFile, Date today, const PuzzleKind& wanted)
        : Series(Kind::OwnErrors),
          name_(std::move(name)),
          progressFile_(std::move(progressFile)),
          today_(today),
          wanted_(wanted) {}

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

    Credit remember(const Exercise& exercise, bool isClean) override {
        Credit credit;
        progressFile_.change([&](Progress& progress) {
            credit = rememberDrill(progress.activate(name_), exercise, isClean, today_);
        });
        return progressFile_.isReadOnly() ? Credit() : credit;
    }

    void readFiles() {
        const Progress progress = progressFile_.read();
        SideFinder sideIn(name_, progress);
        progressFile_.archive().forEach([&](const NumberedGame& entry) {
            if (const std::optional<Side> side = sideIn(entry.saved.players)) {
                unsearched_.push_back({entry, *side});
            }
        });
        std::ranges::stable_sort(unsearched_, {},
                                 [](const OwnGame& own) { return own.entry.saved.date; });
        learner_ = progress.learner(name_);
    }

    void search(const OwnGame& own) {
        Engine engine = quickEngine();
        for (Exercise& error :
             errorsIn(engine, own, reviewGame(engine, own.entry.saved), longestPuzzle)) {
            if (wanted_.admits(error.puzzle) && isDue(error, *learner_, today_)) {
                (error.puzzle.solution != 0 ? single_ : several_).push_back(std::move(error));
            }
        }
    }

    std::string name_;
    ProgressFile progressFile_;
    Date today_;
    PuzzleKind wanted_;
    std::optional<Learner> learner_;
    /// The newest last.
    std::vector<OwnGame> unsearched_;
    /// By how many answers they have.
    std::vector<Exercise> single_;
    std::vector<Exercise> several_;
};

}  // namespace

std::unique_ptr<Series> ownErrors(std::string name, ProgressFile progressFile, Date today,
                                  const PuzzleKind& kind) {
    return std::make_unique<OwnErrors>(std::move(name), std::move(progressFile), today, kind);
}

}  // namespace connect4
