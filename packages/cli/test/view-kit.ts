import { stripVTControlCharacters } from "node:util";
import { expect } from "vitest";

/** Keys that open a view, or a unit, by name. */
export const go = (name) => `: "${name}" <enter>`;

/** Presses each sequence in turn in one view, and gives the screen after each. */
export async function screensOf(factory, sequences, { flags = [], env = {} } = {}) {
  const keys = sequences.join(" ");
  const { stdout, stderr, exitCode } = await factory.start(["factory", "--keys", keys, "--frames", ...flags], { env });
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: "" });
  const frames = JSON.parse(stdout);
  let pressed = 0;
  return sequences.map((sequence) => {
    pressed += sequence.match(/"[^"]*"|\S+/g)?.length ?? 0;
    return frames[pressed].frame;
  });
}

/** Each step is keys, and then what the screen must hold: a text, a pattern, or a function that checks it. */
export async function walk(factory, steps, options?) {
  const screens = await screensOf(
    factory,
    steps.map(([keys]) => keys),
    options,
  );
  for (const [index, [keys, ...wanted]] of steps.entries()) {
    for (const each of wanted) {
      if (typeof each === "function") each(screens[index]);
      else expect.soft(screens[index], `after ${keys}`).toMatch(each);
    }
  }
  return screens;
}

export const lacks = (text) => (screen) => expect.soft(screen).not.toMatch(text);

/** The first cell of each row of the table. */
export const rowsOf = (screen) =>
  [
    ...stripVTControlCharacters(screen)
      .split("\n├")[0]
      .matchAll(/^│[▸ ][* ](\S+)/gm),
  ]
    .slice(1)
    .map(([, cell]) => cell);

export const rows =
  (...wanted) =>
  (screen) =>
    expect.soft(rowsOf(screen), screen).toEqual(wanted);
