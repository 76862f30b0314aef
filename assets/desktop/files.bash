
# Where an argument goes, the words above are only options and commands. This offers files there.
_bnv2() {
    _bnv2_words "$1" "" "$3"
    if [[ $2 == -* || " ${COMPREPLY[*]} " != *" --help "* ]]; then
        _bnv2_words "$@"
        return
    fi
    local word commands=()
    for word in "${COMPREPLY[@]}"; do
        [[ $word == [a-z]* ]] && commands+=("$word")
    done
    COMPREPLY=()
    for word in "${commands[@]}"; do
        [[ $word == "$2"* ]] && COMPREPLY+=("$word")
    done
    # In place of a first command, such as solo, a replay or three figures may come.
    if [[ ${#commands[@]} -eq 0 || " ${commands[*]} " == *" solo "* ]]; then
        compopt -o filenames 2>/dev/null
        while IFS= read -r word; do
            COMPREPLY+=("$word")
        done < <(compgen -f -- "$2")
    fi
}
