import { homedir } from "node:os";
import { join } from "node:path";
import type { Access, ProbeContext } from "../contract/adapter.js";
import type { Env } from "../contract/host.js";
import { merged, namedIn } from "./combine.js";

/** For each seller of models, the variables that hold its key, and its hosts. */
const SELLERS = {
  anthropic: ["ANTHROPIC_* CLAUDE_*", "api.anthropic.com console.anthropic.com claude.ai platform.claude.com"],
  openai: ["OPENAI_* CODEX_*", "api.openai.com auth.openai.com chatgpt.com"],
  google: [
    "GEMINI_* GOOGLE_API_KEY GOOGLE_GEMINI_* GOOGLE_GENERATIVE_AI_*",
    "generativelanguage.googleapis.com cloudcode-pa.googleapis.com oauth2.googleapis.com",
  ],
  azure: ["AZURE_OPENAI_* AZURE_API_*", "*.openai.azure.com *.services.ai.azure.com"],
  openrouter: ["OPENROUTER_*", "openrouter.ai"],
  opencode: ["OPENCODE_*", "opencode.ai"],
  xai: ["XAI_*", "api.x.ai"],
  groq: ["GROQ_*", "api.groq.com"],
  mistral: ["MISTRAL_*", "api.mistral.ai"],
  deepseek: ["DEEPSEEK_*", "api.deepseek.com"],
  cerebras: ["CEREBRAS_*", "api.cerebras.ai"],
  together: ["TOGETHER_*", "api.together.xyz"],
  fireworks: ["FIREWORKS_*", "api.fireworks.ai"],
  moonshot: ["MOONSHOT_* KIMI_*", "api.moonshot.ai api.kimi.com"],
  zai: ["ZAI_* ZHIPU_*", "api.z.ai"],
  minimax: ["MINIMAX_*", "api.minimax.io"],
  ollama: ["OLLAMA_*", "localhost:11434"],
} as const;

/** These logins open much more than a model, so an agent has one only if it has been set to use that service. */
const SERVICES = {
  bedrock: ["AWS_*", "*.amazonaws.com", ".aws"],
  vertex: ["GOOGLE_* CLOUDSDK_*", "*.googleapis.com", ".config/gcloud"],
  foundry: ["AZURE_*", "*.services.ai.azure.com login.microsoftonline.com", ".azure"],
  copilot: ["COPILOT_* GITHUB_TOKEN", "*.githubcopilot.com api.github.com", ".config/github-copilot"],
  huggingface: ["HF_TOKEN", "router.huggingface.co", ".cache/huggingface/token"],
} as const;

const PROVIDERS = { ...SELLERS, ...SERVICES };

export type Provider = keyof typeof PROVIDERS;

/** What it takes to use a provider, at its own hosts or at a gateway that its variables name. */
export function providerAccess(provider: Provider, env: Env): Access {
  const [names, hosts, login]: readonly string[] = PROVIDERS[provider];
  const variables = names?.split(" ") ?? [];
  const isItsOwn = (name: string) => variables.some((each) => name.startsWith(each.replace("*", "")));
  const values = Object.entries(env).filter(([name]) => isItsOwn(name));
  return {
    variables,
    hosts: [...(hosts?.split(" ") ?? []), ...(namedIn(values, {}).hosts ?? [])],
    readable: login ? [join(env.HOME ?? homedir(), login)] : [],
  };
}

/** For an agent that can use any provider: the one in a model's name such as `openai/gpt-5`, or else all sellers. */
export function modelAccess({ model = "", env }: ProbeContext): Access {
  const [prefix = "", rest] = model.toLowerCase().split("/");
  const named = (Object.keys(PROVIDERS) as Provider[]).filter((each) => rest && prefix.includes(each));
  const providers = named.length > 0 ? named : (Object.keys(SELLERS) as Provider[]);
  const ownKey = rest ? [`${prefix.toUpperCase().replace(/\W/g, "_")}_API_KEY`] : [];
  return merged([{ variables: ownKey }, ...providers.map((provider) => providerAccess(provider, env))]);
}
