#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "controller/controller.hpp"
#include "wording/diagram.hpp"

namespace connect4::app::api {

/// The latest thing that there is to say about a game.
struct Remark {
    /// `Keeping` tells where a game went, and `Problem` that something could not be stored.
    enum class Kind { None, Move, Help, Warning, Refusal, Keeping, Problem };

    Kind kind = Kind::None;
    std::string text = {};
    /// The board that the text speaks of, if that has marks.
    std::optional<Diagram> diagram = std::nullopt;
    /// The column that a hint names, or that a warning is about.
    std::optional<int> column = std::nullopt;
};

/// A controller, and what there is to say about the games that it runs. The full screen and the
/// page both play through one. It starts no search: see Referee::question().
class Sitting {
public:
    /// Gives the players as a front end names them.
    using Naming = std::function<Players(Players)>;

    Sitting(play::Controller& controller, Naming naming)
        : controller_(controller), naming_(std::move(naming)) {}

    /// As Controller::apply().
    play::Events apply(const play::Command& command);
    /// Takes in one piece of news from a friend, and returns true if there was any.
    bool catchUp();
    /// Saves a finished game that is to be saved unasked, and returns true if there was one.
    bool saveIfDue();
    /// Notes events that the controller gave to someone else.
    void take(const play::Events& events);
    void setRemark(Remark remark) { remark_ = std::move(remark); }

    const play::Controller& controller() const { return controller_; }
    const play::Referee& referee() const { return controller_.referee(); }
    Players players() const { return naming_(referee().players()); }
    const Remark& remark() const { return remark_; }
    /// What the game's end did to the level that fits, in words; or "".
    const std::string& levelChange() const { return levelChange_; }
    /// True from the moment that the perfect computer is proven to win, until the person has moved.
    bool isProvenLost() const;
    /// The latest lines of chat and news of a friend, the newest last.
    const std::vector<std::string>& chat() const { return chat_; }

private:
    /// With nothing the old remark stays, and one of Kind::None clears it.
    std::optional<Remark> note(const play::Event& event);

    play::Controller& controller_;
    Naming naming_;
    Remark remark_;
    std::string levelChange_;
    std::optional<int> provenLostAt_;
    std::vector<std::string> chat_;
};

}  // namespace connect4::app::api
