import type { FleetRoot } from "@flywheel-factory/controller/fleet";
import { type FleetRow, showFigure } from "@flywheel-factory/tui/views";
import { columns } from "./columns.js";

const EMPTY = ["the fleet is empty; add a factory with: flywheel fleet add PATH"];
const HEAD = ["NAME", "EVENTS", "RUNNING", "PASSED", "FINISHED", "ANDON", "STATE", "HEALTH", "LAST"];

export const listLines = (roots: readonly FleetRoot[]): string[] =>
  roots.length === 0 ? EMPTY : columns([["NAME", "PATH"], ...roots.map(({ name, path }) => [name, path])]);

function cells(row: FleetRow, now: Date) {
  if ("problem" in row) return [row.name, "-", "-", "-", "-", "-", row.state, "-", "-"];
  const { name, events, running, passed, finished, andon, state, health, last } = row;
  const seconds = Math.max(0, Math.round((now.getTime() - Date.parse(last)) / 1000));
  return [name, events, running, passed, finished, andon, state, health, `${showFigure("ms", seconds * 1000)} ago`];
}

export function statusLines(rows: readonly FleetRow[], now: Date): string[] {
  if (rows.length === 0) return EMPTY;
  const trouble = rows.flatMap((row) => ("problem" in row ? [`${row.name}: ${row.problem}`, `  fix: ${row.fix}`] : []));
  return [...columns([HEAD, ...rows.map((row) => cells(row, now))]), ...(trouble.length > 0 ? ["", ...trouble] : [])];
}
