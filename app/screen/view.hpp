#pragma once

// What a screen shows now, and what can be done on it, as plain data. A layout draws it, and
// keys.hpp gives each action its key.

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "engine/analysis.hpp"
#include "play/scoreboard.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

enum class Act {
    // On any screen.
    /// Whatever comes next: a page, the chosen row, or the sending of a field.
    Next,
    Back,
    /// By `number` moves, or to another value of the chosen row.
    Step,
    /// To the next (1) or the previous (-1) error or line.
    Jump,
    /// Row `number` of the list.
    Choose,
    /// The field now holds `text`.
    Type,
    /// `text` is a position.
    Paste,
    // On a board. The `number` of Drop and Remove is a column.
    Drop,
    Undo,
    Redo,
    Hint,
    Threats,
    Explain,
    /// Takes the marks away.
    Dismiss,
    Verdicts,
    Analyse,
    PlayOn,
    // In a game.
    Save,
    Share,
    Review,
    Load,
    Restart,
    Rematch,
    Animation,
    // With a friend.
    /// Opens a field for a line of chat.
    Chat,
    Resign,
    Claim,
    Invitation,
    Yes,
    No,
    // In a review and in exercises.
    WholeGame,
    NextStep,
    Previous,
    Skip,
    Harder,
    Easier,
    // In setting up a board.
    SetUp,
    SwitchSide,
    Remove,
    Clear,
};

struct Action {
    Act act = Act::Next;
    int number = 0;
    std::string text = {};
};

struct Offer {
    Act act = Act::Next;
    /// A word or two, and a line.
    std::string label;
    std::string help;
    bool isMain = true;
    /// It will be done as soon as the player's turn comes.
    bool waitsForTurn = false;
    /// It has no place in this game. It is not to be shown, and only says why if it is asked for.
    bool isOff = false;
};

struct BoardView {
    Diagram diagram;
    Players players;
    /// Whose disc waits to be dropped. Where none ever does, the players are named instead.
    std::optional<Side> holds = std::nullopt;
    bool namesPlayers = false;
    std::optional<Analysis> verdicts = std::nullopt;
    /// The column that a hint has just named.
    std::optional<int> suggested = std::nullopt;
    /// New discs are to be seen falling, and a winning one celebrated.
    bool discsFall = false;
    bool celebrates = false;
};

struct Row {
    std::string label;
    std::string value = {};
    /// Act::Step changes the value; or it is typed.
    enum class Input { None, Steps, Text } input = Input::None;
    /// In a list of things to be done.
    std::optional<bool> isDone = std::nullopt;
};

struct ListView {
    /// A long list gives only those around the chosen one, from row `first` on.
    std::vector<Row> rows;
    int chosen = 0;
    int first = 0;
    int count = static_cast<int>(rows.size());
};

/// A line that is being typed.
struct TextField {
    std::string label;
    std::string text;
    /// What to type, while it is empty.
    std::string hint = {};
};

/// The lines of an analysis board, of which `step` moves of the current one are on the board.
struct LinesView {
    std::vector<Game> lines;
    int current = 0;
    int step = 0;
};

/// How a reviewed game stood after each move. `step` is the move that comes next, from 0.
struct GraphView {
    struct Point {
        /// The first player's.
        double chance = 0.5;
        bool isMistake = false;
    };

    std::vector<Point> points;
    int step = 0;
};

struct View {
    enum class Kind { Board, Menu, Games, Text };
    /// What to ignore if it comes in a burst, as from a child who drums on the keys.
    enum class Guard { Nothing, Drops, Everything };

    Kind kind = Kind::Board;
    /// Where this is, such as "Lesson 2 (1 of 5)"; and the point, such as whose turn it is.
    std::string context = {};
    std::string title = {};
    /// Whether the title answers a try, and how.
    Step::Tone tone = Step::Tone::Plain;
    /// How much of a review or a lesson is done, from 0 to 1.
    std::optional<double> progress = std::nullopt;
    /// Prose, and lines whose spaces matter.
    std::string text = {};
    std::string table = {};
    /// Something that has just gone wrong in a list.
    std::string problem = {};

    std::optional<BoardView> board = std::nullopt;
    /// Of a game in play, which shows its moves too. With a friend, `you` is this machine's side.
    std::optional<Score> score = std::nullopt;
    std::optional<Side> toMove = std::nullopt;
    std::optional<Side> you = std::nullopt;
    /// Chat and news, the latest last.
    std::vector<std::string> log = {};
    std::optional<LinesView> lines = std::nullopt;
    std::optional<GraphView> graph = std::nullopt;
    std::optional<ListView> list = std::nullopt;
    std::optional<TextField> field = std::nullopt;

    std::vector<Offer> offers = {};
    Guard guard = Guard::Nothing;

    /// Null if it is not among them.
    const Offer* offerOf(Act act) const {
        const auto found = std::ranges::find(offers, act, &Offer::act);
        return found == offers.end() ? nullptr : &*found;
    }
};

}  // namespace connect4::app
