// Random positions, as pandas and spreadsheets save them.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <array>
#include <random>
#include <sstream>

#include "reading/position_file.hpp"
#include "support/files.hpp"
#include "support/minimax.hpp"

namespace connect4::test {
namespace {

using Fields = std::vector<std::string>;

/// One of the ways to save a data set, picked by the dice.
class Export {
public:
    explicit Export(std::mt19937& random)
        : form_(static_cast<Form>(random() % 6)),
          order_(static_cast<CellOrder>(random() % 4)),
          symbols_(std::array{"012", "021", ".xo", ".ox"}.at(random() % 4)),
          delimiter_(",;\t"[random() % 3]),
          header_(static_cast<Header>(random() % 3)),
          hasIndex_(random() % 2 == 0),
          hasLabel_(random() % 2 == 0),
          quotesAll_(random() % 3 == 0) {}

    std::vector<std::string> recordsOf(const std::vector<Game>& games) const {
        std::vector<std::string> records;
        if (header_ != Header::None) {
            Fields names(fieldsOf(games.front()).size());
            for (int number = 0; std::string & name : names) {
                name = fmt::format("{}{}", header_ == Header::Named ? "cell" : "", number++);
            }
            names.front() =
                names.size() == 1 && header_ == Header::Named ? "position" : names.front();
            records.push_back(record(
                "", names, header_ == Header::Named ? "score" : std::to_string(names.size())));
        }
        for (int index = 0; const Game& game : games) {
            records.push_back(
                record(std::to_string(index), fieldsOf(game), std::to_string(index % 3)));
            ++index;
        }
        return records;
    }

    /// Everything that a user can say about it: the options, and the column.
    std::pair<ReadingOptions, std::string> said() const {
        return {{.starter = std::string(1, form_ == Form::Rows ? 'B' : symbols_[1]),
                 .layout = order_,
                 .fromOne = true},
                hasOneColumn() ? "" : std::to_string(hasIndex_ ? 2 : 1)};
    }

    /// A lone "0" is a move as well as pandas' name for a column.
    bool hasHeaderLikeData() const { return header_ == Header::Numbered && hasOneColumn(); }

private:
    enum class Form { Moves, MoveList, Cells, FlatList, Json, Rows };
    enum class Header { None, Numbered, Named };

    bool hasOneColumn() const { return !hasIndex_ && !hasLabel_ && form_ != Form::Cells; }

    Fields fieldsOf(const Game& game) const {
        Fields cells;
        for (int place = 0; place < 42; ++place) {
            const bool byColumns = order_ >= CellOrder::Columns;
            const int row = byColumns ? place % 6 : place / 7;
            const bool isDownwards =
                order_ == CellOrder::TopDown || order_ == CellOrder::ColumnsTopDown;
            const char disc = game.board().at(
                {1 + (byColumns ? place / 6 : place % 7), isDownwards ? 6 - row : row + 1});
            cells.emplace_back(1, symbols_[std::string_view(".BY").find(disc)]);
        }
        switch (form_) {
        case Form::Moves:
            return {game.moveString()};
        case Form::MoveList:
            return {fmt::format("{}", game.moves())};
        case Form::FlatList:
            return {fmt::format("[{}]", fmt::join(cells, ", "))};
        case Form::Json:
            return {fmt::format(R"({{"step": 1, "board": [{}]}})", fmt::join(cells, ", "))};
        case Form::Rows:
            return {game.board().toString()};
        case Form::Cells:
            break;
        }
        return cells;
    }

    std::string record(const std::string& index, Fields fields, const std::string& label) const {
        fields.insert(fields.begin(), hasIndex_ ? 1 : 0, index);
        fields.insert(fields.end(), hasLabel_ ? 1 : 0, label);
        for (std::string& field : fields) {
            if (quotesAll_ ||
                field.find_first_of(std::string{delimiter_, '"', '\n'}) != std::string::npos) {
                field = '"' + replaceAll(field, "\"", "\"\"") + '"';
            }
        }
        return fmt::to_string(fmt::join(fields, std::string(1, delimiter_)));
    }

    Form form_;
    CellOrder order_;
    std::string_view symbols_;
    char delimiter_;
    Header header_;
    bool hasIndex_;
    bool hasLabel_;
    bool quotesAll_;
};

/// A board for each row, or nothing for one that is refused. A refused file has no rows.
std::vector<std::optional<Board>> boardsIn(const std::string& file, const ReadingOptions& options,
                                           const std::string& column) {
    std::istringstream lines(file);
    const auto nextLine = [&] {
        std::string line;
        return std::getline(lines, line) ? std::optional(line) : std::nullopt;
    };
    reading::PositionFile positions(nextLine, reading::PositionFile::Kind::DataSet, options,
                                    column);
    std::vector<std::optional<Board>> boards;
    while (positions.hasNext()) {
        try {
            if (const std::optional<Reading> reading = positions.next()) {
                boards.emplace_back(reading->game.board());
            }
        } catch (const std::invalid_argument&) {
            boards.emplace_back();
        } catch (const std::runtime_error& error) {
            EXPECT_THAT(error.what(), testing::HasSubstr("--column"));
            return {};
        }
    }
    return boards;
}

TEST(Table, EachRowIsReadRightOrRefusedAndRightWhenAllIsSaid) {
    std::mt19937 random(20);
    for (int trial = 0; trial < 2000 && !HasFailure(); ++trial) {
        const Export saved(random);
        std::vector<Game> games(1 + random() % 4);
        std::vector<std::optional<Board>> wanted;
        for (Game& game : games) {
            game = randomPosition({}, 5 + static_cast<int>(random() % 34), random);
            wanted.emplace_back(game.board());
        }
        const std::string file = fmt::to_string(fmt::join(saved.recordsOf(games), "\n"));
        SCOPED_TRACE(file);
        const auto [options, column] = saved.said();
        EXPECT_EQ(boardsIn(file, options, column), wanted);

        wanted.insert(wanted.begin(), saved.hasHeaderLikeData() ? 1 : 0, std::nullopt);
        const std::vector<std::optional<Board>> unaided = boardsIn(file, {}, "");
        const bool hasAnswer = std::ranges::any_of(unaided, &std::optional<Board>::has_value);
        for (std::size_t row = 0; hasAnswer && row < unaided.size(); ++row) {
            ASSERT_EQ(unaided.size(), wanted.size());
            EXPECT_TRUE(!unaided[row] || unaided[row] == wanted[row]) << row;
        }
    }
}

TEST(Table, TheRuleUnderAMarkdownHeaderIsNoRow) {
    const std::optional<Board> board = Game::fromMoves("4453").board();
    for (const char* file : {"| id | moves |\n|---|---|\n| 1 | 4453 |\n",
                             "id | moves\n:--- | ---:\n1 | 4453\n", "| moves |\n|---|\n| 4453 |"}) {
        EXPECT_THAT(boardsIn(file, {}, ""), testing::ElementsAre(board)) << file;
    }
    // Further down, dashes stand for missing values, and that row must get its error.
    EXPECT_THAT(boardsIn("| id | moves |\n|---|---|\n| 1 | 4453 |\n| -- | -- |\n", {}, ""),
                testing::ElementsAre(board, std::nullopt));
}

}  // namespace
}  // namespace connect4::test
