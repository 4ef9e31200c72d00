# Bash completion for salient. It asks the program, so new systems and options need no change here.
# shellcheck shell=bash

# The first word of each item under a heading of `salient list SYSTEM`.
_salient_section() {
    "$1" list "$2" 2>/dev/null | awk -v heading="  $3" '
        /^  [^ ]/ { inside = index($0, heading) == 1 }
        inside && /^    [^ ]/ { sub(/=.*/, "=", $1); print $1 }'
}

_salient_option_values() {
    local program=$1 option=$2 system=$3
    case $option in
    --side) "$program" list "$system" 2>/dev/null | sed -n 's/,//; s/^  Sides:/none both/p' ;;
    --ai) echo table random search && _salient_section "$program" "$system" Doctrines ;;
    --option) _salient_section "$program" "$system" Options ;;
    --level) echo easy normal hard ;;
    --dice) echo auto mine all ;;
    --frontend) echo repl jsonl web ;;
    esac
}

_salient_next_words() {
    local program=$1
    shift
    case $#:${1:-}:${2:-} in
    0:*) "$program" --help | sed -n 's/^  salient \([a-z][a-z]*\).*/\1/p' ;;
    1:play: | 1:referee: | 1:simulate: | 1:aid: | 1:exploit: | 1:tune: | 1:train: | 1:resolve: | 1:odds: | 1:list:)
        "$program" list | sed -n 's/^\([a-z][a-z]*\): .*/\1/p'
        ;;
    2:play:* | 2:referee:* | 2:simulate:* | 2:aid:* | 2:exploit:* | 2:tune:* | 2:train:*) _salient_section "$program" "$2" Scenarios ;;
    2:resolve:* | 2:odds:*) _salient_section "$program" "$2" Procedures ;;
    *:resolve:* | *:odds:*) "$program" resolve "$2" "$3" - 2>&1 | sed -n 's/^  \([a-z-]*\).*/\1=/p' ;;
    1:tables:) echo show copy csv import ;;
    2:tables:*) "$program" tables | awk '/^[a-z]/ { s = $1 } /^  [^ ]/ { print $1, s "/" $1 }' ;;
    esac
}

_salient() {
    local program=$1 current=$2 previous=$3 words=() offers i
    for ((i = 1; i < COMP_CWORD; i++)); do
        case ${COMP_WORDS[i]} in
        --json | --verify | --force | --general | --measure) ;;
        -* | =) ((i += 1)) ;;
        *) words+=("${COMP_WORDS[i]}") ;;
        esac
    done

    if [[ $current == -* ]]; then
        offers=$("$program" "${words[@]:0:1}" --help 2>/dev/null | grep -o -- '--[a-z]*')
    elif ((i > COMP_CWORD)); then
        offers=$(_salient_option_values "$program" "$previous" "${words[1]:-}")
    else
        offers=$(_salient_next_words "$program" "${words[@]}")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$current")
    if [[ ${COMPREPLY[0]:-} == *= ]]; then
        compopt -o nospace 2>/dev/null
    fi
}

complete -o default -F _salient salient
