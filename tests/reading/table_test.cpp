// Random positions, as pandas and spreadsheets save them.

#include "reading/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <array>
#include <random>

#include "reading/position.hpp"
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

    /// Everything that a user can say about it.
    std::pair<ReadingOptions, reading::TableOptions> said() const {
        return {
            {.starter = std::string(1, form_ == Form::Rows ? 'B' : symbols_[1]), .layout = order_},
            {hasIndex_ ? "2" : "1"}};
    }

    /// A lone "0" is a move as well as pandas' name for a column.
    bool hasHeaderLikeData() const {
        return header_ == Header::Numbered && !hasIndex_ && !hasLabel_ && form_ != Form::Cells;
    }

private:
    enum class Form { Moves, MoveList, Cells, FlatList, Json, Rows };
    enum class Header { None, Numbered, Named };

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

TEST(Table, EachRowIsReadRightOrWithANoteOrRefusedAndRightWhenAllIsSaid) {
    std::mt19937 random(20);
    for (int trial = 0; trial < 400 && !HasFailure(); ++trial) {
        const Export saved(random);
        std::vector<Game> games(1 + random() % 4);
        std::ranges::generate(games, [&] {
            return randomPosition({}, 22 + static_cast<int>(random() % 17), random);
        });
        const std::vector<std::string> records = saved.recordsOf(games);
        SCOPED_TRACE(fmt::to_string(fmt::join(records, "\n")));
        for (const bool isAllSaid : {false, true}) {
            const auto [options, ofTable] = isAllSaid ? saved.said() : decltype(saved.said())();
            const reading::PositionTable table(records, options, ofTable);
            const std::size_t first = records.size() - games.size();
            ASSERT_TRUE(table.preamble() == first || saved.hasHeaderLikeData());
            reading::Reader reader(options);
            for (std::size_t row = 0; row < games.size(); ++row) {
                ASSERT_FALSE(table.passesOver(records[first + row]));
                try {
                    const Reading reading = reader.read(table.positionIn(records[first + row]));
                    const bool hasNote = !isAllSaid && !(reading.doubt + table.doubt()).empty();
                    EXPECT_TRUE(reading.game.board() == games[row].board() || hasNote) << isAllSaid;
                } catch (const std::invalid_argument& error) {
                    EXPECT_FALSE(isAllSaid) << error.what();
                }
            }
        }
    }
}

}  // namespace
}  // namespace connect4::test
