import * as z from "zod";
import { requireSentence } from "../require-sentence.js";
import { runWarnings } from "../run-warnings.js";
import type { Host } from "./host.js";
import type { Jobs } from "./jobs.js";
import { tool } from "./tool.js";

const text = (description: string) => z.string().regex(/\S/, "must not be empty").describe(description);
const flag = (description: string) => z.boolean().describe(description).optional();

const task = text("The unit's id");
const onto = text("The branch to land on (default: that of an unfinished drive, or integration.branch)").optional();
const job = z.int().describe("The number that plan, run or drive gave");
const wait_seconds = z.number().min(0).max(50).default(20).describe("How long to wait for the end before answering");

const AS_JOB = "It runs as a job: if the answer has done false, it goes on, and wait_job gives its result.";

/** The tools. Each is the controller call of the command that it is named for. */
export const toolsOf = ({ session, ...host }: Host, jobs: Jobs) => [
  tool("status", {
    description: "The floor: the counts, each open unit, what needs attention and the cost so far.",
    input: {},
    readOnly: true,
    call: async () => (await host.read()).status(),
  }),
  tool("next", {
    description: "What the line would do next with each open unit, and why.",
    input: {},
    readOnly: true,
    call: async () => ({ actions: await (await host.open()).next() }),
  }),
  tool("inbox", {
    description: "What waits for a person, with the evidence and the shell command that settles each.",
    input: {},
    readOnly: true,
    call: async () => ({ items: await (await host.open()).inbox() }),
  }),
  tool("explain", {
    description: "One unit's story: every attempt, reading and verdict, where it stands and what to run next.",
    input: { task },
    readOnly: true,
    call: async ({ task }) => (await host.read()).explain(task),
  }),

  tool("log", {
    description:
      "Plan a unit from a brief that you have written, put an edited brief in force, withdraw a unit or leave a note. Gives what the linter finds in the brief.",
    input: {
      kind: text("One of planned, amended, withdrawn and note"),
      task: task.optional(),
      brief: text("The brief's file (default: .flywheel/briefs/ID.txt)").optional(),
      goal: text("The id of the goal that a planned unit serves").optional(),
      replan: flag("Start over a unit that has already run"),
      note: text("A remark for the record; a withdrawal or a note needs one").optional(),
    },
    async call({ goal, brief, ...fields }) {
      const entry = { ...fields, session, goal_id: goal, brief: brief && host.path(brief) };
      return { ...(await (await host.open()).log([entry]))[0] };
    },
  }),
  tool("plan", {
    description: `Have the planner, a paid agent, turn a goal or a PRD into units with briefs. ${AS_JOB}`,
    input: {
      goal: text("What is wanted, in a sentence").optional(),
      from: text("Or a file: a PRD, a task list, a checklist or any other text").optional(),
      accept: z.array(text("A shell command")).describe("What must pass once every unit has landed").optional(),
      id: text("The goal's id (default: goal-N)").optional(),
      onto,
      dry_run: flag("Ask the planner and give its plan, but write no goal or brief"),
      wait_seconds,
    },
    async call({ goal, from, accept, dry_run, wait_seconds, ...rest }, call) {
      requireSentence(goal, host.path);
      const factory = await host.open();
      const options = { ...rest, sentence: goal, from: from && host.path(from), acceptance: accept, dryRun: dry_run };
      return jobs.start((signal) => factory.plan({ ...options, signal }), wait_seconds, call);
    },
  }),

  tool("run", {
    description: `Dispatch one attempt of a paid agent on a planned unit. It measures and lands nothing: drive does. ${AS_JOB}`,
    input: {
      task,
      worktree: flag("Run in a cell of its own. Without this, a new unit runs in the main checkout"),
      resume: flag("Go on in the agent's last session, with what failed"),
      delta: text("A file of further instructions").optional(),
      worker: text("A worker from the config (default: the first)").optional(),
      model: text("Use this model instead of the worker's").optional(),
      wait_seconds,
    },
    async call({ task, delta, wait_seconds, ...rest }, call) {
      const factory = await host.open();
      const warnings = runWarnings(factory, task);
      const onWarning = (warning: string) => void warnings.push(warning);
      const options = { ...rest, session, onWarning, delta: delta && host.path(delta) };
      const state = await jobs.start((signal) => factory.run(task, { ...options, signal }), wait_seconds, call);
      return { ...state, warnings };
    },
  }),
  tool("drive", {
    description: `Plan the briefs in .flywheel/briefs/, dispatch paid agents, measure and correct their work, and land what passes, until nothing can move. The result's outcome lists landed and notLanded. ${AS_JOB}`,
    input: {
      onto,
      budget: z.number().positive().describe("Stop the agents once this drive has spent so many US dollars").optional(),
      approve: flag("Park each unit that passes, until a person approves it"),
      no_land: flag("Stop at passed"),
      dry_run: flag("Give what would be used, and change nothing"),
      wait_seconds,
    },
    async call({ no_land, dry_run, wait_seconds, ...rest }, call) {
      const factory = await host.open();
      const options = { ...rest, noLand: no_land, dryRun: dry_run, onNotice: host.notice };
      return jobs.start((signal) => factory.drive({ ...options, signal }), wait_seconds, call);
    },
  }),

  tool("wait_job", {
    description: "Wait for a job of plan, run or drive, and give its result or its error. Call it until done is true.",
    input: { job, wait_seconds },
    readOnly: true,
    call: ({ job, wait_seconds }) => jobs.wait(job, wait_seconds),
  }),
  tool("cancel_job", {
    description: "Stop a job, as Ctrl-C would. Its agents' work is kept, and the same call again carries on.",
    input: { job, wait_seconds },
    call: async ({ job, wait_seconds }) => jobs.cancel(job, wait_seconds),
  }),
];
