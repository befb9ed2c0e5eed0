import { excerpt } from "@flywheel-factory/gauges";
import type { Unit } from "@flywheel-factory/ledger";
import { oneLine, orNothing } from "@flywheel-factory/text";
import { changedPaths } from "@flywheel-factory/workcell";
import { recordedBrief } from "../../../run/briefs/briefs.js";
import { withTools } from "../../../run/cells/with-tools.js";
import { baseOf } from "../../../run/cells/workplace.js";
import type { Context } from "../../../run/context.js";
import { type Account, composeMessage, type Message, rewordings } from "./compose.js";
import type { Convention } from "./convention.js";
import { findHook, openHook } from "./hook.js";
import { closingNothing } from "./issues.js";
import { plainSubject } from "./prose.js";
import { readConvention } from "./read-convention.js";

/** Why a unit has no message that it could land with. */
export interface Refusal {
  readonly refusal: string;
  /** The hook gave no verdict, so other words would not help. */
  readonly isBroken: boolean;
}

/** Where the messages are going, and what the caller adds to each. */
interface Destination extends Partial<Pick<Account, "subject" | "trailers">> {
  readonly tip: string;
  readonly signal?: AbortSignal;
}

const OUTPUT_LIMIT = 600;
const MOST_COMPLAINTS = 3;
/** The shell's codes for a program that is missing, or is none. */
const COULD_NOT_START = [126, 127];

async function accountOf(context: Context, unit: Unit, { subject, trailers }: Destination): Promise<Account> {
  const { id, brief, header, handoff, pass } = unit;
  const title = plainSubject(context.mask(brief.title ?? id));
  const text = orNothing(() => recordedBrief(context, unit).text) ?? "";
  // A brief with a source has a stranger's words for its title, and a revert has those of the work that it undoes.
  const isBorrowed = header.Source || unit.reverts;
  return {
    title: isBorrowed ? closingNothing(title) : title,
    brief: isBorrowed ? text.replace(/^# .*/gm, "") : text,
    subject: subject ?? (unit.subject && closingNothing(plainSubject(context.mask(unit.subject)))),
    kind: header.Kind,
    paths: await changedPaths(context.repo, baseOf(unit), pass?.commit ?? baseOf(unit)),
    summary: context.mask(handoff?.summary ?? ""),
    caveats: handoff?.caveats.map((caveat) => context.mask(caveat)),
    trailers: { "Flywheel-Task": id, ...trailers },
  };
}

const SIGN_OFF = "Signed-off-by";

/** A hook may print the message back, and an agent's words in it must not get the owner to sign. */
const wantsSignOff = (said: string, { subject, body }: Message) =>
  /signed-off-by/i.test(said) && !/signed-off-by/i.test(subject + body);

/** The sign-off of whoever git will name as the commit's author. */
const signOff = async ({ repo }: Context) => /^.+>/.exec((await repo.tryGit(["var", "GIT_AUTHOR_IDENT"])).stdout)?.[0];

/** The first wording that the hook takes, or else the first few different things that it said. */
async function negotiate(
  context: Context,
  account: Account,
  convention: Convention,
  ask: ReturnType<typeof openHook>,
): Promise<Message | Refusal> {
  const complaints = new Map<string, string>();
  for (const message of rewordings(account, convention)) {
    const { accepted, rc, timedOut, logPath } = await ask(message);
    if (accepted) return accepted;
    const said = oneLine(context.mask(await excerpt(logPath, OUTPUT_LIMIT))) || `exit code ${rc}`;
    if (timedOut || COULD_NOT_START.includes(rc))
      return {
        refusal: `the commit-msg hook ${timedOut ? "does not end" : "cannot run"} in a cell: ${said}`,
        isBroken: true,
      };
    const author = wantsSignOff(said, message) && (await signOff(context));
    if (author)
      return negotiate(context, { ...account, trailers: { ...account.trailers, [SIGN_OFF]: author } }, convention, ask);
    // A hook that stops at its first complaint shows the next only to a wording that has mended that one.
    const complaint = said.replaceAll(message.subject, "");
    if (!complaints.has(complaint)) complaints.set(complaint, `"${message.subject}": ${said}`);
  }
  const refusal = `the commit-msg hook refuses ${[...complaints.values()].slice(0, MOST_COMPLAINTS).join("; and ")}`;
  return { refusal, isBroken: false };
}

/** Puts an account to the hook, if there is one, on the terms of the unit that it is of. */
async function agree(context: Context, account: Account, { tip, signal }: Destination, rules: Rules, unit?: Unit) {
  const [convention, hook] = rules;
  if (!hook) return composeMessage(account, convention);
  const logDir = context.layout.evidence(unit?.id ?? ".ship", unit?.attempt?.id ?? "by-hand", "commit-msg");
  const message = await withTools(context, { unit, commit: tip, commands: [], logDir, signal }, (tools) =>
    negotiate(context, account, convention, openHook(hook, tools)),
  );
  return message ?? { refusal: "no cell could be set up for the commit-msg hook", isBroken: true };
}

const rulesAt = (context: Context, tip: string) =>
  Promise.all([readConvention(context.repo, tip), findHook(context, tip)]);

type Rules = Awaited<ReturnType<typeof rulesAt>>;

/** The message for work that is no one unit's, such as a whole branch. */
export const messageFor = async (context: Context, account: Account, destination: Destination) =>
  agree(context, account, destination, await rulesAt(context, destination.tip));

/** Gives a way to get a unit's commit message: in the project's convention, and taken by the project's hook. */
export async function openMessages(context: Context, destination: Destination) {
  const rules = await rulesAt(context, destination.tip);
  return async (unit: Unit): Promise<Message | Refusal> =>
    agree(context, await accountOf(context, unit, destination), destination, rules, unit);
}
