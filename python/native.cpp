// The library as Python sees it. The package in connect4/ makes this pleasant, and documents it.

#include <connect4/computer.hpp>
#include <connect4/position.hpp>
#include <connect4/solver.hpp>

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <chrono>
#include <future>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

#include "reading/position.hpp"

namespace connect4::python {
namespace {

namespace py = pybind11;

constexpr std::int16_t fullColumn = -1000;

/// When Python exits, it ends a daemon thread that asks for the GIL by unwinding its stack, which
/// would free Python's objects without the GIL. Such a thread waits here for the process to end.
void takeBackGil(PyThreadState* state) {
    try {
        PyEval_RestoreThread(state);
    } catch (...) {
        while (true) {
            std::this_thread::sleep_for(std::chrono::hours(1));
        }
    }
}

/// Runs `work` while other Python threads go on, and stops it for Ctrl-C.
template <class Work>
auto interruptibly(Work work) {
    // NOLINTNEXTLINE(misc-const-correctness): in the standard, request_stop is not const.
    std::stop_source stop;
    auto result = std::async(std::launch::async, work, stop.get_token());
    for (bool isReady = false; !isReady;) {
        PyThreadState* const state = PyEval_SaveThread();
        isReady = result.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
        takeBackGil(state);
        if (!isReady && PyErr_CheckSignals() != 0) {
            stop.request_stop();
            throw py::error_already_set();
        }
    }
    return result.get();
}

/// Calls `report` with each game's index and score.
void solveEach(std::span<const Game> games, const std::stop_token& stop,
               const std::function<void(std::size_t, int)>& report) {
    // One solver is kept, for what it remembers. A second caller makes its own, and so never waits.
    static std::mutex mutex;
    static std::optional<Solver> kept;
    const auto swapWithKept = [](std::optional<Solver> solver) {
        const std::scoped_lock lock(mutex);
        return std::exchange(kept, std::move(solver));
    };
    std::optional<Solver> solver = swapWithKept(std::nullopt);
    if (!solver || solver->size() != games.front().size()) {
        solver.emplace(games.front().size());
    }
    solver->solveEach(games, {.stop = stop},
                      [&](std::size_t index, ScoreRange range) { report(index, range.lowest); });
    swapWithKept(std::move(solver));
}

int solve(const Game& game) {
    return interruptibly([&](const std::stop_token& stop) {
        int score = 0;
        solveEach({&game, 1}, stop, [&](std::size_t, int found) { score = found; });
        return score;
    });
}

/// The games are all of one size, and there is at least one.
py::array_t<std::int16_t> solveColumns(const std::vector<Game>& games) {
    const int columns = games.front().size().columns();
    py::array_t<std::int16_t> scores({std::ssize(games), py::ssize_t{columns}});
    std::int16_t* next = scores.mutable_data();
    interruptibly([&](const std::stop_token& stop) {
        std::vector<Game> children;
        std::vector<std::int16_t*> places;
        for (const Game& game : games) {
            for (int column = 1; column <= columns; ++column, ++next) {
                *next = fullColumn;
                if (game.canPlay(column)) {
                    children.push_back(game.after(column));
                    places.push_back(next);
                }
            }
        }
        if (!children.empty()) {
            solveEach(children, stop, [&](std::size_t index, int score) {
                *places[index] = static_cast<std::int16_t>(-score);
            });
        }
    });
    return scores;
}

int chooseMove(const Game& game, int level, std::uint64_t seed) {
    return interruptibly(
        [&](const std::stop_token& stop) { return Computer(seed).chooseMove(game, level, stop); });
}

py::tuple toTuple(Cell cell) {
    return py::make_tuple(cell.column, cell.row);
}

py::object explain(const Game& game) {
    const std::optional<WinningPlan> plan =
        interruptibly([&](const std::stop_token& stop) { return Computer().explain(game, stop); });
    if (!plan) {
        return py::none();
    }
    py::list pairs;
    for (const auto& [first, second] : plan->pairs) {
        pairs.append(py::make_tuple(toTuple(first), toTuple(second)));
    }
    py::list four;
    for (const Cell cell : plan->four) {
        four.append(toTuple(cell));
    }
    return py::make_tuple(plan->winner == Side::First, plan->lead, plan->line, pairs, four);
}

py::list threats(const Game& game, bool ofFirst) {
    py::list all;
    for (const Threat& threat : threatsOf(game.board(), ofFirst ? Side::First : Side::Second)) {
        all.append(
            py::make_tuple(toTuple(threat.cell), threat.playable, threat.stacked, threat.useless));
    }
    return all;
}

reading::Reader makeReader(const std::optional<std::string>& size, std::optional<bool> fromZero,
                           const std::string& starter, const std::optional<std::string>& layout) {
    return reading::Reader(
        {size ? std::optional(Size::parse(*size)) : std::nullopt, fromZero == true, starter,
         layout ? std::optional(parseCellOrder(*layout)) : std::nullopt, fromZero == false});
}

Game read(reading::Reader& reader, std::string_view text, std::string_view toMove, bool isTopDown) {
    return reader.read(text, toMove, isTopDown ? std::optional(CellOrder::TopDown) : std::nullopt)
        .game;
}

bool isBoard(std::string_view text) {
    try {
        return readPosition(text).isBoard;
    } catch (const AmbiguousPosition& ambiguity) {
        return ambiguity.choices.front().reading.isBoard;
    } catch (const std::invalid_argument&) {
        return false;
    }
}

}  // namespace
}  // namespace connect4::python

// NOLINTNEXTLINE(misc-use-anonymous-namespace,misc-const-correctness): it is pybind11's macro.
PYBIND11_MODULE(_native, module) {
    using namespace connect4;
    pybind11::class_<Game>(module, "Game")
        .def_property_readonly("moves", &Game::moveString)
        .def_property_readonly("size", [](const Game& game) { return game.size().toString(); })
        .def_property_readonly("columns", [](const Game& game) { return game.size().columns(); })
        .def_property_readonly("is_won", [](const Game& game) { return game.winner().has_value(); })
        .def_property_readonly("is_over", &Game::isOver)
        .def_property_readonly("board", [](const Game& game) { return game.board().toString(); })
        .def("can_play", &Game::canPlay)
        .def("after", &Game::after);
    pybind11::class_<reading::Reader>(module, "Reader")
        .def(pybind11::init(&python::makeReader))
        .def("trust_what_was_read", [](reading::Reader& reader) { reader.trustWhatWasRead(true); })
        .def("read", &python::read);
    module.attr("version") = CONNECT4_VERSION;
    module.attr("sample_size") = reading::Reader::sampleSize;
    module.attr("lost_zeros") = reading::lostZeros;
    module.def("is_board", &python::isBoard);
    module.def("solve", &python::solve);
    module.def("solve_columns", &python::solveColumns);
    module.def("choose_move", &python::chooseMove);
    module.def("explain", &python::explain);
    module.def("threats", &python::threats);
}
