/** Commands that change no ref, index or config, whatever their arguments. Some add objects or write plain files. */
const HARMLESS = `annotate archive blame bundle cat-file check-attr check-ignore check-mailmap check-ref-format cherry
  clone column commit-tree count-objects describe diff diff-files diff-index diff-tree difftool fast-export
  for-each-ref format-patch fsck grep hash-object help init interpret-trailers log ls-files ls-remote ls-tree
  merge-base merge-file merge-tree mktag mktree name-rev patch-id range-diff rev-list rev-parse shortlog show
  show-branch show-index show-ref status stripspace var verify-commit verify-pack verify-tag version whatchanged
  write-tree`.split(/\s+/);

/** A shell script, because agents call git often and Node takes ten times as long to start. */
const BODY = `
# Whether any argument after the first matches the pattern in the first.
any() {
  pattern=$1
  shift
  for word; do eval "case \\$word in $pattern) return 0 ;; esac"; done
  return 1
}

# The words that are neither options nor an option's value: how many, and the first.
operands() {
  count=0 first= skip=
  for word; do
    [ -z "$skip" ] || { skip=; continue; }
    case $word in
      --format | --sort | --type | --default) skip=1 ;;
      -*) ;;
      *) [ $((count += 1)) -gt 1 ] || first=$word ;;
    esac
  done
}

scratch_index() {
  case $GIT_INDEX_FILE in "" | "$repository"/* | .git/* | */.git/*) return 1 ;; esac
}

# Whether the command only reads. Its arguments are "$@".
reads() {
  case $1 in -h | --help) return 0 ;; esac
  operands "$@"
  listing='-l|--list|--contains*|--no-contains*|--merged*|--no-merged*|--points-at*'
  case $command in
    ${HARMLESS.join("|")}) ;;
    branch) ! any '-u*|--set-upstream*|--unset-upstream|--edit-description' "$@" &&
      { [ $count = 0 ] || any "$listing" "$@"; } ;;
    tag) [ $count = 0 ] || any "$listing|-n*|-v|--verify" "$@" ;;
    config) any '--get*|-l|--list|--global|--system|-f|--file*' "$@" || [ "$first" = get ] ||
      { [ $count = 1 ] && ! any '--unset*|--remove-section|edit' "$@"; } ;;
    symbolic-ref) [ $count = 1 ] && ! any '-d|--delete' "$@" ;;
    reflog) ! any 'expire|delete|drop|write' "$first" ;;
    remote) any '""|show|get-url' "$first" ;;
    stash) any 'list|show' "$1" ;;
    worktree | sparse-checkout) any list "$first" ;;
    notes) any '""|list|show' "$first" ;;
    submodule) any '""|status|summary' "$first" ;;
    lfs) any 'env|ls-files|status|version' "$first" ;;
    clean) any '-n*|--dry-run' "$@" ;;
    apply) scratch_index || ! any '--index|--cached|-3|--3way|-N|--intent-to-add' "$@" ;;
    add | rm | read-tree | update-index) scratch_index ;;
    *) return 1 ;;
  esac
}

# Sets $command and $globals, the number of words before it, and says whether the command only reads.
harmless() {
  globals=0
  while [ $# -gt 0 ]; do
    case $1 in
      -C | -c | --git-dir | --work-tree | --namespace | --config-env | --super-prefix | --attr-source) width=2 ;;
      -h | --help | -v | --version) return 0 ;;
      -*) width=1 ;;
      *) command=$1; shift; reads "$@"; return ;;
    esac
    [ $# -ge $width ] || return 0
    shift $width
    globals=$((globals + width))
  done
}

# Asks git, with the same global options, which repository the command is aimed at.
aimed_here() {
  kept=0
  for word; do
    shift
    [ $((kept += 1)) -gt $globals ] || set -- "$@" "$word"
  done
  case $("$git" "$@" rev-parse --path-format=absolute --git-common-dir 2>/dev/null)/ in
    "$repository"/*) ;;
    *) return 1 ;;
  esac
}

if harmless "$@" || ! aimed_here "$@"; then exec "$git" "$@"; fi

case $command in
  # Install scripts set hooks this way, and a refusal would fail the install.
  config) echo "flywheel: git config is skipped, because the repository's settings are its owner's." >&2; exit 0 ;;
  stash | checkout | restore | reset)
    instead='To see or put back a file as it was, use: git show HEAD:PATH, or git show HEAD:PATH > PATH' ;;
  mv | rm | clean) instead='Use plain mv and rm.' ;;
  add | commit | push) instead='Leave your changes in the files: flywheel commits them when you stop.' ;;
  *) instead='Edit the files, and say in your report what else is needed. status, diff, log and show all work.' ;;
esac
printf 'flywheel: git %s is refused, because an agent may not write to this repository.\\n%s\\n' "$command" "$instead" >&2
exit 1
`;

const quote = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

/** The guard: it runs the real `git`, unless the command would write to the repository at `commonDir`. */
export const guardScript = (git: string, commonDir: string): string =>
  `#!/bin/sh\ngit=${quote(git)}\nrepository=${quote(commonDir)}\n${BODY}`;
