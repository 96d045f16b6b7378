#!/usr/bin/env bash
# Builds the classic game the two ways that need no install: one compiler call, and a subproject.
# Usage: subproject_test.sh SOURCE_FOLDER COMPILER [CMAKE OPTIONS]
set -euo pipefail
source_folder=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
plays_a_game() {
    "$1" <"$source_folder/tests/data/classic-input.txt" | tail -n 1 | grep -x 'The winner is B!'
}

cd "$source_folder"
"$2" -std=c++20 -Iinclude examples/classic_game.cpp src/rules/board.cpp -o "$scratch/alone"
plays_a_game "$scratch/alone"

cd "$scratch"
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.22)
project(parent LANGUAGES CXX)
add_subdirectory("$source_folder" library)
get_directory_property(targets DIRECTORY "$source_folder" BUILDSYSTEM_TARGETS)
get_directory_property(folders DIRECTORY "$source_folder" SUBDIRECTORIES)
if(folders OR NOT targets STREQUAL connect4_library OR CMAKE_BUILD_TYPE)
    message(FATAL_ERROR "more than the library: \${targets} \${folders} \${CMAKE_BUILD_TYPE}")
endif()
add_executable(connect4 "$source_folder/examples/classic_game.cpp")
target_link_libraries(connect4 PRIVATE connect4::connect4)
install(TARGETS connect4)
END
cmake -S . -B build -DCMAKE_DISABLE_FIND_PACKAGE_{fmt,nlohmann_json,PkgConfig}=ON \
    --no-warn-unused-cli "${@:3}"
cmake --build build
cmake --install build --prefix prefix
plays_a_game prefix/bin/connect4
[[ $(find prefix -type f) == prefix/bin/connect4 && ! -e build/CPackConfig.cmake ]]
