import { BaseCommand } from "../base-command.js";

export class Claims extends BaseCommand {
  static override summary = "List who has claimed which unit";
  static override examples = ["flywheel claims --json"];

  async run() {
    const claims = (await this.open((await this.parse(Claims)).flags.dir)).claims();
    for (const { task, session, live, expires_at, note } of claims) {
      this.print(`${task}  ${session}  ${live ? "live until" : "expired"} ${expires_at}${note ? `  ${note}` : ""}`);
    }
    if (claims.length === 0) this.print("no claims");
    return claims;
  }
}
