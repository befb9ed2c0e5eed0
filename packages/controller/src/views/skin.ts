import type { Context } from "../run/context.js";

/** The config's skin. Without one it goes by COLORFGBG, in which some terminals give their background's colour. */
export const skinOf = ({ config, env }: Pick<Context, "config" | "env">) =>
  config.factory.skin ?? (/;(7|15)$/.test(env.COLORFGBG ?? "") ? "light" : "dark");
