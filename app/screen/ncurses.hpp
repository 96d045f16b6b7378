#pragma once

// ncurses as we use it. Only display.cpp and keyboard.cpp include this.

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
