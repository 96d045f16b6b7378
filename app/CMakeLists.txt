add_library(connect4_front_ends STATIC
    io/console.cpp
    io/line_reader.cpp
    io/output.cpp
    io/progress.cpp
    io/signals.cpp
    io/terminal.cpp
    line/board_view.cpp
    line/commands.cpp
    line/computer.cpp
    line/dialogue.cpp
    line/driver.cpp
    line/loading.cpp
    line/puzzling.cpp
    line/reviewing.cpp
    line/saving.cpp
    screen/block_art.cpp
    screen/board_picture.cpp
    screen/browser_screen.cpp
    screen/canvas.cpp
    screen/display.cpp
    screen/game_screen.cpp
    screen/input.cpp
    screen/menu_screen.cpp
    screen/playfield.cpp
    screen/puzzle_screen.cpp
    screen/review_screen.cpp
    screen/stage.cpp
    screen/text_screen.cpp
    screen/worker.cpp
    wording/archive_words.cpp
    wording/coach_words.cpp
    wording/game_words.cpp
    wording/invocation.cpp
    wording/table.cpp
    wording/verdict_words.cpp
)
target_include_directories(connect4_front_ends PUBLIC .)
target_link_libraries(connect4_front_ends PUBLIC connect4_core PRIVATE PkgConfig::ncursesw)

add_executable(connect4
    cli/analyze.cpp
    cli/archive_options.cpp
    cli/command_line.cpp
    cli/delete.cpp
    cli/games.cpp
    cli/json.cpp
    cli/load.cpp
    cli/main.cpp
    cli/match_options.cpp
    cli/move.cpp
    cli/play.cpp
    cli/position_list.cpp
    cli/puzzle.cpp
    cli/resume.cpp
    cli/review.cpp
    cli/shared_options.cpp
    cli/solve.cpp
    cli/solver_options.cpp
    cli/stats.cpp
    cli/tui.cpp
)
set_target_properties(connect4 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(connect4 PRIVATE connect4_front_ends CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(cli/command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS CONNECT4_VERSION="${PROJECT_VERSION}")
