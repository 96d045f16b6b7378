#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/position_list.hpp"
#include "cli/position_options.hpp"
#include "cli/shared_options.hpp"
#include "cli/solver_options.hpp"
#include "engine/analysis.hpp"

namespace connect4::app {
namespace {

constexpr Option allColumnsOption{"-a", "", "A score for each column, -1000 for a full one"};
constexpr Option weakOption{"-w", "", "Only -1, 0 or 1: loss, draw or win"};
constexpr Option timeLimitOption{"--time", "SECONDS",
                                 "For each position; a score not proven by then is ?"};
constexpr Option ponsBookOption{"-b", "FILE", "No effect: for scripts written for Pons's solver"};

constexpr const char* fullColumn = " -1000";

class Scorer {
public:
    explicit Scorer(const Arguments& arguments)
        : options_(chosenSolverOptions(arguments)),
          allColumns_(arguments.has(allColumnsOption)),
          time_(chosenTime(arguments, timeLimitOption)),
          positions_(arguments, PositionList::Takes::AlsoDrawn, [this] { return describeWork(); }) {
        if (arguments.has(weakOption)) {
            limits_.window = {-1, 1};
        }
    }

    ExitStatus run() {
        for (std::vector<Reading> batch; !(batch = positions_.next()).empty();) {
            useSolverFor(batch.front().game.size());
            time_ ? printScoresInTime(batch) : printScores(batch);
        }
        return positions_.status();
    }

private:
    std::string describeWork() {
        const std::scoped_lock lock(solverChange_);
        return fmt::format(", {} million nodes", solver_.nodes() / 1'000'000);
    }

    void useSolverFor(Size size) {
        if (const std::scoped_lock lock(solverChange_); solver_.size() != size) {
            solver_ = Solver(size, options_);
        }
    }

    std::string scoreText(ScoreRange range) const {
        const auto shown = [&](int score) {
            return std::clamp(score, limits_.window.lowest, limits_.window.highest);
        };
        return shown(range.lowest) == shown(range.highest) ? fmt::format(" {}", shown(range.lowest))
                                                           : " ?";
    }

    void printScoresInTime(const std::vector<Reading>& batch) {
        for (const Reading& reading : batch) {
            const Game& game = reading.game;
            SearchLimits limits = limits_;
            limits.deadline = std::chrono::steady_clock::now() + *time_;
            std::string line = game.moveString();
            for (const std::optional<ScoreRange>& range :
                 allColumns_ ? solveInRounds(solver_, game, limits)
                             : std::vector{std::optional(solver_.solve(game, limits))}) {
                line += range ? scoreText(*range) : fullColumn;
            }
            positions_.answer(line + '\n');
        }
    }

    void printScores(const std::vector<Reading>& batch) {
        // Each line is a template that the results fill in, so that all are solved as one batch.
        std::vector<Game> questions;
        std::vector<std::string> textBefore(1);
        for (const Reading& reading : batch) {
            const Game& game = reading.game;
            textBefore.back() += game.moveString();
            addQuestions(game, questions, textBefore);
            textBefore.back() += '\n';
        }
        std::string pending;
        const auto add = [&](const std::string& text) {
            pending += text;
            if (const std::size_t end = pending.rfind('\n'); end != std::string::npos) {
                positions_.answer(std::string_view(pending).substr(0, end + 1));
                pending.erase(0, end + 1);
            }
        };
        add(textBefore.front());
        solver_.solveEach(questions, limits_, [&](std::size_t index, ScoreRange range) {
            add(scoreText(allColumns_ ? -range : range) + textBefore[index + 1]);
        });
    }

    void addQuestions(const Game& game, std::vector<Game>& questions,
                      std::vector<std::string>& textBefore) const {
        if (!allColumns_) {
            questions.push_back(game);
            textBefore.emplace_back();
            return;
        }
        for (int column = 1; column <= game.size().columns(); ++column) {
            if (game.canPlay(column)) {
                questions.push_back(game.after(column));
                textBefore.emplace_back();
            } else {
                textBefore.back() += fullColumn;
            }
        }
    }

    SolverOptions options_;
    Solver solver_{{}, options_};
    std::mutex solverChange_;
    bool allColumns_;
    std::optional<std::chrono::milliseconds> time_;
    SearchLimits limits_;
    // Last, because its thread reads the solver.
    PositionList positions_;
};

ExitStatus solve(const Arguments& arguments) {
    return Scorer(arguments).run();
}

}  // namespace

Command solveCommand() {
    return {
        .name = "solve",
        .summary = "Print the exact score of each position, for programs",
        .words = positionWords,
        .options = {allColumnsOption, weakOption, timeLimitOption, inputOption, columnOption,
                    fromZeroOption, fromOneOption, starterOption, layoutOption, sizeOption,
                    noBookOption, ponsBookOption, threadsOption, memoryOption, colorOption,
                    fileOption},
        .examples = {"connect4 solve 4455 4453", "echo 4453 | connect4 solve -a",
                     "connect4 solve --input positions.csv"},
        .run = solve,
    };
}

}  // namespace connect4::app
