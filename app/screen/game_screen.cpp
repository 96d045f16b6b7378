#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <deque>
#include <iterator>
#include <utility>

#include "screen/board_pane.hpp"
#include "screen/friend_pane.hpp"
#include "screen/panel.hpp"
#include "screen/screens.hpp"
#include "wording/archive_words.hpp"
#include "wording/board_words.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class GameScreen final : public Screen {
public:
    GameScreen(ScreenStack& screens, const std::vector<play::Event>& opening)
        : screens_(screens), referee_(screens.referee()) {
        if (screens.remote() != nullptr) {
            friend_.emplace(screens);
        }
        show(opening);
    }

    void enter() override {
        asked_.reset();
        think();
    }

    std::vector<KeyHelp> keys() const override {
        if (friend_ && friend_->isTyping()) {
            return friend_->keys();
        }
        const bool over = referee_.isOver();
        const auto during = [&](std::string_view label) { return over ? "" : label; };
        const auto after = [&](std::string_view label) { return over ? label : ""; };
        std::vector<KeyHelp> keys = BoardPane::keys(game().size());
        if (over) {
            keys = {{"p", "play again", "Play again, with the seats swapped"}};
        }
        if (friend_) {
            std::ranges::copy(friend_->keys(), std::back_inserter(keys));
        }
        const std::vector<KeyHelp> others{
            {"u", "undo", "Take back a move"},
            {"r", "", "Play a move that was taken back"},
            {"h", during("hint"), "A nudge; again for the column; again for why"},
            {"t", during("threats"), "Mark the empty cells that would make four"},
            {"x", "explain", "See why this is won, lost or drawn"},
            {"b", "", "Try out moves on an analysis board"},
            {"v", "", "Show each column's verdict: W5 a win in 5,"},
            {"", "", "L3 a loss in 3, = a draw, ? unknown"},
            {"s", "save", "Save this game"},
            {"w", "", "Write this game as a command, to share"},
            {"e", after("review"), "Review this game"},
            {"l", after("load"), "Browse the saved games"},
            {"n", "new", "Start again; an unfinished game is kept"},
            {"a", "", "Turn animation off or on"},
            {"q", screens_.hasHome() ? "menu" : "quit",
             friend_ ? "Leave your friend" : "Leave; an unfinished game is kept"}};
        std::ranges::copy_if(others, std::back_inserter(keys), [&](const KeyHelp& help) {
            return !isOff({Input::Key::Text, help.key.empty() ? "v" : help.key});
        });
        return keys;
    }

    bool hasKeysToExplain() const override { return !friend_ || !friend_->isTyping(); }

    void draw(Canvas& canvas) override {
        const Illustration shown{message_, diagram_.value_or(Diagram{game()})};
        const bool hovering = referee_.state().live.isPersonsTurn();
        const Area panel = board_.draw(
            canvas, shown.diagram, players(),
            hovering ? BoardPane::Above::Disc : BoardPane::Above::Nothing, referee_.verdicts());
        int y = drawPlayers(canvas, panel) + 1;
        y = canvas.writeWrapped({panel.x, y, panel.width, 3}, status(), boldInk) + 1;
        // In a small window an explanation takes the place of the moves.
        if (const bool tall = panel.height >= 30; tall || !diagram_) {
            y = drawMoves(canvas, {panel.x, y, panel.width, tall ? 7 : 4}, game(), players()) + 1;
        }
        y = caption_.draw(canvas, panel.below(y), shown, players());
        if (friend_) {
            const Area rest = panel.below(y + (message_.empty() ? 0 : 1));
            y = friend_->draw(canvas, {rest.x, rest.y, rest.width, std::min(rest.height, 10)});
        }
        std::vector<KeyHelp> mainKeys = keys();
        std::erase_if(mainKeys, [](const KeyHelp& help) { return help.label.empty(); });
        drawKeyList(canvas, panel.below(y), mainKeys);
        board_.drawConfetti(canvas);
    }

    void handle(const Input& input) override {
        if (isPartOfABurst(input)) {
            return;
        }
        const bool needsTurn =
            input.is('h') || input.is('t') || input.is('x') || BoardPane::isDrop(input);
        // Keys act in the order typed, so once one waits for the human's turn, all do.
        if (!typedAhead_.empty() || (needsTurn && isComputersTurn() && players().onlyComputer())) {
            typedAhead_.push_back(input);
        } else {
            act(input);
        }
    }

    bool advance() override {
        board_.advance();
        if (friend_ && screens_.remote()->hasNews()) {
            show(screens_.remote()->catchUp());
            return true;
        }
        if (isComputersTurn()) {
            if (reply_ && (!board_.isFalling() || !typedAhead_.empty())) {
                send(*std::exchange(reply_, std::nullopt));
                return true;
            }
        } else if (!typedAhead_.empty()) {
            const Input input = typedAhead_.front();
            typedAhead_.pop_front();
            act(input);
            return true;
        }
        return board_.isMoving();
    }

    bool afterShowing() override { return !board_.isFalling() && saveIfDue(); }

private:
    /// What an event has to say. With nothing the old message stays; an empty one clears it.
    using Message = std::optional<std::string>;

    const Game& game() const { return referee_.game(); }
    const Players& players() const { return referee_.players(); }
    bool isComputersTurn() const { return referee_.state().live.isComputersTurn(); }

    /// With a friend there is no help before the end, and no changing the game alone.
    bool isOff(const Input& input) const {
        const std::string_view off = referee_.allowsHelp() ? "rnv" : "rnvhtxbel";
        return friend_ && std::ranges::any_of(off, [&](char key) { return input.is(key); });
    }

    /// A child's drop counts only in their turn, and after a pause in the drumming. With warnings
    /// on, letters need the pause too.
    bool isPartOfABurst(const Input& input) {
        constexpr std::chrono::milliseconds pause(250);
        const bool isDrop = BoardPane::isDrop(input);
        const bool isGuarded =
            isDrop ? referee_.isForAChild()
                   : referee_.state().settings.warns && input.key == Input::Key::Text;
        if (!isGuarded || !hasKeysToExplain()) {
            return false;
        }
        const auto now = std::chrono::steady_clock::now();
        return now - std::exchange(lastKey_, now) < pause || (isDrop && isComputersTurn());
    }

    void act(const Input& input) {
        if (caption_.scroll(input)) {
            return;
        }
        if (const auto events = friend_ ? friend_->handle(input) : std::nullopt) {
            show(*events);
        } else if (isOff(input)) {
            diagram_.reset();
            message_ = "That is off while you play a friend.";
        } else if (const std::optional<play::Command> command = commandFor(input)) {
            send(*command);
        } else if (input.key == Input::Key::Escape && diagram_) {
            diagram_.reset();
            message_.clear();
        } else if (input.isBack()) {
            screens_.apply(play::Leave{});
            screens_.close();
        } else if (input.is('t') || input.is('x')) {
            send(play::NoteHelp{});
            input.is('t') ? toggle(illustrateThreats(game(), players())) : explain();
        } else if (input.is('b')) {
            send(play::NoteHelp{});
            saveIfDue();
            screens_.open(analysisScreen(screens_, game(), game().moveCount(), players()));
        } else if (input.key == Input::Key::Paste) {
            diagram_.reset();
            message_ = "To paste a position, open the analysis board with b.";
        } else if (input.is('w')) {
            screens_.open(textScreen(screens_, "Send this to set up the game anywhere",
                                     wrapped(commandToShare(game(), players()), textScreenWidth)));
        } else if (input.is('a')) {
            screens_.setAnimates(!screens_.animates());
            message_ = screens_.animates() ? "Animation is on." : "Animation is off.";
        } else if (input.is('l')) {
            saveIfDue();
            screens_.open(savedGamesScreen(screens_));
        } else if (input.is('e') && !game().moves().empty()) {
            saveIfDue();
            screens_.open(reviewScreen(screens_, game(), players()));
        }
    }

    void explain() {
        if (game().winner()) {
            toggle(illustrateEnding(game(), players()));
        } else if (!referee_.isOver()) {
            screens_.open(explanationScreen(screens_, game(), players()));
        }
    }

    /// Shows it until the position changes, or takes it away if it is shown already.
    void toggle(const Illustration& illustration) {
        const bool shown = message_ == illustration.text;
        board_.land();
        message_ = shown ? "" : illustration.text;
        diagram_ = shown ? std::nullopt : std::optional(illustration.diagram);
    }

    std::optional<play::Command> commandFor(const Input& input) {
        if (const std::optional<int> column = board_.columnFor(input, game().size())) {
            return play::Drop{*column};
        }
        const std::array<std::pair<char, play::Command>, 7> commands{
            {{'u', play::Undo{}},
             {'r', play::Redo{}},
             {'h', play::AskHint{}},
             {'v', play::ShowVerdicts{!referee_.state().showsVerdicts}},
             {'s', play::Save{}},
             {'n', play::Restart{}},
             {'p', play::Rematch{}}}};
        for (const auto& [key, command] : commands) {
            if (input.is(key)) {
                return command;
            }
        }
        return std::nullopt;
    }

    void send(const play::Command& command) {
        show(screens_.apply(command));
        think();
    }

    bool saveIfDue() {
        const bool due = referee_.saveIsDue();
        if (due) {
            send(play::Save{});
        }
        return due;
    }

    /// Starts on the referee's question, unless that is under way.
    void think() {
        const std::optional<play::Question> question = referee_.question();
        const auto ticket = question ? std::optional(question->ticket) : std::nullopt;
        if (std::exchange(asked_, ticket) == ticket) {
            return;
        }
        reply_.reset();
        screens_.worker().cancel();
        if (question) {
            screens_.worker().start([this, question](const std::stop_token& stop) {
                return [this, kind = question->kind,
                        answer = screens_.thinker().answer(*question, stop)] {
                    if (kind == play::Question::Kind::Move) {
                        reply_ = answer;
                    } else {
                        send(answer);
                    }
                };
            });
        }
    }

    void show(const std::vector<play::Event>& events) {
        Message message;
        const std::optional<Diagram> old = std::exchange(diagram_, std::nullopt);
        for (const play::Event& event : events) {
            const Message next =
                std::visit([this](const auto& which) { return this->show(which); }, event);
            if (next && !(next->empty() && message)) {
                message = next;
            }
        }
        if (message) {
            message_ = *message;
        } else {
            diagram_ = old;
        }
    }

    Message show(const play::GameStarted& /*event*/) {
        board_.land();
        provenLostAt_.reset();
        levelChange_.clear();
        return "";
    }

    Message show(const play::DiscDropped& event) {
        board_.drop(game(), screens_.animates());
        return event.byOther ? lastMoveInWords(game(), players()) : "";
    }

    Message show(const play::MovesRetraced& /*event*/) {
        board_.land();
        provenLostAt_.reset();
        return "";
    }

    Message show(const play::ProvenLost& /*event*/) {
        provenLostAt_ = game().moveCount();
        return std::nullopt;
    }

    Message show(const play::Warned& event) {
        board_.land();
        diagram_ = Diagram{game()};
        diagram_->addThreats(opponent(game().turn()), std::array{event.threat});
        return warningInWords(event, game(), players());
    }

    Message show(const play::LevelFitted& event) {
        levelChange_ = levelChangeInWords(event);
        return std::nullopt;
    }

    static Message show(const play::NotRemembered& event) {
        return fmt::format("The level can't be fitted: {}.", event.reason);
    }

    Message show(const play::HintGiven& event) {
        if (event.step.kind != HintStep::Kind::Nudge) {
            board_.choose(event.step.hint.column);
        }
        const Illustration hint = illustrateHint(event.step, game(), players());
        if (event.step.kind == HintStep::Kind::Reason) {
            board_.land();
            diagram_ = hint.diagram;
        }
        return hint.text;
    }

    Message show(const play::Refused& event) const {
        // Keys typed ahead of a game's end must not wipe out what was said about it.
        const bool isOfFriend = event.reason > play::Refused::Reason::NoHelp;
        return referee_.isOver() && !isOfFriend ? Message() : refusalInWords(event);
    }

    static Message show(const play::Saved& event) { return savedWhere(event); }
    static Message show(const play::GameKept& /*event*/) {
        return "The last game is kept, to resume.";
    }

    static Message show(const play::SaveFailed& event) {
        return fmt::format("Not saved: {}. The game is not lost.", event.reason);
    }

    static Message show(const play::JournalFailed& event) {
        return fmt::format("This game can't be resumed: {}.", event.reason);
    }

    static Message show(const play::GameDiscarded& event) {
        return fmt::format("The last game could not be kept. Its moves were {}.",
                           event.record.game.moveString());
    }

    Message show(const play::GameEnded& event) {
        if (const std::optional<Side> winner = game().winner();
            winner && !players()[*winner].level && players()[*winner].seat == Seat::Here) {
            board_.celebrate();
        }
        return event.forfeit ? forfeitInWords(players()[game().turn()].name, *event.forfeit)
                             : Message();
    }

    Message show(const play::FriendNews& event) {
        friend_->note(event);
        return std::nullopt;
    }

    /// The list of players shows it.
    static Message show(const play::ComputerSeated& /*event*/) { return std::nullopt; }

    std::string status() const {
        if (friend_ && !friend_->status().empty()) {
            return friend_->status();
        }
        if (referee_.isOver()) {
            return board_.isFalling()
                       ? "..."
                       : announcement(referee_.result(), players()) + ' ' + levelChange_;
        }
        const std::string& name = players()[game().turn()].nameOrSymbol();
        if (isComputersTurn()) {
            return name + " is thinking...";
        }
        return name + " to move" +
               (provenLostAt_ && game().moveCount() <= *provenLostAt_ + 1
                    ? ". From here the computer is proven to win."
                    : "");
    }

    int drawPlayers(Canvas& canvas, Area panel) const {
        const Score score = referee_.score();
        canvas.write(panel.x + panel.width - 4, panel.y, "Wins", mutedInk);
        int y = panel.y + 1;
        for (const Side side : {Side::First, Side::Second}) {
            const bool toMove = !referee_.isOver() && game().turn() == side;
            canvas.write(panel.x - 2, y, toMove ? canvas.choose("▸", ">") : "", boldInk);
            drawPlayer(canvas, {panel.x, y, panel.width - 4, 1}, players(), side,
                       toMove ? boldInk : Ink());
            canvas.write(panel.x + panel.width - 3, y++, fmt::format("{:3}", score.winsOf(side)));
        }
        if (score.ties > 0) {
            canvas.write(panel.x + panel.width - 8, y++, fmt::format("ties{:4}", score.ties),
                         mutedInk);
        }
        return y;
    }

    ScreenStack& screens_;
    play::Referee& referee_;
    BoardPane board_;
    Caption caption_;
    std::optional<FriendPane> friend_;
    std::string message_;
    std::string levelChange_;
    /// What the message speaks of, if it has marks.
    std::optional<Diagram> diagram_;
    std::deque<Input> typedAhead_;
    std::chrono::steady_clock::time_point lastKey_;
    /// The computer's move, held until the disc before it has landed.
    std::optional<play::Answer> reply_;
    /// The ticket of the question that the worker was given.
    std::optional<int> asked_;
    std::optional<int> provenLostAt_;
};

}  // namespace

void openGame(ScreenStack& screens, const play::Command& opening) {
    // A job may be reading what the referee is about to change.
    screens.worker().cancel();
    showGame(screens, screens.apply(opening));
}

void showGame(ScreenStack& screens, const std::vector<play::Event>& opening) {
    screens.closeToHome();
    screens.open(std::make_unique<GameScreen>(screens, opening));
}

}  // namespace connect4::app
