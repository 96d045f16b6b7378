#!/usr/bin/env bash
# Installs a build, then uses the program and the library from outside the checkout.
# Usage: install_test.sh SOURCE_FOLDER BUILD_FOLDER [CMAKE OPTIONS]
set -euo pipefail
source_folder=$1
data=$1/tests/data
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

cmake --install "$2" --prefix "$scratch/prefix"
prefix/bin/connect4 <"$data/classic-input.txt" | cmp - "$data/classic-output.txt"

cp -r "$source_folder/examples" examples
cmake -S examples -B build -DCMAKE_PREFIX_PATH="$scratch/prefix" "${@:3}"
cmake --build build
for version in 0.2 0.3 0.4; do
    sed -i -E "s/find_package\(connect4 [0-9.]+/find_package(connect4 $version/" examples/CMakeLists.txt
    cmake build
done

# The example leaves the echo of each answer to the terminal.
build/classic_game <"$data/classic-input.txt" |
    cmp - <(sed -z 's/(1-7) [0-9]\n/(1-7) /g' "$data/classic-output.txt")

build/best_move 4455 | grep -x "column 3: 18 (best)"
build/best_move "$(cat "$data/positions/labelled.txt")" | grep "^B wins in 1"

# Linked as CMake linked the library's own programs, which matters under a sanitizer.
read -ra compiler < <(sed -nE 's/^CMAKE_CXX_(COMPILER|FLAGS):[A-Z]*=//p' build/CMakeCache.txt | xargs)
read -ra flags < <(pkg-config --cflags --libs "$(find prefix -name connect4.pc)")
"${compiler[@]}" -std=c++20 examples/best_move.cpp "${flags[@]}" -o best_move
./best_move 4455 | grep -x "column 3: 18 (best)"

# shellcheck source=packaging/connect4.bash
source prefix/share/bash-completion/completions/connect4
completions() {
    COMP_WORDS=(connect4 "$@") COMP_CWORD=$#
    _connect4 prefix/bin/connect4 "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
}
[[ $(completions re) == "resume review" && $(completions load --rep) == --replay ]]
