import { merged, namedIn } from "../access/combine.js";
import { providerAccess } from "../access/providers.js";
import { leniently, settingsIn } from "../access/state-folder.js";
import type { Access, ProbeContext } from "../contract/adapter.js";
import { codexHome, userProvider } from "./provider.js";

const SETTINGS =
  "config.toml AGENTS.md AGENTS.override.md hooks.json .env agents/ memories/ plugins/ prompts/ rules/ skills/";

export function codexAccess({ env }: ProbeContext): Access {
  const folder = codexHome(env);
  const provider = leniently(() => userProvider(env));
  const own = { readable: [folder], settings: settingsIn(folder, SETTINGS) };
  return merged([providerAccess("openai", env), namedIn(provider, env), own]);
}
