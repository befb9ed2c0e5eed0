import { merged, namedIn } from "../access/combine.js";
import { providerAccess } from "../access/providers.js";
import { leniently, settingsIn } from "../access/state-folder.js";
import type { Access, ProbeContext } from "../contract/adapter.js";
import { codexHome, userProvider } from "./provider.js";

const SETTINGS = "config.toml AGENTS.md AGENTS.override.md hooks.json .env agents/ plugins/ prompts/ rules/ skills/";

export const codexAccess = ({ env }: ProbeContext): Access =>
  merged([
    providerAccess("openai", env),
    namedIn(
      leniently(() => userProvider(env)),
      env,
    ),
    { readable: [codexHome(env)], settings: settingsIn(codexHome(env), SETTINGS) },
  ]);
