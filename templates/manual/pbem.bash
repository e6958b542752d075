# Completion for pbem {{version}}. Where it offers nothing, bash offers files.
_pbem() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} flags= operands= name=
    local scenarios='{{#scenarios}}{{.}} {{/scenarios}}'
    local -a names=({{#commands}}'{{name}}' {{/commands}})
    case "${COMP_WORDS[*]:1:COMP_CWORD-1} " in
{{#commands}}
    '{{name}} '*) name='{{name}}' flags='{{#flags}}--{{flag}} {{/flags}}{{#uses_journal}}--journal {{/uses_journal}}--help'{{#takes_game}} operands=games{{/takes_game}}{{#takes_scenario}} operands=scenarios{{/takes_scenario}} ;;
{{/commands}}
    esac
    local choices= each
    if ((COMP_CWORD == 1)); then
        choices="${names[*]%% *} --help --version"
    elif [[ -z $name ]]; then
        for each in "${names[@]}"; do [[ $each == "$before "* ]] && choices+=" ${each#* }"; done
    elif [[ $word == -* ]]; then
        choices=$flags
    elif [[ $before == --scenario || ($operands == scenarios && $before == "${name##* }") ]]; then
        choices=$scenarios
    elif [[ $operands == games && $before == "${name##* }" ]]; then
        choices=$("${COMP_WORDS[0]}" status --json 2>/dev/null | sed -n 's/^    "game": "\([A-Za-z0-9._-]*\)",$/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _pbem pbem
