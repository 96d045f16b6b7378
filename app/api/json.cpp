#include "api/json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <map>

#include "proof/ending.hpp"
#include "wording/moment_words.hpp"
#include "wording/move_words.hpp"
#include "wording/progress_words.hpp"
#include "wording/proof_words.hpp"
#include "wording/review_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

template <class Value>
Json valueOrNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json toArray(const std::vector<Tally>& tallies) {
    Json array = Json::array();
    for (const Tally& tally : tallies) {
        Json object{{"player", tally.player}};
        if (!tally.opponent.empty()) {
            object["opponent"] = tally.opponent;
        }
        if (tally.level != 0) {
            object["level"] = tally.level;
            object["assisted_wins"] = tally.assistedWins;
        }
        object.update({{"wins", tally.wins}, {"draws", tally.draws}, {"losses", tally.losses}});
        array.push_back(object);
    }
    return array;
}

void addVerdict(Json& object, const std::optional<Verdict>& verdict) {
    object["verdict"] = verdict ? kindWord(verdict->kind) : "full";
    const bool exact = verdict && verdict->isExact();
    object["in"] = exact && verdict->moves > 0 ? Json(verdict->moves) : Json();
    object["score"] = exact ? Json(verdict->range.lowest) : Json();
}

Json remarkName(ReviewedMove::Remark remark) {
    using enum ReviewedMove::Remark;
    const std::map<ReviewedMove::Remark, Json> names{{None, nullptr},
                                                     {Error, "error"},
                                                     {MissedQuickWin, "missed_quick_win"},
                                                     {WalkedIntoLoss, "walked_into_loss"}};
    return names.at(remark);
}

Json provenBest(const Analysis& analysis) {
    return analysis.bestIsComplete ? Json(analysis.best) : Json::array();
}

Json toObject(const Proof& proof, const Players& players) {
    const Step shown = illustrateProof(proof, {players});
    Json object{{"lead", fmt::to_string(fmt::join(proof.lead, ""))},
                {"line", fmt::to_string(fmt::join(proof.line, ""))}};
    for (const auto& [first, second] : proof.pairs) {
        object["pairs"].push_back(Json::array({toJson(first), toJson(second)}));
    }
    for (const Cell cell : shown.diagram.cells()) {
        object["cells"].push_back(toJson(cell));
    }
    object["text"] = shown.text + ' ' + lineInWords(proof, players);
    return object;
}

Json threatsIn(const Board& board) {
    Json array = Json::array();
    for (const Side side : {Side::First, Side::Second}) {
        for (const Threat& threat : threatsOf(board, side)) {
            array.push_back({{"side", toJson(side)}, {"cell", toJson(threat.cell)}});
        }
    }
    return array;
}

Json endingObject(const SavedGame& saved) {
    using enum Ending::Kind;
    const std::map<Ending::Kind, std::string_view> kinds{{Overlooked, "overlooked"},
                                                         {PlayedUnder, "played-under"},
                                                         {TwoThreats, "two-threats"},
                                                         {StackedThreats, "stacked-threats"},
                                                         {NoSafeMove, "no-safe-move"}};
    const Ending ending = endingOf(saved.game);
    return {{"kind", kinds.at(ending.kind)},
            {"cell", toJson(ending.cell)},
            {"made", saved.wasPlayed(ending.made) ? Json(ending.made) : Json()},
            {"text", illustrateEnding(saved.game, {saved.players}).text}};
}

/// Adds the number of set-up moves and the reason for a forfeit, if the record has them.
void addCircumstances(Json& object, const SavedGame& saved) {
    if (saved.opening > 0) {
        object["opening"] = saved.opening;
    }
    if (!saved.forfeitReason.empty()) {
        object["forfeit_reason"] = saved.forfeitReason;
    }
}

Json momentObject(const ReviewedMove& move, const Players& players, const std::string& rule) {
    using enum Advice::Kind;
    const std::map<Advice::Kind, std::string_view> kinds{{MissedFour, "missed-four"},
                                                         {MissedWin, "missed-win"},
                                                         {NoBlock, "no-block"},
                                                         {UnderThreat, "under-threat"},
                                                         {AllowedWin, "allowed-win"},
                                                         {LeftFour, "left-four"},
                                                         {AllowedThreat, "allowed-threat"},
                                                         {WastedThreat, "wasted-threat"},
                                                         {MissedThreat, "missed-threat"},
                                                         {LeftCentre, "left-centre"}};
    return {{"number", move.number()},
            {"kind", kinds.at(move.advice->kind)},
            {"better", move.advice->better},
            {"text", illustrateMistake(move, {players, move.side()}).text},
            {"rule", "Next time: " + rule}};
}

Json moveObject(const Story& story, const ReviewedMove& move) {
    const Players& players = story.saved.players;
    Json object{{"number", move.number()},
                {"column", move.column},
                {"before", kindWord(move.analysis.position.kind)},
                {"after", kindWord(move.verdict().kind)},
                {"best", provenBest(move.analysis)},
                {"remark", remarkName(move.remark)},
                {"chance", std::round(1000 * move.firstPlayersChance()) / 1000}};
    if (move.isFlagged()) {
        const Step shown = illustratePlace(story, move.number() - 1, players);
        object["text"] = shown.heading + ' ' + shown.text;
        object["lesson"] = topicName(move.advice->topic);
    }
    if (move.why) {
        object["why"] = toObject(*move.why, players);
    }
    if (move.missed) {
        object["missed"] = toObject(*move.missed, players);
    }
    return object;
}

Json markJson(std::string_view kind, Side side, std::span<const Cell> cells) {
    Json object{{"kind", kind}, {"side", toJson(side)}, {"cells", Json::array()}};
    for (const Cell cell : cells) {
        object["cells"].push_back(toJson(cell));
    }
    return object;
}

Json lineJson(const MarkedLine& line, const Board& board) {
    const int discs = discsIn(board, line.cells, line.side);
    const std::optional<Cell> missing = missingCell(board, line.cells, line.side);
    if (!missing) {
        return markJson(discs == 4 ? "four" : "line", line.side, line.cells);
    }
    Json threat = markJson("threat", line.side, line.cells);
    threat["cell"] = toJson(*missing);
    return threat;
}

}  // namespace

Json toJson(Cell cell) {
    return {cell.column, cell.row};
}

Json toJson(Side side) {
    return side == Side::First ? "first" : "second";
}

std::string_view endingWord(const Result& result) {
    using enum Result::Ending;
    const std::map<Result::Ending, std::string_view> words{{Unfinished, "unfinished"},
                                                           {FourInARow, "four"},
                                                           {Full, "full"},
                                                           {Resigned, "resigned"},
                                                           {Forfeit, "forfeit"}};
    return words.at(result.ending);
}

Json marksJson(const Diagram& diagram) {
    using enum Mark::Kind;
    const std::map<Mark::Kind, std::string_view> kinds{
        {Played, "played"}, {Better, "better"},          {Latest, "latest"}, {Disc, "disc"},
        {Placed, "disc"},   {CrossedOut, "crossed-out"}, {Claim, "claim"}};
    const Board board = diagram.board();
    Json marks = Json::array();
    for (const MarkedLine& line : diagram.lines) {
        marks.push_back(lineJson(line, board));
    }
    for (const Mark& mark : diagram.marks) {
        if (mark.kind != Threat) {
            marks.push_back(markJson(kinds.at(mark.kind), mark.side, std::span(&mark.cell, 1)));
        } else if (diagram.lines.empty()) {
            marks.push_back(
                lineJson({mark.side, *fourCompletedAt(board, mark.cell, mark.side)}, board));
        }
        if (mark.number > 0) {
            marks.back()["number"] = mark.number;
        }
    }
    if (const Game& game = diagram.game; diagram.lines.empty() && game.winner()) {
        marks.push_back(lineJson({*game.winner(), endingOf(game).four}, board));
    }
    return marks;
}

Json toJson(const NumberedGame& entry) {
    const SavedGame& saved = entry.saved;
    Json object{{"number", entry.number},
                {"date", isoDate(saved.date)},
                {"first", saved.players.first.nameOrSymbol()},
                {"second", saved.players.second.nameOrSymbol()},
                {"size", saved.game.size().toString()},
                {"moves", saved.game.moveString()},
                {"result", resultWord(saved.result())},
                {"winner", saved.result().winner ? Json(saved.keyName()) : Json()}};
    if (saved.concession) {
        object["ending"] = endingWord(*saved.concession);
    }
    addCircumstances(object, saved);
    return object;
}

Json toJson(const Statistics& statistics) {
    return {{"players", toArray(statistics.players)},
            {"head_to_head", toArray(statistics.headToHead)},
            {"levels", toArray(statistics.levels)}};
}

Json toJson(const Game& game, const Analysis& analysis, const std::vector<int>& line,
            const std::optional<Proof>& proof) {
    Json object{{"moves", game.moveString()}, {"size", game.size().toString()}};
    addVerdict(object, analysis.position);
    for (int column = 1; column <= game.size().columns(); ++column) {
        Json& element = object["columns"].emplace_back();
        element["column"] = column;
        addVerdict(element, analysis.column(column));
    }
    object["threats"] = threatsIn(game.board());
    if (proof) {
        object["why"] = toObject(*proof, {});
    }
    object["best"] = provenBest(analysis);
    object["line"] = fmt::to_string(fmt::join(line, ""));
    if (!analysis.ranking.empty()) {
        object["estimate"] = analysis.ranking;
    }
    return object;
}

Json reviewFactsJson(const Story& story) {
    const Review& review = story.review;
    Json object{{"moves", Json::array()}};
    // A board's moves are in an order that we made up, so they are not listed.
    for (const ReviewedMove& move :
         std::span(review.moves).first(story.isOnlySetUp() ? 0 : review.moves.size())) {
        object["moves"].push_back(moveObject(story, move));
    }
    const ReviewedMove* const turningPoint = review.turningPoint();
    object["turning_point"] = turningPoint != nullptr ? Json(turningPoint->number()) : Json();
    if (const std::optional<int> number = review.provenLostFrom()) {
        object["lost_from"] = *number;
    }
    object["accuracy"] = {{"first", valueOrNull(review.accuracyOf(Side::First))},
                          {"second", valueOrNull(review.accuracyOf(Side::Second))}};
    addCircumstances(object, story.saved);
    return object;
}

Json toJson(const Story& story) {
    Json object = reviewFactsJson(story);
    const Players& players = story.saved.players;
    const std::vector<Step> steps = reviewSteps(story, players);
    const ReviewedMove* const moment = story.moment();
    object["moment"] =
        moment != nullptr ? momentObject(*moment, players, steps.back().rule) : Json();
    if (story.isOnlySetUp() || story.hasSetUpWin()) {
        object["ending"] = {
            {"kind", "set-up"}, {"cell", nullptr}, {"made", nullptr}, {"text", steps.front().text}};
    } else if (story.saved.game.winner()) {
        object["ending"] = endingObject(story.saved);
    }
    for (const Step& step : steps) {
        object["steps"].push_back({{"moves", step.diagram.game.moveString()},
                                   {"heading", step.heading},
                                   {"text", step.textWithRule()},
                                   {"marks", marksJson(step.diagram)}});
    }
    return object;
}

Json toJson(const Puzzle& puzzle) {
    Json object;
    object["moves"] = puzzle.game.moveString();
    object["win_in"] = puzzle.goal == Puzzle::Goal::WinInTime ? Json(puzzle.length) : Json();
    object["solution"] = puzzle.solution;
    if (puzzle.game.size() != Size()) {
        object["size"] = puzzle.game.size().toString();
    }
    object["theme"] = themeName(puzzle.theme());
    object["difficulty"] = puzzle.difficulty();
    return object;
}

Json toJson(const ProgressReport& report, const std::string& command) {
    const Learner& learner = report.learner;
    Json object;
    object["player"] = learner.name.empty() ? Json() : Json(learner.name);
    object["rating"] = learner.puzzleRatings.empty() ? Json() : Json(puzzleRatingOf(learner).value);
    object["history"] = Json::array();
    for (const auto& [day, rating] : learner.puzzleRatings) {
        object["history"].push_back({{"date", isoDate(day)}, {"rating", rating.value}});
    }
    object["themes"] = Json::array();
    for (const auto& [theme, score] : learner.themes) {
        object["themes"].push_back(
            {{"theme", theme}, {"solved", score.solved}, {"tried", score.tried}});
    }
    object["level"] =
        report.strength ? Json(levelThatFits(*report.strength).tenths / 10.0) : Json();
    object["games"] = report.recent.games;
    object["sound"] = valueOrNull(report.recent.share());
    object["sound_before"] = valueOrNull(report.earlier.share());
    object["errors"] = Json::array();
    for (const ErrorKind& kind : report.errors) {
        object["errors"].push_back({{"kind", topicName(kind.topic)},
                                    {"count", kind.count},
                                    {"games_lost", kind.gamesLost}});
    }
    object["drills_due"] = report.drillsDue;
    object["lessons_taken"] = report.lessonsTaken;
    object["streak"] = report.streak;
    object["opening"] = {{"best", learner.opening.best},
                         {"known", learner.opening.answers.size()},
                         {"covered", std::round(1e6 * report.openingsCovered) / 1e6},
                         {"wins", learner.opening.wins}};
    object["next"] = {{"text", nextStepInWords(report)}, {"command", command}};
    return object;
}

}  // namespace connect4::app
