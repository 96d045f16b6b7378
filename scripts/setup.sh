# shellcheck shell=bash
# Functions that install packages and build, for ./run, ./check and .ci/run.
# They write only to standard error and never read standard input: both belong to the game.

root=$(dirname "$(dirname "${BASH_SOURCE[0]}")")

play_packages=(g++ cmake ninja-build pkg-config libedit-dev libfmt-dev libutf8proc-dev
    nlohmann-json3-dev libncurses-dev libmicrohttpd-dev libqrencode-dev libcsv-dev
    libcurl4-openssl-dev esbuild node-react-dom)
# shellcheck disable=SC2034  # Used by the scripts that source this one.
test_packages=("${play_packages[@]}" libgtest-dev libgmock-dev python3 tmux)

say() {
    printf 'connect4: %s\n' "$*" >&2
}

has() {
    command -v "$1" >/dev/null
}

# Prints those of the given Debian packages that are not installed.
missing_packages() {
    local installed package
    installed=$(dpkg-query --show --showformat='${db:Status-Status}:${Package}:\n' "$@" 2>/dev/null) || true
    for package in "$@"; do
        [[ $'\n'$installed == *$'\n'"installed:$package:"* ]] || printf '%s\n' "$package"
    done
}

# On Debian and Ubuntu, installs those of the given packages that are missing. Elsewhere it only
# remembers them, to name them if the build can't be configured.
install_packages() {
    local missing as_root=()
    needed_packages=("$@")
    has apt-get && has dpkg-query || return 0
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! has sudo; then
            say "some packages are missing. As root, run: apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    say "installing ${missing[*]}"
    {
        # One unreachable source fails the update, though the others may have all that we need.
        "${as_root[@]}" apt-get update -qq || true
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq --yes --no-install-recommends "${missing[@]}"
    } </dev/null >&2
}

# conda_environment FOLDER PACKAGE...: makes it from conda-forge, unless it is there with these.
conda_environment() {
    [[ -f $1/packages.txt && $(<"$1/packages.txt") == "${*:2}" ]] && return 0
    if ! has micromamba; then
        say "this needs micromamba: https://mamba.readthedocs.io"
        return 1
    fi
    rm -rf "$1"
    micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}"
    echo "${*:2}" >"$1/packages.txt"
}

# Whether FOLDER was configured for this checkout, and not for one that was moved or copied here.
is_configured() {
    local source
    [[ -f $1/CMakeCache.txt && (-f $1/build.ninja || -f $1/Makefile) ]] || return 1
    source=$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$1/CMakeCache.txt")
    [[ $source -ef $root ]]
}

# configure PRESET FOLDER
configure() {
    local log
    is_configured "$2" && return 0
    say "preparing the build in $2"
    rm -rf "$2/CMakeCache.txt" "$2/CMakeFiles"
    if ! log=$(cmake -S "$root" --preset "$1" 2>&1 </dev/null); then
        printf '%s\n' "$log" >&2
        say "the build needs these, or your system's packages of the same: ${needed_packages[*]}"
        return 1
    fi
}

# build PRESET FOLDER TARGET: says nothing if TARGET is up to date.
build() {
    mkdir -p "$2"
    (
        # Two builds in one folder would spoil each other's files.
        exec 9<"$2"
        if has flock; then flock 9; fi
        configure "$1" "$2" || exit
        if [[ -f $2/build.ninja && $(ninja -C "$2" -n "$3") == *"no work to do"* ]]; then
            exit 0
        fi
        cmake --build "$2" --target "$3" --parallel "$(getconf _NPROCESSORS_ONLN)"
    ) </dev/null >&2
}

# run_tests FOLDER [CTEST OPTIONS]
run_tests() {
    ctest --test-dir "$1" --output-on-failure --no-tests=error --progress --timeout 240 \
        --parallel "$(getconf _NPROCESSORS_ONLN)" "${@:2}" </dev/null
}
