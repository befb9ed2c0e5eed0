/** Something that a person can do. Words in capitals in its `line` are for them to fill in. */
export interface Command {
  /** The command of flywheel's that the line runs, if it is one. */
  readonly name?: string;
  readonly line: string;
  /** What it does, in a few words that tell it from the others on offer. */
  readonly does?: string;
}

const EFFECTS: Readonly<Record<string, string>> = {
  answer: "gives the worker your answer",
  approve: "accepts it as it is",
  drive: "carries on",
  "goal answer": "gives the planner your answer",
  "goal check": "runs the goal's commands again",
  "goal set": "gives the goal up",
  reject: "sends it back to its worker, with your note",
  retry: "gives its worker new attempts",
  steer: "gives its worker new attempts, and your hint",
  take: "lets you finish it by hand",
  withdraw: "drops the unit",
};

export const command = (name: string, ...words: string[]): Command => ({
  name,
  line: ["flywheel", name, ...words].join(" "),
  does: EFFECTS[name],
});

/** A command whose flags, or the wait that offers it, change what it does. */
export const doing = (does: string, offered: Command): Command => ({ ...offered, does });

export const DRIVE = command("drive");

export const replan = (task: string) =>
  doing(`starts ${task} over from its brief`, command("log", "--task", task, "--kind planned --replan"));

/** Why something cannot go on, and what would mend it. */
export interface Hold {
  readonly reason: string;
  readonly fix?: string;
  /** What to do before the first of the `commands`, where no command does that. */
  readonly first?: string;
  /** The ways to settle it, the likeliest first. Without them, `fix` is the only one. */
  readonly commands?: readonly Command[];
  /** When it ends by itself, if that is worth waiting for. */
  readonly until?: string;
}
