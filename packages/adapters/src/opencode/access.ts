import { join } from "node:path";
import { parse } from "jsonc-parser";
import { merged, namedIn } from "../access/combine.js";
import { modelAccess, providerAccess } from "../access/providers.js";
import { settingsAt } from "../access/state-folder.js";
import type { Access, ProbeContext } from "../contract/adapter.js";
import { foldersOf, settingsFiles } from "./environment.js";

export function opencodeAccess(context: ProbeContext): Access {
  const { env } = context;
  const { config, data } = foldersOf(env);
  const all = settingsFiles(env).map((path) => settingsAt(path, parse));
  const model = context.model ?? all.findLast((each) => each.model)?.model?.toString();
  // It does not start if this is missing and cannot be written.
  const ignored = join(config, ".gitignore");
  const providers = all.map(({ provider }) => provider);
  return merged([
    modelAccess({ ...context, model }),
    providerAccess("opencode", env),
    namedIn(providers, env),
    { hosts: ["models.dev"], readable: [config, ignored, data], settings: [join(config, "/"), ignored] },
  ]);
}
