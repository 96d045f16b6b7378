#include "training/opening.hpp"

#include <algorithm>
#include <utility>

#include "review/repertoire.hpp"
#include "rules/position_key.hpp"
#include "training/drills.hpp"
#include "training/series.hpp"

namespace connect4 {
namespace {

/// Goes through the likely games as far as the learner knows them.
class CoverageWalk {
public:
    CoverageWalk(Solver& solver, const OpeningRecord& record)
        : solver_(solver), known_(record.answers) {}

    OpeningCoverage run() {
        visit({}, 1);
        return coverage_;
    }

private:
    /// `share` of the likely games come to `game`, in which the learner is to move.
    void visit(const Game& game, double share) {
        std::optional<int> answer = known_.answerIn(game);
        if (!answer &&
            (!isInOpening(game) || (!game.moves().empty() && isWonAtSight(solver_, game)))) {
            coverage_.share += share;
            return;
        }
        if (!answer && mustBlock(game)) {
            answer = winningColumns(game, opponent(game.turn())).front();
        }
        if (answer) {
            const Game answered = game.after(*answer);
            for (const LikelyReply& reply : likelyReplies(answered)) {
                visit(answered.after(reply.column), share * reply.share);
            }
        } else if (share > shareOfGap_) {
            shareOfGap_ = share;
            coverage_.likeliestGap = game;
        }
    }

    Solver& solver_;
    Repertoire known_;
    OpeningCoverage coverage_;
    double shareOfGap_ = 0;
};

void rememberAnswer(OpeningRecord& record, const PuzzleAttempt::Try& tried) {
    std::erase_if(record.answers, [&](const Game& known) {
        return known.moveCount() > 0 &&
               isSamePosition(known.upTo(known.moveCount() - 1), tried.position);
    });
    if (tried.isRight && tried.isFirst) {
        record.answers.push_back(tried.position.after(tried.column));
    }
}

class OpeningTrainer final : public Series {
public:
    OpeningTrainer(Pupil pupil, std::uint64_t seed)
        : Series(Kind::Opening, std::move(pupil)), seed_(seed) {}

private:
    std::optional<Exercise> find(int place, Engine& engine, const std::stop_token& stop) override {
        if (place == 0) {
            plan(engine, stop);
        }
        if (place == std::ssize(exercises_)) {
            return std::nullopt;
        }
        Exercise exercise = exercises_[static_cast<std::size_t>(place)];
        exercise.number = place + 1;
        exercise.count = static_cast<int>(exercises_.size());
        return exercise;
    }

    void plan(Engine& engine, const std::stop_token& stop) {
        constexpr std::uint64_t seeds = 1'000'000;
        const Learner learner = pupil().read();
        exercises_ = dueDrills(pupil(), learner, stop);
        std::erase_if(exercises_, [](const Exercise& drill) { return !drill.puzzle.showsAnswers; });
        exercises_.resize(std::min(exercises_.size(), mostDrillsAtOnce));
        const OpeningDefence defence{coverageOf(engine.solverFor({}), learner.opening).likeliestGap,
                                     static_cast<int>(seed_ % seeds)};
        exercises_.push_back(openingExercise(defence));
    }

    void remember(const Exercise& exercise, bool isClean, Credit& credit) override {
        if (exercise.played) {
            Series::remember(exercise, isClean, credit);
        }
    }

    void rememberTry(const Exercise& exercise, const PuzzleAttempt& attempt,
                     Credit& credit) override {
        if (exercise.puzzle.opening) {
            credit = {};
        }
        const std::optional<PuzzleAttempt::Try>& tried = attempt.lastTry();
        if (!tried) {
            return;
        }
        pupil().change([&](Learner& learner) {
            OpeningRecord& record = learner.opening;
            if (tried->isToBeLearnt) {
                rememberAnswer(record, *tried);
            }
            if (!exercise.puzzle.opening) {
                return;
            }
            if (!tried->isRight) {
                const Exercise slip{.puzzle = {.game = tried->position, .showsAnswers = true},
                                    .played = tried->column};
                credit = rememberDrill(learner, slip, false, pupil().today);
            }
            record.best = std::max(record.best, attempt.cleanMoves());
            credit.isFirstWin = attempt.isSolved() && attempt.isClean() && record.wins++ == 0;
        });
    }

    std::uint64_t seed_;
    std::vector<Exercise> exercises_;
};

}  // namespace

OpeningCoverage coverageOf(Solver& solver, const OpeningRecord& record) {
    return CoverageWalk(solver, record).run();
}

Exercise openingExercise(const OpeningDefence& defence) {
    return {{.game = {},
             .goal = Puzzle::Goal::Win,
             .topic = Topic::Centre,
             .showsAnswers = true,
             .opening = defence}};
}

std::unique_ptr<Series> openingTrainer(Pupil pupil, std::uint64_t seed) {
    return std::make_unique<OpeningTrainer>(std::move(pupil), seed);
}

}  // namespace connect4
