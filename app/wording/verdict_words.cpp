#include "wording/verdict_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace connect4::app {
namespace {

std::string distance(const Verdict& verdict) {
    return fmt::format("in {}{}", verdict.isExact() ? "" : "at most ", verdict.moves);
}

}  // namespace

std::string_view kindWord(Verdict::Kind kind) {
    using enum Verdict::Kind;
    static const std::map<Verdict::Kind, std::string_view> words{
        {Win, "win"}, {Draw, "draw"}, {Loss, "loss"}, {Unknown, "unknown"}};
    return words.at(kind);
}

std::string verdictInWords(const Verdict& verdict) {
    if (verdict.kind == Verdict::Kind::Win || verdict.kind == Verdict::Kind::Loss) {
        return fmt::format("{} {}", kindWord(verdict.kind), distance(verdict));
    }
    if (verdict.kind == Verdict::Kind::Unknown &&
        (verdict.range.lowest == 0 || verdict.range.highest == 0)) {
        return verdict.range.lowest == 0 ? "draw or win" : "draw or loss";
    }
    return std::string(kindWord(verdict.kind));
}

std::array<std::string, 3> columnLabel(const Analysis& analysis, int column) {
    const std::optional<Verdict>& verdict = analysis.column(column);
    if (!verdict) {
        return {"full"};
    }
    const bool best = analysis.bestIsProven && std::ranges::count(analysis.best, column) > 0;
    if (verdict->kind == Verdict::Kind::Unknown) {
        const auto place = std::ranges::find(analysis.ranking, column);
        return {place == analysis.ranking.end()
                    ? "?"
                    : fmt::format("?{}", place - analysis.ranking.begin() + 1),
                "", best ? "best" : ""};
    }
    return {std::string(kindWord(verdict->kind)),
            verdict->moves == 0
                ? ""
                : fmt::format("{} {}", verdict->isExact() ? "in" : "<=", verdict->moves),
            best ? "best" : ""};
}

std::string columnsInWords(const std::vector<int>& columns, std::string_view conjunction) {
    if (columns.size() == 1) {
        return fmt::format("column {}", columns.front());
    }
    return fmt::format("column{} {} {} {}", conjunction == "or" ? "" : "s",
                       fmt::join(columns.begin(), columns.end() - 1, ", "), conjunction,
                       columns.back());
}

std::string outlook(const Verdict& verdict, const Players& players, Side mover) {
    if (const std::optional<Side> winner = verdict.winner(mover)) {
        return fmt::format("{} can force a win {}.", players[*winner].nameOrSymbol(),
                           distance(verdict));
    }
    return verdict.kind == Verdict::Kind::Draw ? "With best play it is a draw."
                                               : "Who wins is unknown.";
}

std::string bestInWords(const Analysis& analysis) {
    if (!analysis.bestIsProven && analysis.position.range.lowest < 0) {
        return analysis.ranking.empty()
                   ? "No column is proven to be best."
                   : fmt::format(
                         "No column is proven to be best. By an estimate, it is column {}; from "
                         "best to worst: {}.",
                         analysis.ranking.front(), fmt::join(analysis.ranking, " "));
    }
    return fmt::format("{}: {} ({}).", analysis.bestIsProven ? "Best" : "Best found",
                       columnsInWords(analysis.best),
                       verdictInWords(*analysis.column(analysis.best.front())));
}

}  // namespace connect4::app
