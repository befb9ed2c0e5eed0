import {
  type Draft,
  describeHollowing,
  describeObjections,
  type Entry,
  gateName,
  type Kind,
} from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { baseLines, readingText } from "./reading-text.js";
import { dollars, plain, short, showTokens } from "./text.js";

const pathList = (paths: readonly string[], omitted?: number) => someOf(paths, paths.length, omitted);

type Line = string | false | undefined;
type NameOf = (session: string) => string;
type Tell<Event> = (event: Event, nameOf: NameOf) => Line | readonly Line[];

/** What each kind says after its task id. */
export type Wording = { readonly [K in Kind]: Tell<Draft<K>> };

export const words = (...parts: readonly Line[]) => parts.filter(Boolean).join(" ");
export const aside = (text: string | undefined) => text && `(${text})`;

const AWAITED = { review: "a review", merge: "its merge", queue: "the forge's queue" };

export const RECORD_WORDING: Wording = {
  opened: ({ format }) => `ledger opened (format ${format})`,
  torn: ({ bytes, path }) => `a torn write of ${bytes} bytes was set aside in ${path}`,
  staffed: ({ persona, session, model }) => words(`staffed ${persona}:`, session, aside(model)),
  session_start: ({ session, note }) => words(`session ${session} started`, aside(note)),
  session_command: ({ session, note }) => `session ${session} ran: ${note}`,
  session_end: ({ session, note }) => words(`session ${session} ended`, aside(note)),
  lead_edit: ({ session, owns }) => `${session} claimed the edits in ${owns.join(", ")}`,
  goal: ({ goal }) => `goal ${goal.id} ${goal.status}: ${goal.title}`,
  goal_checked: ({ goal_id, readings }) =>
    readings.map(
      (reading) => `goal ${goal_id} acceptance ${reading.gate}: ${readingText(reading)}: ${reading.command}`,
    ),
  note: ({ note }) => `note: ${note}`,
  paused: ({ account, model, until, reason }) =>
    `paused ${model ?? `the account of ${account}`} until ${until} (${reason})`,
  suspended: ({ session, note, until }) => words(`frozen by ${session}`, until && `until ${until}`, aside(note)),
  unsuspended: ({ session }) => `thawed by ${session}`,
  health: ({ health: { running, finished, andon } }) =>
    `health: ${running} running, ${finished} finished, ${andon} need you`,
  drive_started: ({ branch }) => `drive started, onto ${branch}`,
  answered: ({ session, note }, nameOf) => `answered by ${nameOf(session)}: ${note}`,
  steered: ({ session, note }, nameOf) => `steered by ${nameOf(session)}: ${note}`,
  handed_back: ({ session, paths, paths_omitted }) =>
    `handed back by ${session}, who changed ${pathList(paths, paths_omitted) || "nothing"}`,
  approval_requested: () => "awaits approval",
  stopped: ({ session, note, taken }, nameOf) =>
    words(`${taken ? "taken" : "stopped"} by ${nameOf(session)}`, aside(note)),
  unpaused: ({ account, model }) => `${model ?? `the account of ${account}`} works again`,
  planned: ({ brief, proposed_by, unapproved }) =>
    words(
      `planned ${brief}`,
      proposed_by && `by the ${proposed_by}`,
      aside(unapproved && `${unapproved.join(", ")} must be approved`),
    ),
  brief_approved: ({ session }) => `has its brief approved by ${session}`,
  directed: ({ decision, summary, rejected, units }) => [
    words(`direction: ${decision}${units.length > 0 ? ` (${units.join(", ")})` : ""}:`, summary),
    ...rejected.map(({ approach }) => `will not retry: ${approach}`),
  ],
  guarded: ({ verdict, issues }) => words(`guard: ${verdict}`, aside(issues.join("; "))),
  audited: ({ verdict, session, findings }) => [
    `audited ${verdict} by ${session}`,
    ...findings.map((finding) => `finding: ${finding}`),
  ],
  audit_settled: ({ verdict, session, note }) => words(`nonconformance ${verdict} by ${session}`, aside(note)),
  learning: ({ id, severity, scope, title }) => `learning ${id} (${severity}, ${scope}): ${title}`,
  dismissed: ({ id, note }) => `dismissed ${id}: ${note}`,
  feedback_sent: ({ ids, url }) => `sent ${ids.join(", ")} as ${url}`,
  amended: ({ brief }) => `amended ${brief}`,
  withdrawn: ({ note }) => `withdrawn: ${note}`,
  blocked: ({ reason }) => `blocked: ${reason}`,
  retried: () => "has new attempts",
  worktree_setup: ({ command, rc, duration_ms }) =>
    `setup: ${command} ${rc === 0 ? `(${duration_ms}ms)` : `failed (rc=${rc})`}`,
  dispatched: ({ attempt, adapter, model, route }) =>
    words(
      attempt,
      "dispatched",
      adapter,
      model,
      route && route.pick !== "kept" && route.pick !== "given" && `(${route.pick}: ${route.reason})`,
    ),
  started: ({ attempt, session }) => `${attempt} started ${session}`,
  worker_plan: ({ attempt }) => `${attempt} plan recorded`,
  report: ({ attempt, question }) => [`${attempt} report recorded`, question && `asks: ${question}`],
  finished: ({
    attempt,
    rc,
    reason,
    model,
    steps,
    tokens,
    cost,
    note,
    wrote,
    gates_unrun = [],
    denied_writes = [],
  }) => [
    words(
      `${attempt} finished rc=${rc ?? "-"} reason=${reason} model=${model ?? "-"} steps=${steps}`,
      `tokens=${tokens ? showTokens(tokens) : "unknown"} cost=${cost === undefined ? "unknown" : dollars(cost)}`,
      aside(note),
    ),
    reason === "stop" && wrote.length === 0 && `${attempt} finished without writing a file`,
    reason === "stop" && gates_unrun.length > 0 && `${attempt} never ran gate(s) ${gates_unrun.join(", ")}`,
    denied_writes.length > 0 && `${attempt} was denied writing ${denied_writes.join(", ")}`,
  ],
  signal: ({ attempt, signal, note }) => words(attempt, "signal", signal, aside(note)),
  lost: ({ attempt, checkpoint }) =>
    words(`${attempt} lost`, aside(checkpoint && `its files are kept at ${checkpoint}`)),
  validated: (event) => `${gateName(event.gate)}: ${readingText(event)}`,
  base_checked: baseLines,
  owns_checked: ({ outside, markers, unsaved, sensitive, attributed = {}, ...rest }) => [
    ...Object.entries(attributed).map(([path, task]) => `owns: attributed ${path} -> ${task}`),
    outside.length > 0 ? `owns: outside ${pathList(outside, rest.outside_omitted)}` : "owns: ok",
    sensitive && `owns: sensitive ${pathList(sensitive, rest.sensitive_omitted)}`,
    markers.length > 0 && `owns: conflict markers in ${pathList(markers, rest.markers_omitted)}`,
    ...(unsaved?.files ?? []).map(({ path, why }) => `owns: no snapshot can take ${path} (${why})`),
    unsaved?.ref && `owns: kept at ${unsaved.ref}`,
  ],
  inspected({ verdict, causes, note, session }) {
    if (verdict === "escalate") return words("parked for a person", aside(note));
    if (causes?.includes("rejected")) return words(`sent back by ${session}`, aside(note));
    return words("inspected", verdict, aside(causes && (note ?? causes.join(", "))));
  },
  granted: ({ paths, refused }) => [
    paths.length > 0 && `granted ${paths.join(", ")}`,
    refused.length > 0 && `not granted: ${describeObjections(refused)}`,
  ],
  yardsticks_checked: ({ changed, named, objections, failed }) => [
    named.length > 0 && `tests: the brief allows changing ${named.join(", ")}`,
    failed && `tests: ${gateName(failed.gate)} fails with the base's put back; output in ${failed.path}`,
    objections.length > 0 ? `tests: ${describeObjections(objections)}` : `tests: ok (${changed.length} changed)`,
  ],
  proof_checked: ({ result, failed, note }) =>
    words(`proof: ${result}`, aside(failed ? `${gateName(failed.gate)} fails without the fix` : note)),
  change_checked: ({ objections, hollowed }) => [
    hollowed && `tests: ${describeHollowing(hollowed)}`,
    objections.length > 0 && `checks: ${describeObjections(objections)}`,
  ],
  asked: ({ role, reason, model, cost }) =>
    `asked the ${role}: reason=${reason} model=${model ?? "-"} cost=${cost === undefined ? "unknown" : dollars(cost)}`,
  panel_scoped: ({ panel, note }) => words(`panel: ${panel.join(", ")}`, aside(note)),
  review_finding: ({ finding, severity, path, line_no, title }) =>
    `[${severity}] ${path}:${line_no} ${title} (${finding})`,
  finding_response: ({ finding, verdict, session, note }) =>
    words(`finding ${finding} ${verdict}`, verdict === "dismissed" && `by ${session}`, aside(note)),
  reviewed: ({ verdict, seat, session, resolved = [], note }) =>
    words(
      `reviewed by ${seat ?? session}: ${verdict}`,
      resolved.length > 0 && `(resolves ${resolved.join(", ")})`,
      aside(note),
    ),
  group_reviewed: ({ group, verdict, failed_gates, unowned, note }) => [
    ...unowned.map(({ severity, path, line_no, title }) => `[${severity}] ${path}:${line_no} ${title} (no unit's)`),
    ...failed_gates.map((command) => `group gate failed: ${command}`),
    words(`group ${group} reviewed: ${verdict}`, aside(note)),
  ],
  retest_accepted: ({ paths, note }) =>
    `the inspector accepts the work${paths.length > 0 ? ` in ${paths.join(", ")}` : ""}: ${note}`,
  approved: ({ session, tree }) => `approved by ${session} on tree ${short(tree)}`,
  rebased: ({ base, restores }) => (restores ? `has the files of ${restores} again` : `moved onto ${short(base)}`),
  landing: ({ remote, branch, tree }) => `landing on ${remote ? `${remote}/` : ""}${branch} (tree ${short(tree)})`,
  shipped: ({ task, source, step, result, note }) => words("ship", task || source, `${step}:`, result, note),
  pull_waits: (event) => words(`#${event.pr} waits for ${AWAITED[event.for]}: ${event.url}`, aside(event.note)),
  pull_changed: ({ pr }) => `#${pr} has news`,
  pull_reviewed: ({ pr, asked }) => asked.length > 0 && `#${pr} has requests for changes: ${asked.length}`,
  ci_failed: ({ note }) => `CI failed: ${note}`,
  excepted: ({ commit, session, note }) => `may land as ${short(commit)} with no pass, says ${session}: ${note}`,
  land_corrected: ({ commit, note }) => `landed as ${commit} instead: ${note}`,
  reverted: ({ commit }) => `reverted by ${commit}`,
  landing_deferred: ({ reason }) => `waits to land: ${reason}`,
  landed: ({ commit, unmeasured }) => [
    `landed ${commit}`,
    unmeasured && "differs in that commit from the tree that passed, and is recorded as unmeasured",
  ],
};

export function linesIn(wording: Wording, event: Draft | Entry, nameOf: NameOf): string[] {
  const imported = "imported" in event;
  const known = !imported && Object.hasOwn(wording, event.kind);
  const said = known
    ? (wording[event.kind as Kind] as Tell<unknown>)(event, nameOf)
    : words(event.kind, imported && "(imported)");
  const subject = !(known && event.kind === "shipped") && event.task;
  return [said].flat().flatMap((line) => (line ? plain(words(subject, line)) : []));
}

/** An event as lines of plain text. One that is imported, or of a kind that this version lacks, shows by its name. */
export const eventLines = (event: Draft | Entry): string[] => linesIn(RECORD_WORDING, event, (session) => session);
