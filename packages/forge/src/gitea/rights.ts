import type { Caller } from "../contract.js";
import { onStatus } from "../error.js";
import { loginOf, type Rest, type User } from "../rest/issues.js";
import { read } from "./api.js";

interface Team {
  readonly id: number;
  readonly permission: string;
  readonly units_map?: Readonly<Record<string, string>>;
}

const WRITES = ["write", "admin", "owner"];

/** Whether the server says yes. Undefined if the token may not ask. */
const ask = (answer: Promise<boolean>): Promise<boolean | undefined> =>
  answer.catch(onStatus([403, 404], ({ status }) => (status === 404 ? false : undefined)));

/**
 * No one request tells whether someone may push. Only an administrator may ask for a person's rights, and the answer
 * leaves out what a team grants by section. The people who can be given an issue include teams that only read.
 */
export async function canWrite(rest: Rest, login: string, { onWait }: Caller): Promise<boolean> {
  if (!(await read<User[]>(rest, "assignees")).some((user) => loginOf(user) === login)) return false;
  // A person's repository has no teams.
  const teams = await read<Team[]>(rest, "teams").catch(onStatus([405], () => []));
  const writing = teams.filter(({ permission, units_map }) => WRITES.includes(units_map?.["repo.code"] ?? permission));
  if (writing.length === teams.length) return true;

  const rights = read<{ permission: string }>(rest, "collaborators/{login}/permission", { login });
  const answers = [await ask(rights.then(({ permission }) => WRITES.includes(permission)))];
  for (const { id } of writing)
    answers.push(await ask(rest.client.request("GET /teams/{id}/members/{login}", { id, login }).then(() => true)));
  if (answers.includes(true)) return true;
  if (answers.includes(undefined))
    onWait?.(`Gitea does not say that ${login} may write; if they may, add the token's account to their team`);
  return false;
}
