import type { Forge } from "../contract.js";
import { storedToken } from "./token.js";

/** gitlab.com, and servers of one's own. */
export const gitlab: Forge = {
  name: "gitlab",
  apiVersion: 1,
  hosts: /(^|\.)gitlab\./,
  isSignedIn: async (host, caller) => !!(await storedToken(host, caller)),
  open: async (place, caller) => (await import("./project.js")).openGitLab(place, caller),
};
