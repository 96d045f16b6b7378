# shellcheck shell=bash
# Bash completion. The commands and options come from --help, so they can't fall behind.

_connect4() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 words
    case $previous in
    --file | --input | --site)
        compopt -o default 2>/dev/null
        return
        ;;
    --color) words="auto always never" ;;
    --layout) words="top-down bottom-up columns columns-top-down" ;;
    --openings) words="balanced none" ;;
    --computer) words="first second both" ;;
    --level) words="1 2 3 4 5 6 7 8 9 10 auto" ;;
    --theme) words="four two-threats stacked-threats no-safe-move defend odd-even following" ;;
    learn) words=$("$program" learn 2>/dev/null | sed -n 's/^ *[0-9][0-9]*  \([-a-z]*\) .*/\1/p') ;;
    --names) return ;;
    --date) words="today yesterday monday tuesday wednesday thursday friday saturday sunday" ;;
    *)
        if ((COMP_CWORD == 1)) && [[ $current != -* ]]; then
            words=$("$program" --help | sed -n '/^Playing:/,/^Options:/s/^  \([a-z]*\) .*/\1/p')
        else
            local command=()
            [[ ${COMP_WORDS[1]} == -* ]] || command=("${COMP_WORDS[1]}")
            words=$("$program" "${command[@]}" --help | sed -n 's/^  \(-[-a-z]*\).*/\1/p')
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -F _connect4 connect4
