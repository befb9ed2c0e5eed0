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
  const isWell = health.word === "ok";
  const check = (name: string, trouble: Omit<Check, "name"> | false | undefined, detail: string): Check => ({
    name,
    ...(trouble || { state: "ok", detail }),
  });
  return [
    {
      name: "drive",
      state: health.word,
      detail: health.text,
      fix: isWell ? undefined : "flywheel drive",
    },
    check("freeze", frozen && { state: "warn", detail: frozen.reason, fix: frozen.fix }, "the factory is not frozen"),
    check(
      "agents",
      ailing.length > 0 && { state: "warn", detail: ailing.join(", ") },
      `${among("running").length} running`,
    ),
    check(
      "models",
      paused.length > 0 && { state: "warn", detail: paused.map(({ reason }) => reason).join("; ") },
      "none is paused",
    ),
    baseCheck(scene),
    check(
      "disk",
      lowDisk && { state: "fail", detail: lowDisk.reason, fix: lowDisk.fix },
      "there is room for more cells",
    ),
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
