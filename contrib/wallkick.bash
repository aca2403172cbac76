# shellcheck shell=bash
# Completion for wallkick(6). The options come from --help, so the two cannot disagree.

_wallkick_words() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$1" -- "$2")
}

_wallkick_files() {
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -o plusdirs -f -X "!*.$1" -- "$2")
}

_wallkick() {
    local word=$2 before=$3 command='' each suffix=level
    COMPREPLY=()
    # Bash splits --controls=tap into three words.
    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
    for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $each in
        check | trace | replay | export | solve | rate | new | keys | board | who | rename | remove | ban) command=${command:-$each} ;;
        *.level) [[ $command == trace || $command == replay || $command == export ]] && suffix=replay ;;
        esac
    done

    case $before in
    --controls) _wallkick_words 'auto hold tap' "$word" ;;
    --record | --ghost | --output | -o) _wallkick_files replay "$word" ;;
    --at | --player | --idle | --pace | --time-limit | --max-players | --max-new-names) ;;
    *)
        if [[ $word == -* ]]; then
            _wallkick_words "$("$1" --help 2>/dev/null | grep -o '^  --[a-z-]*')" "$word"
        elif [[ ! $command =~ ^(keys|who|rename|remove|ban)$ ]]; then
            [[ $command ]] || _wallkick_words 'check trace replay export solve rate new keys board who rename remove ban' "$word"
            _wallkick_files "$suffix" "$word"
        fi
        ;;
    esac
}

complete -F _wallkick wallkick
