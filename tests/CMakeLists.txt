find_package(GTest REQUIRED)
include(GoogleTest)

add_executable(connect4_tests)
connect4_sources(connect4_tests threaded net)
connect4_sources(connect4_tests threaded screen)
connect4_sources(connect4_tests threaded solver)
connect4_sources(connect4_tests threaded support)
# The rest start no thread that ThreadSanitizer could see.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    connect4_sources(connect4_tests app app)
    connect4_sources(connect4_tests api api)
    connect4_sources(connect4_tests games archive)
    connect4_sources(connect4_tests boards engine)
    connect4_sources(connect4_tests boards match)
    connect4_sources(connect4_tests boards opponent)
    connect4_sources(connect4_tests games play)
    connect4_sources(connect4_tests boards proof)
    connect4_sources(connect4_tests coach review)
    connect4_sources(connect4_tests games players)
    connect4_sources(connect4_tests boards reading)
    connect4_sources(connect4_tests rooms room)
    connect4_sources(connect4_tests boards rules)
    connect4_sources(connect4_tests boards text)
    connect4_sources(connect4_tests coach training)
    add_dependencies(connect4_tests connect4)
endif()
connect4_optimise_lightly(connect4_tests)
target_include_directories(connect4_tests PRIVATE .)
target_compile_definitions(connect4_tests PRIVATE
    CONNECT4_PROGRAM="$<TARGET_FILE:connect4>"
    CONNECT4_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(connect4_tests PRIVATE connect4_front_ends nlohmann_json::nlohmann_json
    GTest::gmock GTest::gtest_main)
gtest_discover_tests(connect4_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    NO_PRETTY_VALUES)

add_test(NAME Install.TheLibraryBuildsAloneAndTheClassicGameFromTwoFiles
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/subproject_test.sh
        ${PROJECT_SOURCE_DIR} ${CMAKE_CXX_COMPILER} -G ${CMAKE_GENERATOR}
        -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER})
add_test(NAME Install.ProgramAndLibraryWorkOutsideTheCheckout
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/install_test.sh
        ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} -G ${CMAKE_GENERATOR}
        -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS})

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    add_test(NAME Solver.VectorFilesShareNoCode
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/solver/shared_code_test.sh $<TARGET_FILE:connect4_library>)
endif()

# Only clang has libFuzzer. Other builds still compile the targets, so that they don't rot.
foreach(target date file page position room)
    if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
        add_executable(fuzz_${target} fuzz/${target}.cpp fuzz/entry.cpp)
        target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${target} OBJECT fuzz/${target}.cpp fuzz/entry.cpp)
    endif()
    target_include_directories(fuzz_${target} PRIVATE .)
    target_link_libraries(fuzz_${target} PRIVATE connect4_core)
endforeach()
foreach(target page room)
    target_link_libraries(fuzz_${target} PRIVATE connect4_front_ends nlohmann_json::nlohmann_json)
endforeach()
