import { ForgeError } from "../error.js";
import type { Rest } from "../rest/issues.js";

/** Asks GraphQL, for what REST does not have. It answers a refusal with a status of 200, which becomes 422 here. */
export const askGraph = <T>({ client }: Pick<Rest, "client">, query: string, variables: object = {}): Promise<T> =>
  client.graphql<T>(query, { ...variables }).catch((error) => {
    const { errors }: { errors?: { message: string }[] } = Object(error);
    if (!errors) throw error;
    const problem = `GitHub says: ${errors.map(({ message }) => message).join("; ")}`;
    throw new ForgeError(problem, "check your rights to the repository", 422);
  });

/** Some fields of an issue or a pull request. */
export async function readFields<T>(rest: Rest, of: "issue" | "pullRequest", number: number, fields: string) {
  const query = `query ${of}($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) { found: ${of}(number: $number) { ${fields} } }
  }`;
  return (await askGraph<{ repository: { found: T } }>(rest, query, { ...rest.at, number })).repository.found;
}
