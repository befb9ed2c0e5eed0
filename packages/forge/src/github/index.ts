import type { Forge } from "../contract.js";
import { tokenFor } from "./token.js";

/** github.com, and GitHub Enterprise. */
export const github: Forge = {
  name: "github",
  apiVersion: 1,
  hosts: /(^|\.)github\.|\.ghe\.com$/,
  isSignedIn: async (host, caller) => !!(await tokenFor(host, caller)),
  open: async (place, caller) => (await import("./project.js")).openGitHub(place, caller),
};
