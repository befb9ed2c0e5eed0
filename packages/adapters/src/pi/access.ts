import { homedir } from "node:os";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { merged, namedIn } from "../access/combine.js";
import { modelAccess } from "../access/providers.js";
import { settingsAt, settingsIn } from "../access/state-folder.js";
import type { Access, ProbeContext } from "../contract/adapter.js";
import type { Env } from "../contract/host.js";

export const piHome = ({ PI_CODING_AGENT_DIR, HOME = homedir() }: Env): string =>
  PI_CODING_AGENT_DIR || join(HOME, ".pi/agent");

const SETTINGS = "settings.json AGENTS.md extensions/ prompts/ skills/";

export function piAccess(context: ProbeContext): Access {
  const folder = piHome(context.env);
  const models = join(folder, "models.json");
  return merged([
    modelAccess(context),
    namedIn(settingsAt(models, parse), context.env),
    { readable: [folder, models], settings: settingsIn(folder, SETTINGS) },
  ]);
}
