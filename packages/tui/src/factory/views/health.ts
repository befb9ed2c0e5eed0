import type { Tone } from "../../draw/line.js";
import { field } from "../../draw/prose.js";
import { showAge } from "../../draw/time.js";
import { plural, short, showSpend } from "../../text.js";
import { healthOf } from "../condition.js";
import { remember } from "../remember.js";
import type { Scene } from "../scene.js";
import { stateOf } from "../standing.js";
import { table, type View } from "../view.js";

interface Check {
  readonly name: string;
  readonly state: "ok" | "stale" | "none" | "warn" | "fail" | "-";
  readonly detail: string;
  readonly fix?: string;
}

const TONES: Partial<Record<Check["state"], Tone>> = { ok: "good", stale: "waiting", warn: "waiting", fail: "bad" };

function baseCheck({ floor: { base } }: Scene): Check {
  if (!base) return { name: "base", state: "-", detail: "no drive has checked it yet" };
  const failing = base.red.map(({ command }) => command).join(", ");
  const detail = `${base.branch} ${short(base.commit)} ${failing ? `fails ${failing}` : "is green"}`;
  return { name: "base", state: failing ? "fail" : "ok", detail };
}

const checksOf = remember((scene: Scene): Check[] => {
  const { floor, frozen, paused, lowDisk, now } = scene;
  const health = healthOf(scene);
  const states = scene.units.map((row) => ({ id: row.unit.id, state: stateOf(row, now) }));
  const among = (wanted: string) => states.flatMap(({ id, state }) => (state === wanted ? id : []));
  const ailing = ["lost", "silent"].flatMap((state) => among(state).map((id) => `${id} is ${state}`));
  const pauses = paused.map(({ reason }) => reason);
  return [
    {
      name: "drive",
      state: health.word,
      detail: health.text,
      fix: health.word === "ok" ? undefined : "flywheel drive",
    },
    frozen
      ? { name: "freeze", state: "warn", detail: frozen.reason, fix: frozen.fix }
      : { name: "freeze", state: "ok", detail: "the factory is not frozen" },
    ailing.length > 0
      ? { name: "agents", state: "warn", detail: ailing.join(", ") }
      : { name: "agents", state: "ok", detail: `${among("running").length} running` },
    pauses.length > 0
      ? { name: "models", state: "warn", detail: pauses.join("; ") }
      : { name: "models", state: "ok", detail: "none is paused" },
    baseCheck(scene),
    lowDisk
      ? { name: "disk", state: "fail", detail: lowDisk.reason, fix: lowDisk.fix }
      : { name: "disk", state: "ok", detail: "there is room for more cells" },
    {
      name: "ledger",
      state: "-",
      detail: `${plural(floor.position.seq, "event")}, the latest ${showAge(floor.updatedAt, now)} ago`,
      fix: "flywheel verify",
    },
    { name: "spend", state: "-", detail: showSpend(floor.totals.spend), fix: "flywheel cost" },
  ];
});

const aboutOf = ({ name, detail, fix }: Check) => [...field(name, detail), ...field("next", fix, "key")];

export const health: View = {
  name: "health",
  aliases: ["h"],
  about: "the drive or controller, the base, the models and the disk",
  content: ({ scene }) =>
    table<Check>({
      items: checksOf(scene),
      columns: [
        { name: "CHECK", key: "N", cell: ({ name }) => name },
        { name: "STATE", key: "S", cell: ({ state }) => state },
        { name: "DETAIL", cell: ({ detail }) => detail },
      ],
      empty: [],
      id: ({ name }) => name,
      tone: ({ state }) => TONES[state],
      preview: aboutOf,
      open: (check) => ({ view: "detail", subject: check.name, text: aboutOf(check) }),
    }),
};
