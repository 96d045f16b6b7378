#include "api/sitting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "wording/archive_words.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app::api {
namespace {

/// The remark on each kind of event that has one.
class Remarker {
public:
    Remarker(const Game& game, Players players) : game_(game), players_(std::move(players)) {}

    using Said = std::optional<Remark>;
    using enum Remark::Kind;

    Said operator()(const play::GameStarted& /*event*/) const { return Remark(); }
    Said operator()(const play::MovesRetraced& /*event*/) const { return Remark(); }
    Said operator()(const play::DiscDropped& event) const {
        if (event.byOther) {
            return Remark{Move, lastMoveInWords(game_, players_)};
        }
        return Remark();
    }
    Said operator()(const play::GameEnded& event) const {
        return event.forfeit
                   ? Said({Move, forfeitInWords(players_[game_.turn()].name, *event.forfeit)})
                   : std::nullopt;
    }
    Said operator()(const play::Warned& event) const {
        const Step warning = illustrateWarning(event.threat, game_, players_);
        return Remark{Warning, warning.text, warning.diagram, event.column};
    }
    Said operator()(const play::HintGiven& event) const {
        const Step hint = illustrateHint(event.step, game_, players_);
        const bool hasMarks = event.step.kind == HintStep::Kind::Reason;
        return Remark{Help, hint.text, hasMarks ? std::optional(hint.diagram) : std::nullopt,
                      hint.column};
    }
    Said operator()(const play::Refused& event) const {
        // A command that arrives just after the game's end must not wipe out the remark on that
        // end.
        return event.reason == play::Refused::Reason::GameOver
                   ? std::nullopt
                   : Said({Refusal, refusalInWords(event)});
    }
    Said operator()(const play::Saved& event) const { return Remark{Keeping, savedWhere(event)}; }
    Said operator()(const play::GameKept& /*event*/) const {
        return Remark{Keeping, "The last game is kept, to resume."};
    }
    Said operator()(const play::NotRemembered& event) const {
        return Remark{Problem, fmt::format("The level can't be fitted: {}.", event.reason)};
    }
    Said operator()(const play::SaveFailed& event) const {
        return Remark{Problem, fmt::format("Not saved: {}. The game is not lost.", event.reason)};
    }
    Said operator()(const play::JournalFailed& event) const {
        return Remark{Problem, fmt::format("This game can't be resumed: {}.", event.reason)};
    }
    Said operator()(const play::GameDiscarded& event) const {
        return Remark{Problem, fmt::format("The last game could not be kept. Its moves were {}.",
                                           event.record.game.moveString())};
    }
    Said operator()(const auto& /*event*/) const { return std::nullopt; }

private:
    const Game& game_;
    Players players_;
};

/// True if `earlier` should stay in view although `next` follows it at once.
bool outranks(const Remark& earlier, const Remark& next) {
    using enum Remark::Kind;
    return next.kind == None || (next.kind == Keeping && earlier.kind == Problem);
}

}  // namespace

play::Events Sitting::apply(const play::Command& command) {
    play::Events events = controller_.apply(command);
    take(events);
    return events;
}

bool Sitting::catchUp() {
    const bool hasNews = controller_.hasNews();
    take(controller_.catchUp());
    return hasNews;
}

bool Sitting::saveIfDue() {
    const bool isDue = referee().saveIsDue();
    if (isDue) {
        const Remark onTheEnd = remark_;
        apply(play::Save{});
        remark_ = outranks(onTheEnd, remark_) ? onTheEnd : remark_;
    }
    return isDue;
}

void Sitting::take(const play::Events& events) {
    std::optional<Remark> latest;
    for (const play::Event& event : events) {
        const std::optional<Remark> next = note(event);
        latest = next && !(latest && outranks(*latest, *next)) ? next : latest;
    }
    remark_ = latest.value_or(remark_);
}

bool Sitting::isProvenLost() const {
    return provenLostAt_ && referee().game().moveCount() <= *provenLostAt_ + 1;
}

std::optional<Remark> Sitting::note(const play::Event& event) {
    if (std::holds_alternative<play::GameStarted>(event) ||
        std::holds_alternative<play::MovesRetraced>(event)) {
        provenLostAt_.reset();
        levelChange_.clear();
    } else if (std::holds_alternative<play::ProvenLost>(event)) {
        provenLostAt_ = referee().game().moveCount();
    } else if (const auto* const fitted = std::get_if<play::LevelFitted>(&event)) {
        levelChange_ = levelChangeInWords(*fitted);
    } else if (const auto* const news = std::get_if<play::FriendNews>(&event)) {
        constexpr std::ptrdiff_t mostLines = 20;
        chat_.push_back(newsInWords(*news));
        chat_.erase(chat_.begin(), chat_.end() - std::min(std::ssize(chat_), mostLines));
    }
    return std::visit(Remarker(referee().game(), players()), event);
}

}  // namespace connect4::app::api
