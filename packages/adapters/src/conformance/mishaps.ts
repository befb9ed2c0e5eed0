import { NOT_FOUND, type Script, standIn } from "./program.js";
import { type Subject, seenOf, type Trial } from "./trial.js";
import { fail, pass, skip, type Verdict } from "./verdict.js";

const GARBAGE = Buffer.concat([
  Buffer.from('\x1b[33mAn update is available\x1b[0m\r\n\nnull\n42\n"text"\n[]\n{}\n{"type":null}\n{broken}\n'),
  Buffer.from('{"type":"from-a-later-version","message":7}\n'),
  Buffer.from([0, 0xff, 0xfe, 0xc3, 0x0a]),
  Buffer.from(`${"x".repeat(300_000)}\n{"type":"cut of`),
]);

/** The verdict on a run that cannot be judged further, if it is one. */
export function unfinished(trial: Trial, when: string): Verdict | undefined {
  if (trial.hung) return fail(`run does not end ${when}`, "stop waiting when the program's stdout ends, or it exits");
  if (trial.threw === undefined) return undefined;
  return fail(`run throws ${when}: ${trial.threw}`, "skip what cannot be read, and report a failure with `end`");
}

/** The verdict on a run that started nothing, if it is one. */
export function idle(trial: Trial): Verdict | undefined {
  if (trial.launches.length > 0) return undefined;
  const why = trial.threw ?? seenOf(trial, "end").at(-1)?.note;
  return skip(`it starts no program${why ? `: ${why}` : ""}`);
}

async function survives(subject: Subject, script: Script, when: string): Promise<Verdict> {
  const trial = await subject.run({}, { start: standIn(script) });
  const verdict = unfinished(trial, when) ?? idle(trial);
  if (verdict) return verdict;
  if (script.status !== 0 && seenOf(trial, "end").at(-1)?.reason === "stop") {
    return fail(`it reports a clean stop ${when}`, "say `stop` only when the agent has said that it finished");
  }
  return pass(`it ends ${when}`);
}

export const checkMissingProgram = (subject: Subject) =>
  survives(subject, { stderr: "not found\n", status: NOT_FOUND }, "when its program is missing");

export const checkNonZeroExit = (subject: Subject) =>
  survives(subject, { stderr: "it went wrong\n", status: 3 }, "when its program exits 3");

export const checkGarbage = (subject: Subject) =>
  survives(subject, { stdout: GARBAGE, status: 0 }, "when its program prints garbage");

export async function checkAbort({ run }: Subject): Promise<Verdict> {
  const trial = await run({}, { start: standIn({}), abort: true });
  if (trial.hung) return fail("run goes on after the host has ended it", "heed host.signal in whatever else it awaits");
  return idle(trial) ?? pass("it ends when the host ends it");
}

export async function checkReplay({ run }: Subject, recordings: Readonly<Record<string, string | Uint8Array>>) {
  const endings: string[] = [];
  for (const [name, stdout] of Object.entries(recordings)) {
    const trial = await run({}, { start: standIn({ stdout, status: 0 }) });
    const verdict = unfinished(trial, `on ${name}`) ?? idle(trial);
    if (verdict) return verdict;
    if (trial.seen.length === 0) return fail(`it sees nothing in ${name}`, "translate the agent's events");
    endings.push(`${name}: ${seenOf(trial, "end").at(-1)?.reason ?? "no end"}`);
  }
  return endings.length > 0 ? pass(endings.join(", ")) : skip("no recording of the agent's stdout was given");
}
