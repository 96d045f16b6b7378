#pragma once

#include "io/console.hpp"
#include "training/series.hpp"

namespace connect4::app {

/// Series::current(), run in the background so that Ctrl-C can interrupt it.
std::optional<Exercise> currentExercise(Series& series, Engine& engine);

/// Goes through the series. Returns true if the player stayed until its end.
bool playSeries(Console& console, Engine& engine, Series& series);

}  // namespace connect4::app
