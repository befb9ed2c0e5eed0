/** The variable that names the file where a masked stage's status is written. */
export const MASKED_FILE = "FLYWHEEL_PIPESTATUS_FILE";

/** A writer counts as endless once it has filled this many slices, each a second of output or `SLICE_BYTES`. */
const SLICES = 10;
const SLICE_BYTES = 32 * 1024 * 1024;
/** A writer may be waiting for nothing but the pipe's end. */
const SILENCE_SECONDS = 30;
/** How long a writer may take to die of a closed pipe, beyond the pauses in its output. */
const DYING_SECONDS = 4;

/**
 * Reads what stage $1 still writes. Node, Python and Rust fail on a closed pipe with the statuses that they use for
 * any error, so only a writer that is left to finish can tell. Before it gives up on an endless one, it notes until
 * when a failure of that stage is our doing.
 */
const DRAIN = [
  "flywheel_drain() { local PATH=/usr/bin:/bin:$PATH LC_ALL=C slices=0 pause=0 since=$SECONDS byte reader timer",
  `while read -r -d '' -n 1 -t ${SILENCE_SECONDS} byte`,
  "do ((SECONDS - since > pause)) && pause=$((SECONDS - since))",
  `if ((++slices > ${SLICES}))`,
  `then echo $((SECONDS + 2 * pause + ${DYING_SECONDS})) >| "$${MASKED_FILE}.$1"; return; fi`,
  `{ exec head -c ${SLICE_BYTES}; } <&0 & reader=$!`,
  "{ sleep 1 && kill -9 $reader; } </dev/null & timer=$!",
  // With no `head`, nothing is known of the writer, so nothing is excused.
  "wait $reader; [ $? = 127 ] && return; kill -9 $timer; since=$SECONDS; done; }",
].join("; ");

/** Has the end of stage $1 noticed, and leaves `$?` as it was. */
const BEGUN = 'flywheel_begun() { local rc=$? IFS=" "; trap "flywheel_ended $*" EXIT; return $rc; }';

/** Runs as stage $1 ends, and drains stage $2. That is in the background, since a daemon may hold the pipe for good. */
const ENDED = [
  `flywheel_ended() { local rc=$? IFS= limit note=$${MASKED_FILE}.$1; set +e; trap - ERR`,
  '[ $# = 1 ] || { flywheel_drain "$2" <&0 >/dev/null 2>&1 & }',
  '[ -s "$note" ] || exit $rc',
  'read -r limit < "$note"; : >| "$note"',
  "((rc != 0 && SECONDS <= limit)) && exit 141; exit $rc; }",
].join("; ");

/** The shell functions that `aroundStage` calls. They work in bash 3.2, and are one line, so that line numbers stay. */
export const DRAIN_FUNCTIONS = `${DRAIN}; ${BEGUN}; ${ENDED}`;

/**
 * The text to put before and after a stage, so that its end is noticed even under `set -e`. The inner subshell keeps
 * the stage's own `trap` or `exec` from undoing that.
 */
export const aroundStage = (stage: number, writer: number | undefined) => ({
  before: ` ( flywheel_begun ${stage} ${writer ?? ""} && :; ( `,
  after: " ) ) ",
});
