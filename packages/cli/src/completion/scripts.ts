/**
 * Each script only asks flywheel, at every Tab, so a saved copy never goes stale. It sends the words up to the cursor
 * with a NUL after each, and gets lines of a word, a tab and a description. With no answer it offers files.
 */
export const SCRIPTS = {
  bash: `_flywheel() {
  local word rest
  COMPREPLY=()
  while IFS=$'\\t' read -r word rest; do
    COMPREPLY+=("$word")
  done < <(printf '%s\\0' "\${COMP_WORDS[@]:1:COMP_CWORD}" | flywheel completion bash --answer 2>/dev/null)
}
complete -o default -F _flywheel flywheel`,

  zsh: `#compdef flywheel
_flywheel() {
  local -a found
  found=(\${(f)"$(printf '%s\\0' "\${(@Q)words[2,CURRENT]}" | flywheel completion zsh --answer 2>/dev/null)"})
  found=(\${\${found//:/\\\\:}/$'\\t'/:})
  [[ $PREFIX == --*=* ]] && compset -P 1 '*='
  if (( $#found )); then _describe flywheel found; else _files; fi
}
if [[ $funcstack[1] == _flywheel ]]; then _flywheel "$@"; else compdef _flywheel flywheel; fi`,
};
