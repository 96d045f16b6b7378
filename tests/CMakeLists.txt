find_package(GTest REQUIRED)
include(GoogleTest)

add_executable(connect4_tests
    app/board_view_test.cpp
    app/options_test.cpp
    app/piped_game_test.cpp
    app/terminal_game_test.cpp
    match/match_test.cpp
    players/players_test.cpp
    rules/board_test.cpp
    rules/game_test.cpp
    support/files.cpp
    support/naive_board.cpp
    support/program.cpp
    text/unicode_test.cpp
)
target_include_directories(connect4_tests PRIVATE .)
target_compile_definitions(connect4_tests PRIVATE
    CONNECT4_PROGRAM="$<TARGET_FILE:connect4>"
    CONNECT4_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(connect4_tests PRIVATE connect4_front_ends GTest::gmock GTest::gtest_main)
add_dependencies(connect4_tests connect4)
gtest_discover_tests(connect4_tests DISCOVERY_TIMEOUT 60)

add_test(NAME Install.ProgramAndLibraryWorkOutsideTheCheckout
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/install_test.sh
        ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} -G ${CMAKE_GENERATOR}
        -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS})
