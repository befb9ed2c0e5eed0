import type { Forge } from "../contract.js";

/** Gitea, and Forgejo, which began as a copy of it. */
export const gitea: Forge = {
  name: "gitea",
  apiVersion: 1,
  hosts: /(^|\.)(gitea|forgejo)\.|^codeberg\.org$/,
  open: async (place, caller) => (await import("./project.js")).openGitea(place, caller),
};
