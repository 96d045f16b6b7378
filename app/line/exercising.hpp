#pragma once

#include "io/console.hpp"
#include "training/series.hpp"

namespace connect4::app {

/// Series::current, open to Ctrl-C.
std::optional<Exercise> currentExercise(Series& series, Engine& engine);

/// Goes through the series. Returns whether the player stayed until it ran out.
bool playSeries(Console& console, Engine& engine, Series& series);

}  // namespace connect4::app
