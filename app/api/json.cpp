#include "api/json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <map>

#include "proof/ending.hpp"
#include "wording/progress_words.hpp"
#include "wording/proof_words.hpp"
#include "wording/review_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

Json toArray(const std::vector<Tally>& tallies) {
    Json array = Json::array();
    for (const Tally& tally : tallies) {
        Json& object = array.emplace_back();
        object["player"] = tally.player;
        if (!tally.opponent.empty()) {
            object["opponent"] = tally.opponent;
        }
        if (tally.level != 0) {
            object["level"] = tally.level;
            object["assisted_wins"] = tally.assistedWins;
        }
        object["wins"] = tally.wins;
        object["draws"] = tally.draws;
        object["losses"] = tally.losses;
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
    switch (remark) {
    case ReviewedMove::Remark::Error:
        return "error";
    case ReviewedMove::Remark::MissedQuickWin:
        return "missed_quick_win";
    case ReviewedMove::Remark::WalkedIntoLoss:
        return "walked_into_loss";
    case ReviewedMove::Remark::None:
        break;
    }
    return nullptr;
}

Json provenBest(const Analysis& analysis) {
    return analysis.bestIsComplete ? Json(analysis.best) : Json::array();
}

Json toObject(const Proof& proof, const Players& players) {
    const Step shown = illustrateProof(proof, proof.position, players);
    Json object;
    object["lead"] = fmt::to_string(fmt::join(proof.lead, ""));
    object["line"] = fmt::to_string(fmt::join(proof.line, ""));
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
            Json& object = array.emplace_back();
            object["side"] = toJson(side);
            object["cell"] = toJson(threat.cell);
        }
    }
    return array;
}

Json endingObject(const SavedGame& saved, const std::string& text) {
    using enum Ending::Kind;
    const std::map<Ending::Kind, std::string_view> kinds{{Overlooked, "overlooked"},
                                                         {PlayedUnder, "played-under"},
                                                         {TwoThreats, "two-threats"},
                                                         {StackedThreats, "stacked-threats"},
                                                         {NoSafeMove, "no-safe-move"}};
    const Ending ending = endingOf(saved.game);
    Json object;
    object["kind"] = kinds.at(ending.kind);
    object["cell"] = toJson(ending.cell);
    object["made"] = saved.wasPlayed(ending.made) ? Json(ending.made) : Json();
    object["text"] = text;
    return object;
}

/// Adds what a record knows beyond its moves and result, where there is something to tell.
void addCircumstances(Json& object, const SavedGame& saved) {
    if (saved.opening > 0) {
        object["opening"] = saved.opening;
    }
    if (!saved.forfeitReason.empty()) {
        object["forfeit_reason"] = saved.forfeitReason;
    }
}

std::string_view nameOf(const AdviceReason& why) {
    struct Names {
        std::string_view operator()(const reason::TooDeep& /*why*/) const { return "too-deep"; }
        std::string_view operator()(const reason::MissedFour& /*why*/) const {
            return "missed-four";
        }
        std::string_view operator()(const reason::NoBlock& /*why*/) const { return "no-block"; }
        std::string_view operator()(const reason::UnderThreat& /*why*/) const {
            return "under-threat";
        }
        std::string_view operator()(const reason::OpenPair& /*why*/) const { return "open-pair"; }
        std::string_view operator()(const reason::AllowedWin& /*why*/) const {
            return "allowed-win";
        }
        std::string_view operator()(const reason::MissedWin& /*why*/) const { return "missed-win"; }
        std::string_view operator()(const reason::WastedThreat& /*why*/) const {
            return "wasted-threat";
        }
        std::string_view operator()(const reason::AllowedThreat& /*why*/) const {
            return "allowed-threat";
        }
        std::string_view operator()(const reason::MissedThreat& /*why*/) const {
            return "missed-threat";
        }
        std::string_view operator()(const reason::LeftFour& /*why*/) const { return "left-four"; }
        std::string_view operator()(const reason::LeftCentre& /*why*/) const {
            return "left-centre";
        }
    };
    return std::visit(Names(), why);
}

/// Puts a page in its place in the review's object.
void addPage(Json& object, const ReviewPages& review, const Page& page) {
    const Players& players = review.saved.players;
    const PageInWords words = wordsOf(review, page, players);
    const ReviewedMove* const move = review.move(page.number);
    if (page.kind == Page::Kind::Ending) {
        object["ending"] = endingObject(review.saved, words.shown.text);
    } else if (page.kind == Page::Kind::Summary) {
        object["moment"] = move == nullptr ? Json()
                                           : Json{{"number", page.number},
                                                  {"kind", nameOf(move->advice->reason)},
                                                  {"better", move->advice->better},
                                                  {"text", words.withEnding()},
                                                  {"rule", "Next time: " + words.rule}};
        if (review.isOnlySetUp() || review.hasSetUpWin()) {
            object["ending"] = {{"kind", "set-up"},
                                {"cell", nullptr},
                                {"made", nullptr},
                                {"text", words.shown.text + ' ' + words.closing}};
        }
    } else if (Json& element = object["moves"][static_cast<std::size_t>(page.number - 1)];
               page.kind == Page::Kind::Mistake) {
        element["text"] = words.title + ' ' + words.shown.text;
        element["lesson"] = topicName(move->advice->topic);
    } else {
        const bool isLoss = page.kind == Page::Kind::Loss;
        element[isLoss ? "why" : "missed"] = toObject(isLoss ? *move->why : *move->missed, players);
    }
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

Json toJson(const NumberedGame& entry) {
    const SavedGame& saved = entry.saved;
    Json object;
    object["number"] = entry.number;
    object["date"] = isoDate(saved.date);
    object["first"] = saved.players.first.nameOrSymbol();
    object["second"] = saved.players.second.nameOrSymbol();
    object["size"] = saved.game.size().toString();
    object["moves"] = saved.game.moveString();
    object["result"] = resultWord(saved.result());
    object["winner"] = saved.result().winner ? Json(saved.keyName()) : Json();
    if (saved.concession) {
        object["ending"] = endingWord(*saved.concession);
    }
    addCircumstances(object, saved);
    return object;
}

Json toJson(const Statistics& statistics) {
    Json object;
    object["players"] = toArray(statistics.players);
    object["head_to_head"] = toArray(statistics.headToHead);
    object["levels"] = toArray(statistics.levels);
    return object;
}

Json toJson(const Game& game, const Analysis& analysis, const std::vector<int>& line,
            const std::optional<Proof>& proof) {
    Json object;
    object["moves"] = game.moveString();
    object["size"] = game.size().toString();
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

Json toJson(const ReviewPages& pages) {
    const Review& review = pages.review;
    Json object;
    object["moves"] = Json::array();
    // A board's moves are in an order that we made up, so they are not listed.
    for (const ReviewedMove& move :
         std::span(review.moves).first(pages.isOnlySetUp() ? 0 : review.moves.size())) {
        Json& element = object["moves"].emplace_back();
        element["number"] = move.number();
        element["column"] = move.column;
        element["before"] = kindWord(move.analysis.position.kind);
        element["after"] = kindWord(move.verdict().kind);
        element["best"] = provenBest(move.analysis);
        element["remark"] = remarkName(move.remark);
        element["chance"] = std::round(1000 * move.firstPlayersChance()) / 1000;
    }
    const ReviewedMove* const turningPoint = review.turningPoint();
    object["turning_point"] = turningPoint != nullptr ? Json(turningPoint->number()) : Json();
    if (const std::optional<int> number = review.provenLostFrom()) {
        object["lost_from"] = *number;
    }
    const auto accuracy = [&](Side side) {
        const std::optional<int> percent = review.accuracyOf(side);
        return percent ? Json(*percent) : Json();
    };
    object["accuracy"] = {{"first", accuracy(Side::First)}, {"second", accuracy(Side::Second)}};
    addCircumstances(object, pages.saved);
    for (const Page& page : pages.pages) {
        addPage(object, pages, page);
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
    const auto share = [](const Soundness& part) {
        return part.share() ? Json(*part.share()) : Json();
    };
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
    object["sound"] = share(report.recent);
    object["sound_before"] = share(report.earlier);
    object["errors"] = Json::array();
    for (const ErrorKind& kind : report.errors) {
        object["errors"].push_back({{"kind", topicName(kind.topic)},
                                    {"count", kind.count},
                                    {"games_lost", kind.gamesLost}});
    }
    object["drills_due"] = report.drillsDue;
    object["lessons_taken"] = report.lessonsTaken;
    object["streak"] = report.streak;
    object["next"] = {{"text", nextStepInWords(report)}, {"command", command}};
    return object;
}

}  // namespace connect4::app
