const FATES = { landed: "landed", waits: "waits for a person", spent: "out of attempts" };

const counted = (units) => units.filter(({ fate }) => fate !== "broken");
const landed = (units) => units.filter(({ fate }) => fate === "landed");
const count = (units, holds) => units.filter(holds).length;
const isMarked = ({ marks }) => marks.length > 0;
const mean = (units, key) => Number((units.reduce((sum, unit) => sum + unit[key], 0) / units.length).toFixed(2));

/** One commit's result. */
export function lineOf({ fate, why, reasons, isInert, marks, hollowed, workerRuns, hollowRuns, seconds }) {
  return [
    [FATES[fate] ?? "broken in itself", why].filter(Boolean).join(": "),
    `worker runs ${workerRuns}`,
    reasons.length > 0 && `reasons for ${reasons.join(", ")}`,
    isInert && "inert",
    hollowed && `${hollowed.result} (missed ${hollowed.unnoticed} of ${hollowed.functions}, runs ${hollowRuns})`,
    marks.length > 0 && `marked ${marks.join(", ")}`,
    `${Math.round(seconds)} s`,
  ]
    .filter(Boolean)
    .join("; ");
}

/** A row for each figure and a column for each group of units. The last group must hold all the others. */
export function tableOf(groups) {
  const row = (figure) => Object.fromEntries(groups.map(([name, units]) => [name, figure(counted(units), units)]));
  const rowOf = (holds) => row((units) => count(units, holds));
  const rowsBy = (label, namesOf) => {
    const names = [...new Set(counted(groups.at(-1)[1]).flatMap(namesOf))].sort();
    return Object.fromEntries(names.map((name) => [label + name, rowOf((unit) => namesOf(unit).includes(name))]));
  };
  return {
    "broken in themselves": row((units, all) => all.length - units.length),
    counted: row((units) => units.length),
    ...Object.fromEntries(Object.entries(FATES).map(([key, label]) => [label, rowOf(({ fate }) => fate === key)])),
    "needed a reason": rowOf(({ reasons }) => reasons.length > 0),
    ...rowsBy("  for ", ({ reasons }) => reasons),
    "inspected as inert": rowOf(({ isInert }) => isInert),
    "marked in the report": rowOf(isMarked),
    ...rowsBy("  as ", ({ marks }) => marks),
    "worker runs a unit": row((units) => mean(units, "workerRuns")),
    "extra gate runs a unit": row((units) => mean(units, "hollowRuns")),
    ...rowsBy("hollowing: ", ({ hollowed }) => [hollowed?.result ?? "none"]),
  };
}

/** The figures that have limits. */
export function figuresOf(all) {
  const units = counted(all);
  if (units.length === 0) throw new Error("no commit could be counted");
  const done = landed(units);
  return [
    {
      what: `of ${units.length} commits, the share that did not land`,
      measured: 1 - done.length / units.length,
      most: 0.1,
    },
    {
      what: `of ${done.length} landings, the share with a mark`,
      measured: count(done, isMarked) / done.length,
      most: 0.2,
    },
    { what: "extra gate runs a unit, to try the tests", measured: mean(units, "hollowRuns") },
  ];
}
