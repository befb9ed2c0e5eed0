import * as z from "zod";
import { FactoryError } from "../basics/error.js";
import type { Context } from "../run/context.js";
import { runGh } from "./run-gh.js";

const NOT_SIGNED_IN = 4;
const issue = z.object({ number: z.int(), title: z.string(), body: z.string(), url: z.string() });

function failureOf(which: string, error: unknown): FactoryError {
  const { code, killed, stderr }: { code?: string | number; killed?: boolean; stderr?: string } = Object(error);
  if (code === "ENOENT")
    return new FactoryError("environment", "gh is not on PATH", "install the GitHub CLI, then gh auth login");
  const why = killed ? "it gave no answer in a minute" : stderr?.trim() || "its answer is not an issue";
  const fix = code === NOT_SIGNED_IN ? "gh auth login" : "check the number, --repo OWNER/NAME and gh auth status";
  return new FactoryError("environment", `gh could not read issue ${which}: ${why}`, fix);
}

/** Fetches an issue, named by its number or its URL, through the user's `gh`. */
export async function readIssue(context: Context, given: string, repo?: string, signal?: AbortSignal) {
  const which = given.trim().replace(/^#/, "");
  if (!/^(?:[1-9]\d*|https?:\/\/\S+\/issues\/\d+\S*)$/.test(which))
    throw new FactoryError("usage", `"${given}" is not an issue`, "give its number or its URL");
  const args = ["issue", "view", which, "--json=number,title,body,url", ...(repo ? [`--repo=${repo}`] : [])];
  try {
    return issue.parse(await runGh(context, args, signal));
  } catch (error) {
    signal?.throwIfAborted();
    throw failureOf(which, error);
  }
}
