import type { Request } from "../contract/adapter.js";
import type { Host } from "../contract/host.js";

/** No sandbox of Codex's own. */
export const FULL_ACCESS = "danger-full-access";

type Choice = { readonly mode: string } | { readonly problem: string; readonly fix: string };

/**
 * Which of Codex's own sandboxes a run gets, if any. Where that cannot start, as in Docker or inside Seatbelt, each
 * command fails and nothing in the stream says so. So it is used only where it is needed, and is tried first.
 */
export async function chooseSandbox(request: Request, workersMode: string, host: Host): Promise<Choice> {
  const mode = request.role === "worker" ? workersMode : request.readOnlyDir ? FULL_ACCESS : "read-only";
  if (mode === FULL_ACCESS) return { mode };
  let said = "";
  const onStderr = (chunk: Uint8Array) => (said += Buffer.from(chunk).toString());
  const trial = host.spawn({ command: "codex", args: ["sandbox", "--", "/bin/sh", "-c", ":"], onStderr });
  if ((await trial.exit) === 0) return { mode };
  // The default is the same, but only an owner who has written it has agreed to this for every role.
  if (request.options.sandbox_mode === FULL_ACCESS) return { mode: FULL_ACCESS };
  return {
    problem: `Codex's own sandbox cannot start here, so it could read no file (${said.trim().split("\n").at(-1)})`,
    fix: `allow user namespaces or, inside a container, set the worker's sandbox_mode to ${FULL_ACCESS}`,
  };
}
