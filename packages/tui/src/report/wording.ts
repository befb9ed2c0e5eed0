import type { ChangeSize, LandedUnit, Look, Outlay, Phase, Report, Status } from "@flywheel-factory/ledger";
import { duration } from "../draw/time.js";
import { plural } from "../text.js";

export const PHASES: Record<Phase, string> = {
  agent: "agents at work",
  gauges: "gates and checks",
  review: "review and direction",
  landing: "merge queue",
  person: "waiting for you",
  waiting: "waiting for a need or a turn",
};

export const LOOKS: Record<Look["kind"], string> = {
  caveat: "caveat",
  expectations: "weaker tests",
  proof: "no proof",
  excused: "excused",
  overruled: "overruled",
  granted: "granted paths",
  flaky: "flaky gate",
  sensitive: "sensitive path",
  edited: "by hand",
  direction: "new direction",
  finding: "review finding",
  audit: "audit",
  signal: "signal",
  unmeasured: "not measured",
};

export const STATUSES: Record<Status, string> = {
  planned: "not started",
  dispatched: "running",
  running: "running",
  finished: "not yet judged",
  "needs-correction": "being corrected",
  passed: "passed",
  rejected: "rejected",
  blocked: "waiting for you",
  lost: "lost",
  withdrawn: "withdrawn",
  landed: "landed",
};

export { duration };

/** A unit's title, unless that only repeats its id. */
export const titleOf = ({ task, title = "" }: Pick<LandedUnit, "task" | "title">): string =>
  title.toLowerCase() === task.toLowerCase() ? "" : title;

/** Cents are enough to read, unless they would make a cost look like none. */
export const money = (cost: number): string => `$${cost > 0 && cost < 0.01 ? cost.toPrecision(1) : cost.toFixed(2)}`;

/** A cost that no agent reported is unknown, never $0. */
export function amount({ cost, unpriced }: Pick<Outlay, "cost" | "unpriced">, atLeast = "at least"): string {
  if (cost === null || (cost === 0 && unpriced > 0)) return "unknown";
  return unpriced > 0 ? `${atLeast} ${money(cost)}` : money(cost);
}

export function outlayText(outlay: Outlay): string {
  const { runs, unpriced } = outlay;
  if (runs === 0) return "no agent ran";
  return `${amount(outlay)} (${plural(runs, "run")}${unpriced > 0 && unpriced < runs ? `, ${unpriced} unpriced` : ""})`;
}

export const perLanded = ({ cost }: Report, atLeast?: string): string =>
  amount({ cost: cost.per_landed, unpriced: cost.total.unpriced + cost.earlier.unpriced }, atLeast);

/** The shares of the money that have any run in them. */
export const shares = ({ cost }: Report) =>
  [
    { key: "landed", label: "work that landed", outlay: cost.landed },
    { key: "waste", label: "wasted or withdrawn", outlay: cost.waste },
    { key: "open", label: "units still open", outlay: cost.open },
    { key: "other", label: "planning and other runs", outlay: cost.other },
    { key: "earlier", label: "spent earlier on what landed", outlay: cost.earlier },
  ].filter(({ key, outlay }) => outlay.runs > 0 || (key === "waste" && cost.total.runs > 0));

export const shareText = (outlay: Outlay): string =>
  outlay.runs === 0 ? "none" : `${amount(outlay)} (${plural(outlay.runs, "run")})`;

/** The phases that took any time, with their part of the whole. */
export function phases({ time }: Report) {
  const whole = Object.values(time).reduce((sum, ms) => sum + ms, 0);
  return (Object.keys(PHASES) as Phase[])
    .filter((phase) => time[phase] > 0)
    .map((phase) => ({ phase, label: PHASES[phase], ms: time[phase], part: time[phase] / whole }));
}

export const percent = (part: number): string => (part < 0.005 ? "<1%" : `${Math.round(part * 100)}%`);

export const sizeText = (size: ChangeSize | null): string =>
  size ? `${plural(size.files, "file")}, +${size.added} -${size.removed}` : "its commit is not in this clone";

export const effortText = ({ attempts, outlay }: LandedUnit): string =>
  outlay.runs === 0 ? "no agent ran" : `${plural(attempts, "attempt")}, cost ${amount(outlay)}`;

/** A unit's strength, unless one of its marks has said the same. */
export const strengthLines = ({ strength, look }: LandedUnit): string[] =>
  look.some(({ text }) => text === strength) ? [] : [strength];

export const lengthOf = ({ from, to }: Report): number => (from && to ? Date.parse(to) - Date.parse(from) : 0);

export const dayOf = (at: string | number): string =>
  new Date(at).toLocaleDateString("en-GB", { weekday: "short", day: "numeric", month: "short" });
export const timeOf = (at: string | number, seconds = false): string =>
  new Date(at).toTimeString().slice(0, seconds ? 8 : 5);

/** The period, by the local clock. */
export function periodText(report: Report): string {
  const { covers, from, to } = report;
  if (!from || !to) return covers === "since" ? "nothing has happened since then" : "nothing has happened yet";
  const parts = new Intl.DateTimeFormat("en-GB", { timeZoneName: "short" }).formatToParts(new Date(to));
  const zone = parts.find(({ type }) => type === "timeZoneName")?.value;
  const end = `${dayOf(from) === dayOf(to) ? "" : `${dayOf(to)} `}${timeOf(to)} ${zone}`;
  const name = { drive: "the last drive and what followed, ", all: "the whole record, ", since: "" }[covers];
  return `${name}${dayOf(from)} ${timeOf(from)} to ${end} (${duration(lengthOf(report))})`;
}

/** What the workers of the landed units want known. */
export const caveatsOf = ({ landed }: Pick<Report, "landed">) =>
  landed.flatMap(({ task, look }) => look.flatMap(({ kind, text }) => (kind === "caveat" ? { task, text } : [])));

/** The night in a sentence. */
export function headline({ landed, units, inbox }: Report): string {
  const caveats = caveatsOf({ landed }).length;
  const done = units.length === 0 ? "Nothing landed" : `${landed.length} of ${plural(units.length, "unit")} landed`;
  const count = inbox.length;
  return `${done}${caveats > 0 ? `, with ${plural(caveats, "caveat")}` : ""}. ${count === 0 ? "Nothing needs" : count === 1 ? "1 thing needs" : `${count} things need`} you.`;
}

/** Gives what has become of a unit. */
export function fates({ units }: Report): (task: string) => string {
  const statuses = new Map(units.map(({ task, status }) => [task, STATUSES[status]]));
  return (task) => statuses.get(task) ?? "closed";
}
