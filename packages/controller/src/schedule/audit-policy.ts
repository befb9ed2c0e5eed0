import type { Config } from "../config/schema.js";

type Settings = Pick<Config, "audit" | "staffing">;

/** Whether T7 is in force. To staff an auditor is to ask for it, unless the config says otherwise. */
export const auditsFirstArticles = ({ audit, staffing }: Settings): boolean =>
  audit.first_article ?? staffing.auditor !== undefined;

/** Whether a drive audits anything. */
export const auditsInDrive = (config: Settings): boolean => auditsFirstArticles(config) || config.audit.sample > 0;

/** What a drive audits, and who does it, in one line. */
export function auditPolicy(config: Settings): string {
  const { audit, staffing } = config;
  const chosen = [
    auditsFirstArticles(config) && "each model's first article",
    audit.sample > 0 && `a ${Number((audit.sample * 100).toFixed(2))}% sample`,
  ].filter(Boolean);
  if (chosen.length === 0) return "off";
  return `${chosen.join(" and ")}, ${staffing.auditor ? "re-measured and read by the auditor" : "re-measured"}`;
}
