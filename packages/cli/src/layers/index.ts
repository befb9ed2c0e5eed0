import { layoutOf, troubleOf } from "@flywheel-factory/controller";
import { agentsMd } from "./agents-md.js";
import { ci } from "./ci.js";
import { claudeHooks } from "./claude/install.js";
import { gitHooks } from "./git/install.js";
import type { Layer, Site } from "./layer.js";
import { gitPaths } from "./run-git.js";

/** By the flag of `init` that installs each. */
const LAYERS = { hooks: claudeHooks, "git-hooks": gitHooks, ci, "agents-md": agentsMd } satisfies Record<string, Layer>;
type Name = keyof typeof LAYERS;
const NAMES = Object.keys(LAYERS) as Name[];

/** Whether a layer is whole in this clone and, if not, the command that makes it so. */
export interface LayerState {
  readonly name: string;
  readonly installed: boolean;
  readonly command?: string;
}

function siteOf(root: string): Site {
  const [commonDir = "", hooks = ""] = gitPaths(root, "--git-common-dir", "--git-path", "hooks");
  return { root, commonDir, hooks };
}

/** Installs the layers that are wanted, or none if one of them cannot be. */
export function installLayers(root: string, wanted: Partial<Record<Name, boolean>>) {
  const pieces = NAMES.flatMap((name) => (wanted[name] ? LAYERS[name](siteOf(root)) : []));
  for (const piece of pieces) piece.apply();
  return {
    pieces: pieces.map(({ path, state }) => ({ path: layoutOf(root).recorded(path), state })),
    notes: pieces.flatMap(({ note }) => note ?? []),
  };
}

function isInstalled(layer: Layer, site: Site): boolean {
  try {
    return layer(site).every(({ state }) => state === "present");
  } catch (error) {
    // What is in a layer's way is told to whoever asks for that layer.
    if (troubleOf(error).code) return false;
    throw error;
  }
}

export function layerStates(root: string): LayerState[] {
  const site = siteOf(root);
  return NAMES.map((name) =>
    isInstalled(LAYERS[name], site)
      ? { name, installed: true }
      : { name, installed: false, command: `flywheel init --${name}` },
  );
}
