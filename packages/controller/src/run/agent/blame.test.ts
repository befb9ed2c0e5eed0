import { expect, test } from "vitest";
import { withBlame } from "./blame.js";

const OPAQUE = { commands: undefined };
const FULL = { cause: "session-lost" };

test.each([
  ["an unknown error before any reply", {}, {}, "start-failed"],
  ["the same after the set-up has left a file", {}, { wrote: true }, "start-failed"],
  ["the same in a resumed session", {}, { resumed: true }, "start-failed session-lost"],
  ["an unknown error after a reply", { steps: 1 }, { resumed: true }, "error"],
  ["a known error", { cause: "auth" }, { resumed: true }, "error auth"],
  ["an agent that cannot start", { reason: "start-failed" }, { resumed: true }, "start-failed"],
  ["a command that fails with nothing to show", OPAQUE, {}, "start-failed"],
  ["a command that fails after a write", OPAQUE, { wrote: true }, "error"],
  ["a command that dies on the same work again", OPAQUE, { diedBefore: true }, "error"],
  ["a command that stalls after some output", { ...OPAQUE, reason: "stalled", report: "hm" }, {}, "stalled"],
  ["a model that never answers", { reason: "silent" }, {}, "silent provider"],
  ["the same after the agent's own first line", { reason: "stalled" }, {}, "stalled provider"],
  ["a stall after a reply", { reason: "stalled", steps: 1 }, {}, "stalled"],
  ["a full context in a resumed session", FULL, { resumed: true }, "error session-lost"],
  ["a context that filled with work", { ...FULL, steps: 90 }, { wrote: true }, "error session-lost"],
  ["a context that filled with none", { ...FULL, steps: 90 }, {}, "error"],
  ["a context too small for the prompt", FULL, {}, "start-failed"],
  ["a person's stop", { reason: "interrupted" }, {}, "interrupted"],
])("the blame for %s", (_, run, circumstances, expected) => {
  const { reason, cause = "" } = withBlame(
    { reason: "error", steps: 0, report: "", commands: [], ...run },
    circumstances,
  );
  expect(`${reason} ${cause}`.trim()).toBe(expected);
});
