import { orNothing } from "@flywheel-factory/text";
import { Args, Errors, Flags, type Interfaces } from "@oclif/core";

/** oclif would otherwise wait on stdin for an argument that is left out. */
export const argument = (description: string) => Args.string({ description, required: true, ignoreStdin: true });
export const optionalArgument = (description: string) => Args.string({ description, ignoreStdin: true });

export const task = argument("The unit's id");
export const optionalTask = optionalArgument("The unit's id");

/** A name or a path. An empty one is most often a shell variable that is not set, and must not mean the default. */
export const named = Flags.custom<string>({
  async parse(text) {
    if (text.trim()) return text;
    throw new Errors.CLIError("failed: its value is empty");
  },
});

/** For a flag that may be given again. */
export const repeated = { multiple: true, multipleNonGreedy: true } as const;

export const accept = named({
  summary: "A command that must pass on the final tree for the goal to be met",
  helpValue: "COMMAND",
  ...repeated,
});
export const session = named({ summary: "Who you are", env: "FLYWHEEL_SESSION", helpValue: "NAME" });
export const claimant = named({ summary: "Who you are", env: "FLYWHEEL_SESSION", helpValue: "NAME", required: true });
export const force = Flags.boolean({ summary: "Override another session's live claim" });
export const note = Flags.string({ summary: "A remark for the record", helpValue: "TEXT" });
export const remote = named({ summary: "The git remote", default: "origin", helpValue: "NAME" });
export const workdir = named({ summary: "Use this checkout of the repository, in place", helpValue: "DIR" });
export const onto = named({
  summary: "The branch to land on (default: that of an unfinished drive, or integration.branch)",
  helpValue: "BRANCH",
});
export const notify = Flags.string({ summary: "A command to run with FLYWHEEL_FINISHED set", helpValue: "COMMAND" });

/** Milliseconds, from text such as `90s` or `1h30m`. */
export const duration = Flags.custom<number>({
  helpValue: "DURATION",
  async parse(text) {
    const { durationMs } = await import("@flywheel-factory/controller");
    try {
      return durationMs(text);
    } catch (error) {
      throw new Errors.CLIError(`failed: ${(error as Error).message}`);
    }
  },
});

/** An amount in US dollars, with or without its sign. */
export const dollars = Flags.custom<number>({
  helpValue: "USD",
  async parse(text) {
    const amount = /^\$?(\d+\.?\d*|\.\d+)$/.exec(text.trim())?.[1];
    if (Number(amount) > 0) return Number(amount);
    throw new Errors.CLIError(`failed: "${text}" must be an amount above zero, such as 5 or 0.50`);
  },
});

/** The time that a date names. For `07:30` by the local clock, or a duration, it is the next from `now`, or with -1 the last. */
export async function timeFrom(now: Date, text: string, way: 1 | -1): Promise<Date | undefined> {
  // A bare day could mean either of its ends, and only in the past is its start the plain reading.
  const [, day, time = way === -1 ? "T00:00" : undefined] = /^(\d{4}-\d\d-\d\d)([T ]\d\d:\d\d.*)?$/.exec(text) ?? [];
  // Date reads a bare day as UTC, and 30 February as a day in March.
  if (day && time)
    return new Date(day).toJSON()?.startsWith(day) && Date.parse(day + time) ? new Date(day + time) : undefined;
  const [, hours, minutes] = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(text) ?? [];
  if (hours) {
    const on = (days: number) =>
      new Date(now.getFullYear(), now.getMonth(), now.getDate() + days, Number(hours), Number(minutes));
    const isTodays = way === 1 ? on(0) > now : on(0) <= now;
    return on(isTodays ? 0 : way);
  }
  const { durationMs } = await import("@flywheel-factory/controller");
  return orNothing(() => new Date(now.getTime() + way * durationMs(text)));
}

/** A moment to come: the next `07:30` by the local clock, a date and time, or a duration from now. */
export const moment = Flags.custom<Date>({
  helpValue: "TIME",
  async parse(text) {
    const now = new Date();
    const time = await timeFrom(now, text, 1);
    if (!time) throw new Errors.CLIError(`failed: "${text}" must be a time such as 07:30, 2027-01-31T07:30 or 8h`);
    if (time < now) throw new Errors.CLIError(`failed: ${text} has passed`);
    return time;
  },
});

/** The flags of direction review. None has a default here, so that the config's stands. */
export const direction = {
  "flywheel-model": named({ summary: "The director's model (default: opus)", helpValue: "MODEL" }),
  "flywheel-guard": Flags.option({
    summary: "Have a second agent check each decision",
    options: ["off", "on"] as const,
  })(),
  "flywheel-guard-model": named({ summary: "The guard's model (default: the director's)", helpValue: "MODEL" }),
};

export const directionOf = (flags: Interfaces.InferredFlags<typeof direction>) => ({
  model: flags["flywheel-model"],
  guard: flags["flywheel-guard"],
  guard_model: flags["flywheel-guard-model"],
});

export const attempt = optionalArgument("Such as r1 or c2 (default: the latest)");

export const text = argument("What to tell the worker");
