find_package(GTest REQUIRED)
include(GoogleTest)

add_executable(connect4_tests
    app/archive_commands_test.cpp
    app/board_view_test.cpp
    app/coaching_test.cpp
    app/full_screen_test.cpp
    app/options_test.cpp
    app/piped_game_test.cpp
    app/saving_test.cpp
    app/solve_test.cpp
    app/terminal_game_test.cpp
    archive/lookup_test.cpp
    archive/reading_test.cpp
    archive/writing_test.cpp
    coach/coach_test.cpp
    coach/opponent_test.cpp
    match/keeper_test.cpp
    match/match_test.cpp
    players/players_test.cpp
    rules/board_test.cpp
    rules/game_test.cpp
    screen/screens_test.cpp
    solver/book_test.cpp
    solver/rules_test.cpp
    solver/solver_test.cpp
    support/files.cpp
    support/minimax.cpp
    support/naive_board.cpp
    support/program.cpp
    text/date_test.cpp
    text/unicode_test.cpp
)
target_include_directories(connect4_tests PRIVATE .)
target_compile_definitions(connect4_tests PRIVATE
    CONNECT4_PROGRAM="$<TARGET_FILE:connect4>"
    CONNECT4_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(connect4_tests PRIVATE connect4_front_ends GTest::gmock GTest::gtest_main)
add_dependencies(connect4_tests connect4)
gtest_discover_tests(connect4_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

# Only the sanitizer builds: the plain one must show a missing include, and suit clang-tidy.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    foreach(target connect4_core connect4_front_ends connect4 connect4_tests)
        target_precompile_headers(${target} PRIVATE
            <algorithm> <chrono> <filesystem> <functional> <thread> <fmt/format.h>)
    endforeach()
    target_precompile_headers(connect4_tests PRIVATE <gmock/gmock.h>)
endif()

add_test(NAME Install.ProgramAndLibraryWorkOutsideTheCheckout
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/install_test.sh
        ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} -G ${CMAKE_GENERATOR}
        -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS})

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    add_test(NAME Solver.VectorFilesShareNoCode
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/solver/shared_code_test.sh $<TARGET_FILE:connect4_library>)
endif()

# Only clang has libFuzzer. Other builds still compile the targets, so that they don't rot.
foreach(target date file moves)
    if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
        add_executable(fuzz_${target} fuzz/${target}.cpp fuzz/entry.cpp)
        target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${target} OBJECT fuzz/${target}.cpp fuzz/entry.cpp)
    endif()
    target_include_directories(fuzz_${target} PRIVATE .)
    target_link_libraries(fuzz_${target} PRIVATE connect4_core)
endforeach()
