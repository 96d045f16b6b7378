#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "controller/controller.hpp"
#include "wording/diagram.hpp"

namespace connect4::app::api {

/// The latest message to show about a game.
struct Remark {
    /// `Keeping` says where a game was saved or kept, and `Problem` that something was not stored.
    enum class Kind { None, Move, Help, Warning, Refusal, Keeping, Problem };

    Kind kind = Kind::None;
    std::string text = {};
    /// The board that the text speaks of, if that has marks.
    std::optional<Diagram> diagram = std::nullopt;
    /// The column that a hint names, or that a warning is about.
    std::optional<int> column = std::nullopt;
};

/// A controller, together with the messages that its events lead to. The full screen and the page
/// both play through one. It starts no search: its owner answers Referee::question().
class Sitting {
public:
    /// Returns the players with the names and symbols that the front end shows.
    using Naming = std::function<Players(Players)>;

    Sitting(play::Controller& controller, Naming naming)
        : controller_(controller), naming_(std::move(naming)) {}

    /// As Controller::apply().
    play::Events apply(const play::Command& command);
    /// Takes in one piece of news from a friend, and returns true if there was any.
    bool catchUp();
    /// Saves a finished game if its automatic save is due, and returns true if it was.
    bool saveIfDue();
    /// Updates the messages for events that did not come from this object's own calls.
    void take(const play::Events& events);
    void setRemark(Remark remark) { remark_ = std::move(remark); }

    const play::Controller& controller() const { return controller_; }
    const play::Referee& referee() const { return controller_.referee(); }
    Players players() const { return naming_(referee().players()); }
    const Remark& remark() const { return remark_; }
    /// A sentence on how the game's end changed the level "auto", or an empty text.
    const std::string& levelChange() const { return levelChange_; }
    /// True from the moment that the perfect computer is proven to win, until the person has moved.
    bool isProvenLost() const;
    /// The latest lines of chat and news of a friend, the newest last.
    const std::vector<std::string>& chat() const { return chat_; }

private:
    /// Returns the remark on the event. Nothing leaves the old remark, and Kind::None clears it.
    std::optional<Remark> note(const play::Event& event);

    play::Controller& controller_;
    Naming naming_;
    Remark remark_;
    std::string levelChange_;
    std::optional<int> provenLostAt_;
    std::vector<std::string> chat_;
};

}  // namespace connect4::app::api
