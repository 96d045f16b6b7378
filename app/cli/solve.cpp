#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cli/all_commands.hpp"
#include "cli/position_list.hpp"
#include "cli/position_options.hpp"
#include "cli/shared_options.hpp"
#include "engine/analysis.hpp"

namespace connect4::app {
namespace {

constexpr Option allColumnsOption{"-a", "",
                                  "Print a score for each column, and -1000 for a full one"};
constexpr Option weakOption{"-w", "", "Print only -1, 0 or 1, for a loss, a draw or a win"};
constexpr Option timeLimitOption{"--time", "SECONDS",
                                 "Give up on a position after this long, and print ?"};
constexpr Option ponsBookOption{"-b", "FILE",
                                "Ignored, so that scripts for Pascal Pons's solver work"};

/// The scores on one line of output. A full column has none.
using LineOfScores = std::vector<std::optional<ScoreRange>>;

std::string answerLine(const Game& game, const LineOfScores& scores, ScoreRange window) {
    const auto shown = [&](int score) { return std::clamp(score, window.lowest, window.highest); };
    std::string line = game.moveString();
    for (const std::optional<ScoreRange>& range : scores) {
        if (!range) {
            line += " -1000";
        } else if (shown(range->lowest) == shown(range->highest)) {
            line += fmt::format(" {}", shown(range->lowest));
        } else {
            line += " ?";
        }
    }
    return line;
}

/// Gives the solver the whole batch at once, which keeps all its threads busy. Each line is printed
/// as soon as it is complete.
void solveTogether(Solver& solver, const std::vector<Reading>& batch, const SearchLimits& limits,
                   bool allColumns, PositionList& positions) {
    const int scoresPerLine = allColumns ? solver.size().columns() : 1;
    std::vector lines(batch.size(), LineOfScores(static_cast<std::size_t>(scoresPerLine)));
    std::vector<Game> questions;
    // For each question: its line, and the place in that line for its score.
    std::vector<std::pair<std::size_t, std::optional<ScoreRange>*>> places;
    for (std::size_t line = 0; line < batch.size(); ++line) {
        const Game& game = batch[line].game;
        for (int column = 1; std::optional<ScoreRange> & score : lines[line]) {
            if (!allColumns || game.canPlay(column)) {
                questions.push_back(allColumns ? game.after(column) : game);
                places.emplace_back(line, &score);
            }
            ++column;
        }
    }
    std::size_t printed = 0;
    const auto printLinesBefore = [&](std::size_t question) {
        for (; printed < (question < places.size() ? places[question].first : batch.size());
             ++printed) {
            positions.answer(answerLine(batch[printed].game, lines[printed], limits.window));
        }
    };
    printLinesBefore(0);
    solver.solveEach(questions, limits, [&](std::size_t question, ScoreRange range) {
        *places[question].second = allColumns ? -range : range;
        printLinesBefore(question + 1);
    });
}

ExitStatus solve(const Arguments& arguments) {
    const SolverOptions options = chosenSolverOptions(arguments);
    const std::optional<std::chrono::milliseconds> time = chosenTime(arguments, timeLimitOption);
    const bool allColumns = arguments.has(allColumnsOption);
    SearchLimits limits{.window = arguments.has(weakOption) ? ScoreRange{-1, 1} : ScoreRange()};
    Solver solver({}, options);
    PositionList positions(PositionList::Takes::AlsoDrawn, [&] {
        return fmt::format(", {} million nodes", solver.nodes() / 1'000'000);
    });
    return positions.run(arguments, [&](const std::vector<Reading>& batch) {
        if (const Size size = batch.front().game.size(); size != solver.size()) {
            // The progress line's thread must not read the solver while it is replaced.
            positions.progress().interrupt([&] { solver = Solver(size, options); });
        }
        if (!time) {
            solveTogether(solver, batch, limits, allColumns, positions);
            return;
        }
        for (const Reading& reading : batch) {
            const Game& game = reading.game;
            limits.deadline = std::chrono::steady_clock::now() + *time;
            const LineOfScores scores = allColumns ? solveInRounds(solver, game, limits)
                                                   : LineOfScores{solver.solve(game, limits)};
            positions.answer(answerLine(game, scores, limits.window));
        }
    });
}

}  // namespace

Command solveCommand() {
    return {.name = "solve",
            .summary = "Print the exact score of each position",
            .words = positionWords,
            .options = withPositionOptions({allColumnsOption, weakOption, timeLimitOption,
                                            inputOption, columnOption, noBookOption, ponsBookOption,
                                            threadsOption, memoryOption}),
            .examples =
                {"connect4 solve 4455 4453", "echo 4453 | connect4 solve -a",
                 "connect4 solve --input positions.csv", "",
                 "# A score is above 0 if the player to move wins, and higher for a faster win.",
                 "# To have it in words, such as \"win in 2\", use connect4 analyze"},
            .run = solve};
}

}  // namespace connect4::app
