#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "api/json.hpp"
#include "cli/all_commands.hpp"
#include "cli/position_options.hpp"
#include "cli/shared_options.hpp"
#include "engine/lead.hpp"
#include "io/output.hpp"
#include "io/progress_line.hpp"
#include "line/board_view.hpp"
#include "wording/game_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

constexpr Option timeOption{"--time", "SECONDS", "Stop searching after this long (default 10)"};

/// Names the columns that were not solved in time, and says how long they are sure not to lose.
std::string whatIsUnknown(const Game& game, const Analysis& analysis) {
    std::vector<int> unknown;
    int lowest = -1;
    for (int column = 1; column <= game.size().columns(); ++column) {
        if (const std::optional<Verdict>& verdict = analysis.column(column);
            verdict && verdict->kind == Verdict::Kind::Unknown) {
            unknown.push_back(column);
            lowest = std::min(lowest, verdict->range.lowest);
        }
    }
    if (unknown.empty()) {
        return "";
    }
    return fmt::format(
        "Not solved in time: {}.\nNone of those loses in fewer than {} moves. "
        "A longer --time may solve more.\n",
        columnsInWords(unknown), Verdict::of(game, {lowest, lowest}).moves);
}

std::string bestLineInWords(const Game& game, const std::vector<int>& line) {
    return line.empty() ? ""
                        : fmt::format("Best line: {}{}\n", fmt::join(line, " "),
                                      withMoves(game, line).isOver() ? "" : " ...");
}

ExitStatus analyze(const Arguments& arguments) {
    const auto time = chosenTime(arguments, timeOption).value_or(std::chrono::seconds(10));
    const Style style = chosenStyle(arguments);
    if (arguments.words.empty()) {
        warn("no position is given, so this is the empty board. To read standard input: analyze -");
    }
    const Reading reading = chosenPosition(arguments, "analyze - < FILE");
    const Game& game = reading.game;
    const SearchLimits limits{.deadline = std::chrono::steady_clock::now() + time};
    if (game.isOver()) {
        throw std::runtime_error("that game is over. " + announcement(Result::of(game), {}));
    }
    Solver solver(game.size(), chosenSolverOptions(arguments));
    ProgressLine progress(
        [&] { return fmt::format("Analysing: {} million nodes", solver.nodes() / 1'000'000); });
    const auto show = [&](const std::string& text) { progress.interrupt([&] { print(text); }); };

    Analysis analysis = analyse(solver, game, limits);
    rankColumns(analysis, game);
    const bool json = arguments.has(jsonOption);
    if (!json) {
        const Players players;
        show(reading.isBoard ? orderInWords(game) + "\n\n" : "");
        show(fmt::format(
            "{}\n{} to move. {}\n{}\n{}", drawBoardWithVerdicts(game, players, analysis, style),
            players[game.turn()].symbol, outlook(analysis.position, players, game.turn()),
            bestInWords(analysis), whatIsUnknown(game, analysis)));
    }
    const std::vector<int> line =
        analysis.position.isExact() ? bestLine(solver, game, analysis.position.range.lowest, limits)
                                    : std::vector<int>();
    const std::optional<Side> winner = analysis.position.winner(game.turn());
    const std::optional<Proof> proof =
        json && winner ? prove(solver, game, *winner, limits) : std::nullopt;
    show(json ? toJson(game, analysis, line, proof).dump() + '\n' : bestLineInWords(game, line));
    return ExitStatus::Done;
}

}  // namespace

Command analyzeCommand() {
    return {.name = "analyze",
            .summary = "Show which columns of a position win, draw and lose",
            .words = {"POSITION", "", "Moves, a board, or - to read either from standard input"},
            .options = withPositionOptions(
                {timeOption, jsonOption, noBookOption, threadsOption, memoryOption, colorOption}),
            .examples = {"connect4 analyze 4453", "connect4 analyze - < board.txt",
                         "connect4 analyze 55 --size 9x7 --time 2"},
            .run = analyze};
}

}  // namespace connect4::app
