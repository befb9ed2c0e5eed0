import { appendFileSync } from "node:fs";
import type { Draft, Unit } from "@flywheel-factory/ledger";
import type { Lock } from "@flywheel-factory/workcell";
import { finish, keepText, noteEnd } from "../../run/agent/finish.js";
import { withOwnInstructions } from "../../run/agent/own-instructions.js";
import { signalsOf } from "../../run/agent/signals.js";
import { outlookOf, withAgent } from "../../run/agent/with-agent.js";
import { requireOpen } from "../../run/at-station.js";
import { hashFactoryFiles } from "../../run/briefs/factory-files.js";
import { whileRoom } from "../../run/cells/disk.js";
import { workerRecipeFor } from "../../run/cells/recipe.js";
import { watchGit } from "../../run/confinement/git-watch.js";
import { type Context, requireUnit } from "../../run/context.js";
import { requireHidden } from "../../run/hidden/out-of-git.js";
import { lessonsFor, lessonsIn } from "../../run/learnings/lessons.js";
import { requireEnv, requirePreflight } from "../../run/requirements.js";
import { settingAsideGivens } from "../../run/unsaved/givens.js";
import { type Assignment, assign } from "../../schedule/routing/assign.js";
import { sessionToResume } from "../../schedule/routing/session.js";
import { withCheckpoints } from "./checkpoints.js";
import { earlierAttempts } from "./earlier.js";
import type { RunOptions } from "./options.js";
import { ordersFor } from "./orders.js";
import { preparePlace } from "./place.js";
import { workerPrompt } from "./prompt.js";
import { requireGoAhead, requireRoom } from "./room.js";

/** Runs one attempt on a unit whose lease the caller holds, and returns how it finished. */
export function dispatch(context: Context, unit: Unit, options: RunOptions, lease: Lock, chosen?: Assignment) {
  const { id: task, attempt: last } = unit;
  const { layout, ledger } = context;
  const { signal } = options;
  requireOpen(unit);
  requireGoAhead(unit);
  const { attempt, brief, header, delta } = ordersFor(context, unit, options);
  requireEnv(context, header);
  const assignment = chosen ?? assign(outlookOf(context), unit, options);

  return withAgent(context, { role: "worker", unit, header, name: task, assignment }, async (agent) => {
    const { worker, adapter, model } = agent;
    const newcomer = { task, header, seat: agent, allowOverlap: options.allowOverlap };
    // Asked before the slow set-up, and again under the ledger's lock.
    requireRoom(context, ledger.floor(), newcomer);
    const { place, unsaved } = await whileRoom(context, signal, async (signal) => {
      await requireHidden(context, unit, header);
      await requirePreflight(context, header, { task, attempt, lease, signal });
      return settingAsideGivens(context, unit, header, () =>
        preparePlace(context, unit, { attempt, header }, { ...options, signal }, lease),
      );
    });

    const route = "route" in assignment ? assignment.route : undefined;
    const session = options.resume && attempt.startsWith("c") ? sessionToResume(unit, agent, route) : undefined;
    const knowsTheBrief = session && last?.sha256 === brief.sha256;
    const lessons = lessonsFor(context, unit, header.Owns);
    const asked = await workerPrompt(context, unit, {
      header,
      delta,
      learnings: lessons?.block,
      base: place.base,
      earlier: session ? undefined : await earlierAttempts(context, unit),
      brief: knowsTheBrief ? undefined : brief.text.trim(),
    });
    const prompt = session ? asked : await withOwnInstructions(context, asked, place.dir);
    const { path, sha256: prompt_sha256 } = keepText(context, layout.run(task, attempt, "prompt.md"), prompt);

    const intent: Draft<"dispatched"> = {
      task,
      kind: "dispatched",
      attempt,
      adapter: adapter.name,
      worker: worker.name,
      model,
      lead: options.session,
      brief: unit.brief.path,
      sha256: brief.sha256,
      header,
      path,
      prompt_sha256,
      ...lessonsIn(prompt, lessons),
      base: place.base,
      stacked_on: place.stacked_on,
      workdir: layout.recorded(place.dir),
      resumes: session?.id,
      messages: unit.messages?.length,
      onto: options.onto,
      route,
      ...(place.inPlace && { in_place: true, factory_files: hashFactoryFiles(context, unit) }),
    };

    const watched = await watchGit(context, { task, attempt, dir: place.dir }, agent.confinement);
    const { env, sandbox } = place.cell?.view(watched) ?? watched;
    signal?.throwIfAborted();
    await context.record((floor) => {
      requireRoom(context, floor, newcomer);
      return [intent];
    });

    const owns = [...header.Owns, ...(unit.granted ?? [])];
    const { ran, ended } = await withCheckpoints(context, { task, attempt, header }, place, async () => {
      const run = await agent.run({
        prompt,
        dir: place.dir,
        cell: place.inPlace
          ? undefined
          : { recipe: workerRecipeFor(context.config, header), slot: place.slot, owns, unsaved },
        sandbox,
        env: { ...env, FLYWHEEL_ATTEMPT: attempt, FLYWHEEL_BASE: place.base, FLYWHEEL_SLOT: place.slot?.toString() },
        resume: session && { session: session.id, state: session.state },
        streamPath: layout.run(task, attempt, "jsonl"),
        errorPath: layout.run(task, attempt, "err"),
        onTranscript: (text) => appendFileSync(layout.run(task, attempt, "log"), text),
        startTimeoutMs: options.startTimeoutMs,
        signal,
        holds: [lease],
        onActivity: options.onActivity,
        onSession: async (started) => void (await context.record([{ task, kind: "started", attempt, ...started }])),
      });
      const ran = requireUnit(context, task);
      const resumed = session !== undefined;
      return { ran, ended: noteEnd(context, ran, { run, resumed, raised: signalsOf(context, agent, run, resumed) }) };
    });
    return finish(context, ran, ended, agent.record);
  });
}
