# shellcheck shell=bash
# Bash completion for partita and partita-cli. It asks the program for its commands and options, so
# it always fits the installed version.

# _partita_offer WORDS PREFIX
_partita_offer() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
}

# _partita_values COMMAND OPTION HELP: prints the words that the option takes, if they are fixed.
_partita_values() {
  case "$1 $2" in
    "solve --algorithm") echo auto eq2_1 eq3_1 ;;
    "broadcast --algorithm") echo multilevel flat binomial via-p0 greedy optimal ;;
    *) sed -n "s/^ *$2=\([^ ]*|[^ ]*\).*/\1/p" <<<"$3" | tr '|' ' ' ;;
  esac
}

# An empty reply falls back on file names.
_partita() {
  local program=${COMP_WORDS[0]/#\~/$HOME} word=${COMP_WORDS[COMP_CWORD]}
  local option=${COMP_WORDS[COMP_CWORD - 1]} command=() help
  COMPREPLY=()

  if [[ $program == *-cli ]]; then
    if ((COMP_CWORD == 1)); then
      help=$(LC_ALL=C "$program" --help 2>/dev/null)
      _partita_offer "$(sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p' <<<"$help") --help --version" "$word"
      return
    fi
    command=("${COMP_WORDS[1]}")
    if [[ ${command[0]} == homework ]] && ((COMP_CWORD > 2)); then
      command+=("${COMP_WORDS[2]}")
    fi
  fi
  help=$(LC_ALL=C "$program" "${command[@]}" --help-all 2>/dev/null)

  # Bash makes "=" a word of its own.
  if [[ $word == = ]]; then
    word=
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  if [[ $option =~ ^--[a-z-]+$ && $help == *" $option="* ]]; then
    _partita_offer "$(_partita_values "${command[*]}" "$option" "$help")" "$word"
  elif [[ $word == -* ]]; then
    _partita_offer "$(sed -n 's/^ *\(-., \)\{0,1\}\(--[a-z][a-z0-9-]*\).*/\2/p' <<<"$help")" "$word"
  elif [[ ${command[*]} == homework && $COMP_CWORD == 2 ]]; then
    _partita_offer "create mark record results" "$word"
  elif [[ ${command[*]} == distribute && $COMP_CWORD == 3 ]]; then
    _partita_offer "strips blocks cyclic" "$word"
  fi
}

complete -o default -F _partita partita partita-cli
