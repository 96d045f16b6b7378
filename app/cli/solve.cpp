#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/position_list.hpp"
#include "cli/shared_options.hpp"
#include "cli/solver_options.hpp"
#include "io/output.hpp"
#include "io/progress.hpp"

namespace connect4::app {
namespace {

constexpr Option allColumnsOption{"-a", "", "A score for each column, -1000 for a full one"};
constexpr Option weakOption{"-w", "", "Only -1, 0 or 1: loss, draw or win"};

class Scorer {
public:
    explicit Scorer(const Arguments& arguments)
        : solver_(chosenSize(arguments), chosenSolverOptions(arguments)),
          allColumns_(arguments.has(allColumnsOption)) {
        if (arguments.has(weakOption)) {
            limits_.window = {-1, 1};
        }
    }

    void printScores(const std::vector<Game>& games) {
        ProgressLine progress([&] {
            return fmt::format("Solving: {} done, {} million nodes", printed_.load(),
                               solver_.nodes() / 1'000'000);
        });
        // Each line is a template that the results fill in, so that all are solved as one batch.
        std::vector<Game> questions;
        std::vector<std::string> textBefore(1);
        for (const Game& game : games) {
            textBefore.back() += game.moveString();
            addQuestions(game, questions, textBefore);
            textBefore.back() += '\n';
        }
        std::string pending;
        const auto add = [&](const std::string& text) {
            pending += text;
            if (const std::size_t end = pending.rfind('\n'); end != std::string::npos) {
                progress.interrupt([&] { print(std::string_view(pending).substr(0, end + 1)); });
                printed_ += std::ranges::count(pending, '\n');
                pending.erase(0, end + 1);
            }
        };
        add(textBefore.front());
        solver_.solveEach(questions, limits_, [&](std::size_t index, ScoreRange range) {
            const int score =
                std::clamp(range.lowest, limits_.window.lowest, limits_.window.highest);
            add(fmt::format(" {}{}", allColumns_ ? -score : score, textBefore[index + 1]));
        });
    }

private:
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
                textBefore.back() += " -1000";
            }
        }
    }

    Solver solver_;
    bool allColumns_;
    SearchLimits limits_;
    std::atomic<std::ptrdiff_t> printed_ = 0;
};

ExitStatus solve(const Arguments& arguments) {
    Scorer scorer(arguments);
    PositionList positions(arguments, false);
    for (std::vector<Game> games; !(games = positions.next()).empty();) {
        scorer.printScores(games);
    }
    return positions.status();
}

}  // namespace

Command solveCommand() {
    return {
        .name = "solve",
        .summary = "Print the exact score of each position, for programs",
        .words = positionWords,
        .options = {allColumnsOption, weakOption, sizeOption, noBookOption, threadsOption,
                    memoryOption, colorOption, fileOption},
        .examples = {"connect4 solve 4455 4453", "echo 4453 | connect4 solve -a"},
        .run = solve,
    };
}

}  // namespace connect4::app
