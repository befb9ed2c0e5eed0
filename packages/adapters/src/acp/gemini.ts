import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { merged } from "../access/combine.js";
import { providerAccess } from "../access/providers.js";
import { pathsIn, settingsIn } from "../access/state-folder.js";
import type { Access, ProbeContext } from "../contract/adapter.js";
import type { Env } from "../contract/host.js";

export const geminiHome = ({ GEMINI_CLI_HOME, HOME = homedir() }: Env): string =>
  join(GEMINI_CLI_HOME || HOME, ".gemini");

const SETTINGS = "settings.json trustedFolders.json GEMINI.md agents/ commands/ extensions/ policies/ skills/";

/** It keeps notes for each folder that it has worked in, and a cell's folder serves one unit or role after another. */
const memoriesIn = (projects: string): string[] =>
  pathsIn(projects).flatMap((project) => (existsSync(join(project, ".project_root")) ? join(project, "memory") : []));

export function geminiAccess({ env }: ProbeContext): Access {
  const folder = geminiHome(env);
  // It reads the first .env that it finds, so an empty one here would hide the owner's.
  const dotenv = existsSync(join(folder, "../.env"))
    ? { readable: [join(folder, ".env")] }
    : { settings: [join(folder, ".env")] };
  return merged([
    providerAccess("google", env),
    env.GOOGLE_GENAI_USE_VERTEXAI ? providerAccess("vertex", env) : {},
    { readable: [folder], settings: settingsIn(folder, SETTINGS), scratch: memoriesIn(join(folder, "tmp")) },
    dotenv,
  ]);
}
