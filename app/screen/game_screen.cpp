#include <fmt/format.h>

#include <chrono>
#include <stdexcept>
#include <utility>

#include "api/sitting.hpp"
#include "players/name.hpp"
#include "screen/board_screen.hpp"
#include "screen/friend_panel.hpp"
#include "screen/screens.hpp"
#include "wording/archive_words.hpp"
#include "wording/board_words.hpp"
#include "wording/game_words.hpp"
#include "wording/move_words.hpp"

namespace connect4::app {
namespace {

constexpr const char* verdictsHelp =
    "Show what each column leads to\n"
    "W5 a win in 5, L3 a loss in 3, = a draw,\n"
    "?1 unknown, and likeliest to be best";
constexpr const char* pasteRefusal = "To paste a position, open the analysis board first.";

class GameScreen final : public BoardScreen {
public:
    GameScreen(Navigator& screens, const play::Events& opening) : BoardScreen(screens) {
        if (controller_.remote() != nullptr) {
            friend_.emplace(screens, sitting_);
        }
        sitting_.take(opening);
    }

private:
    using Remark = api::Remark;

    const Game& game() const { return referee_.game(); }
    Players players() const { return sitting_.players(); }

    void enter() override {
        askedTicket_.reset();
        think();
    }

    Scene scene() const override {
        const std::optional<Side> winner = game().winner();
        const Remark& remark = sitting_.remark();
        Scene scene{
            .step = {.text = remark.text,
                     .diagram = remark.diagram.value_or(Diagram{game()}),
                     .heading = status(),
                     .column = remark.kind == Remark::Kind::Help ? remark.column : std::nullopt},
            .players = players(),
            .verdicts = referee_.verdicts(),
            .discsFall = screens().animates(),
            .hasConfetti =
                winner && !players()[*winner].level && players()[*winner].seat == Seat::Here,
            .referee = &referee_};
        if (referee_.state().live.isPersonsTurn()) {
            scene.waitingDisc = game().turn();
        }
        if (friend_) {
            friend_->addTo(scene);
        }
        return scene;
    }

    std::string status() const {
        if (referee_.isOver()) {
            const std::string& levelChange = sitting_.levelChange();
            return announcement(referee_.result(), players()) +
                   (levelChange.empty() ? "" : ' ' + levelChange);
        }
        const std::string name = players()[game().turn()].nameOrSymbol();
        if (referee_.state().live.isComputersTurn()) {
            return name + " is thinking...";
        }
        return name + " to move" +
               (sitting_.isProvenLost() ? ". From here the computer is proven to win." : "");
    }

    Keys keys() override {
        const bool over = referee_.isOver();
        // The question is about to open by itself, and would take a key that was meant for the
        // game.
        if (over && namesAreDue_) {
            return {{"Enter", "go on", "Give your names for the saved game",
                     [this] { askNamesAndSave(); }},
                    leavingKey()};
        }
        const bool waits = referee_.state().live.isComputersTurn() && players().onlyComputer();
        // A child's drop counts only in their turn.
        const Binding drop = columnKeys(
            "drop", "Drop a disc in that column", [this](int column) { send(play::Drop{column}); },
            waits && !referee_.isForAChild());
        const Binding again{"p", "play again", "Play again, with the seats swapped"};
        Keys all = over ? Keys{sending(play::Rematch{}, again)}
                        : withAiming(shownIf(controller_.offers(play::Drop{}), drop));
        all.insert(
            all.end(),
            {sending(play::Undo{}, {"u", "undo", "Take back a move"}),
             sending(play::Redo{}, {"r", "", "Play a move that was taken back"}),
             sending(play::AskHint{},
                     {"h", over ? "" : "hint", "A nudge; again for the column; again for why",
                      [] {}, waits}),
             sending(play::NoteHelp{},
                     {"t", over ? "" : "threats", "Mark the empty cells that would make four",
                      [this] { toggle(illustrateThreats(game(), players())); }, waits}),
             sending(play::NoteHelp{}, {"x", "explain", "See why this is won, lost or drawn",
                                        [this] { explain(); }, waits}),
             sending(play::NoteHelp{},
                     {"b", "", "Try out moves on an analysis board", [this] { analyse(); }}),
             sending(play::ShowVerdicts{!referee_.state().showsVerdicts}, {"v", "", verdictsHelp}),
             {"s", "save", "Save this game", [this] { save(); }},
             {"w", "", "Write this game as a command, to share", [this] { share(); }},
             sending(play::NoteReview{game(), referee_.players()},
                     {"e", over ? "review" : "", "Review this game", [this] { review(); }}),
             // The list of saved games leads to reviews, so it is refused wherever they are.
             sending(play::NoteReview{},
                     {"l", over ? "load" : "", "Browse the saved games", [this] { load(); }}),
             sending(play::Restart{}, {"n", "new", "Start again; an unfinished game is kept"}),
             {"a", "", "Turn animation off or on", [this] { toggleAnimation(); }},
             {"Paste", "", "",
              [this] { sitting_.setRemark({Remark::Kind::Refusal, pasteRefusal}); }}});
        if (sitting_.remark().diagram) {
            all.push_back({"Esc", "", "Take the marks away", [this] { sitting_.setRemark({}); }});
        }
        all.push_back(leavingKey());
        if (friend_) {
            friend_->addTo(all);
        }
        return all;
    }

    Binding leavingKey() {
        return backKey(screens().hasHome() ? "menu" : "quit",
                       friend_ ? "Leave your friend" : "Leave, and keep the game");
    }

    /// Makes the key send `command` first, and do its own action only if the command is allowed.
    Binding sending(const play::Command& command, Binding binding) {
        binding.action = [this, command, then = std::get<Action>(binding.action)] {
            send(command);
            if (controller_.allows(command)) {
                then();
            }
        };
        return shownIf(controller_.offers(command), std::move(binding));
    }

    /// For a child who drums on the keys, a drop is ignored if it comes in a burst. With warnings
    /// on, so is a letter.
    Input interpret(const Input& input) override {
        constexpr std::chrono::milliseconds pause(250);
        chatAtLastKey_ = sitting_.chat();
        Input meant = BoardScreen::interpret(input);
        const bool isGuarded = referee_.isForAChild() && !hasKey("Type") &&
                               meant.key == Key::Text && bindingFor(keys(), meant) &&
                               (meant.digit() || referee_.state().settings.warns);
        // A key that waits for the player's turn comes here again, with the same time.
        if (isGuarded && meant.time != lastGuardedKey_ &&
            meant.time - std::exchange(lastGuardedKey_, meant.time) < pause) {
            return {};
        }
        return meant;
    }

    bool catchUp() override { return sitting_.catchUp(); }

    std::string missedNews() const override {
        const std::vector<std::string>& chat = sitting_.chat();
        return chat == chatAtLastKey_ ? "" : chat.back() + " (Esc goes back to the game.)";
    }

    bool afterShowing(Motion motion, bool isUnderOverlay) override {
        if (motion != Motion::Falling && sitting_.saveIfDue()) {
            // The game is saved first, and its record gets the names afterwards. Someone who plays
            // the computer with no name has chosen that, and is not asked.
            namesAreDue_ =
                !hasAskedNames_ && !players().onlyComputer() && controller_.needsNamesToSave();
            return true;
        }
        if (motion != Motion::None || isUnderOverlay || !referee_.isOver()) {
            return false;
        }
        if (namesAreDue_) {
            askNamesAndSave();
            return true;
        }
        // A saved game at the level that fits leads to its review, as Start here promises.
        const bool reviews = !endWasReviewed_ && !sitting_.levelChange().empty() &&
                             referee_.state().settings.autoSave;
        if (reviews) {
            review();
        }
        return reviews;
    }

    void leave() override {
        sitting_.apply(play::Leave{});
        screens().close();
    }

    void explain() {
        if (game().winner()) {
            toggle(illustrateEnding(game(), {players()}));
        } else if (!referee_.isOver()) {
            openExplanation(screens(), game(), referee_.players());
        }
    }

    void analyse() {
        sitting_.saveIfDue();
        openAnalysis(screens(), game(), game().moveCount(), referee_.players());
    }

    void review() {
        sitting_.saveIfDue();
        endWasReviewed_ = referee_.isOver();
        openReview(screens(), referee_.state().live.record());
    }

    void load() {
        sitting_.saveIfDue();
        openSavedGames(screens());
    }

    void save() { controller_.needsNamesToSave() ? askNamesAndSave() : send(play::Save{}); }

    void share() {
        openText(screens(), "Send this to set up the game anywhere",
                 commandToShare(game(), referee_.players()));
    }

    void toggleAnimation() {
        screens().setAnimates(!screens().animates());
        sitting_.setRemark({Remark::Kind::None,
                            screens().animates() ? "Animation is on." : "Animation is off.",
                            sitting_.remark().diagram});
    }

    /// Shows the step until the position changes, or takes it away if it is shown already.
    void toggle(const Step& illustration) {
        const bool isShown = sitting_.remark().text == illustration.text;
        sitting_.setRemark(
            isShown ? Remark()
                    : Remark{Remark::Kind::Help, illustration.text, illustration.diagram});
    }

    void send(const play::Command& command) {
        sitting_.apply(command);
        if (!referee_.isOver()) {
            namesAreDue_ = false;
            endWasReviewed_ = false;
        }
        think();
    }

    /// Asks each of these sides that has no name for one, and then saves the game.
    void askNamesAndSave(std::vector<Side> sides = {Side::First, Side::Second}) {
        hasAskedNames_ = true;
        namesAreDue_ = false;
        std::erase_if(sides, [&](Side side) { return !players()[side].name.empty(); });
        if (sides.empty()) {
            send(play::Save{});
            return;
        }
        const Side side = sides.front();
        const auto take = [this, side, sides](const std::string& typed) {
            Players named = referee_.players();
            named[side].name = parseNameIfAny(typed);
            named.requireDifferentNames();
            screens().close();
            send(play::Rename{named});
            askNamesAndSave({sides.begin() + 1, sides.end()});
        };
        openQuestion(
            screens(), referee_.isOver() ? status() : "Save this game",
            fmt::format("A saved game is found by its winner's name.\n\nPlayer {}, what is your "
                        "name? You may leave it out.",
                        players()[side].symbol),
            take);
    }

    /// Has the worker answer the referee's question, unless it is doing so already.
    void think() {
        const std::optional<play::Question> question = referee_.question();
        const auto ticket = question ? std::optional(question->ticket) : std::nullopt;
        if (std::exchange(askedTicket_, ticket) == ticket) {
            return;
        }
        screens().worker().cancel();
        if (question) {
            screens().worker().start(
                [this, question](const std::stop_token& stop) {
                    return screens().thinker().answer(*question, stop);
                },
                [this](const play::Answer& answer) { send(answer); });
        }
    }

    const play::Controller& controller_ = screens().controller();
    const play::Referee& referee_ = controller_.referee();
    api::Sitting sitting_{screens().controller(),
                          [this](Players players) { return screens().shown(std::move(players)); }};
    std::optional<FriendPanel> friend_;
    /// The last key may have opened another screen, so any later chat has not been seen here.
    std::vector<std::string> chatAtLastKey_;
    std::chrono::steady_clock::time_point lastGuardedKey_;
    bool endWasReviewed_ = false;
    /// True if a game with no names was saved automatically. The names are asked for only once.
    bool namesAreDue_ = false;
    bool hasAskedNames_ = false;
    /// The ticket of the question that the worker was given.
    std::optional<int> askedTicket_;
};

}  // namespace

void openGame(Navigator& screens, const play::Command& opening) {
    // A job may be reading what the referee is about to change.
    screens.worker().cancel();
    try {
        const play::Events events = screens.controller().apply(opening);
        screens.controller().referee().state().inPlay ? showGame(screens, events)
                                                      : openLobby(screens);
    } catch (const std::runtime_error& error) {
        screens.closeToHome();
        openText(screens, "That game can't be opened", asSentence(error.what()));
    }
}

void showGame(Navigator& screens, const play::Events& opening) {
    screens.closeToHome();
    screens.open(std::make_unique<GameScreen>(screens, opening));
}

}  // namespace connect4::app
