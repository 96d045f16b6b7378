# shellcheck shell=bash
# What the benchmark scripts share: a built program, a scratch folder, and one way to measure.
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/setup.sh"

install_packages "${play_packages[@]}" hyperfine time
build play "$root/build" connect4
# shellcheck disable=SC2034  # Used by the scripts that source this one.
program=$(realpath "$root/build/connect4")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# measure LABEL COMMAND [HYPERFINE OPTIONS]: prints the median time and the peak memory.
measure() {
    local milliseconds kilobytes
    hyperfine --style none --warmup 2 --export-csv "$scratch/times.csv" "${@:3}" \
        --command-name measured "$2" 2>"$scratch/log" || { cat "$scratch/log" >&2 && return 1; }
    milliseconds=$(awk -F, 'NR == 2 { print $4 * 1000 }' "$scratch/times.csv")
    sh -c "/usr/bin/time -o '$scratch/memory' -f %M $2" >/dev/null
    kilobytes=$(<"$scratch/memory")
    LC_ALL=C printf '%-44s %8.1f ms %7.1f MB\n' "$1" "$milliseconds" "${kilobytes}e-3"
}
