import { session, task, text } from "../flags.js";
import { SettlingCommand } from "../settling-command.js";

export class Answer extends SettlingCommand {
  static override summary = "Answer a worker's question";
  static override description = "The next drive, or one that is running, resumes its session with your answer.";
  static override examples = ['flywheel answer login "Use email, not user names"'];
  static override args = { task, text };
  static override flags = { session };

  async run() {
    const { args, flags } = await this.parse(Answer);
    return (await this.openAloud(flags.dir)).answer(args.task, args.text, { session: flags.session });
  }
}
