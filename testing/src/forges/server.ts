import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { GITHUB_GRAPH } from "./github-graph.js";
import { GITHUB_REST } from "./github-rest.js";
import { GITLAB } from "./gitlab.js";
import { NOT_FOUND, type Reply, type Routes, refusal } from "./reply.js";
import { emptyState, PEOPLE, type State, tokenOf } from "./state.js";

/** A request and its reply, for a test that checks the mock itself. */
interface Exchange {
  readonly method: string;
  readonly url: URL;
  readonly fields: object;
  readonly reply: Reply;
}

/** A forge with one repository. Its host does not exist: it is reached as a proxy on loopback, and passes nothing on. */
async function startMock(host: string, repo: string, routes: Routes<State>, prefix: RegExp) {
  const state = emptyState(repo);
  const exchanges: Exchange[] = [];
  const server = createServer(async (request, response) => {
    const { method = "GET", headers } = request;
    const [url, fields] = [new URL(request.url ?? "", `http://${host}`), JSON.parse((await text(request)) || "{}")];
    const line = `${method} ${url.pathname.replace(prefix, "")}`;
    function answer(): Reply {
      const login = PEOPLE.find((each) => headers.authorization?.endsWith(` ${tokenOf(each)}`));
      // A log's link is signed, and needs no token.
      if (!login && !url.pathname.startsWith("/logs/")) return refusal(401, "Bad credentials");
      for (const [pattern, route] of Object.entries(routes)) {
        const parts = new RegExp(`^${pattern}$`).exec(line)?.slice(1).map(decodeURIComponent);
        try {
          if (parts) return route(state, { login: login ?? "", url, parts, fields });
        } catch (error) {
          if (error !== NOT_FOUND) throw error;
        }
      }
      return NOT_FOUND;
    }
    const named = `${line}${url.search} ${/^\w+ (\w+)/.exec(fields.query ?? "")?.[1] ?? ""}`.trim();
    state.requests.push(named);
    const reply = await state.intercept(named, answer);
    if (!reply) return void response.destroy();
    exchanges.push({ method, url, fields, reply });
    const isText = typeof reply.body === "string";
    response
      .writeHead(reply.status, { "content-type": isText ? "text/plain" : "application/json", ...reply.headers })
      .end(isText ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const proxy = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  /** The variables that send every request to the mock, as one of the `PEOPLE`. */
  const envOf = (login: string) => ({
    ...{ HTTP_PROXY: proxy, HTTPS_PROXY: proxy },
    [host.startsWith("github") ? "GH_ENTERPRISE_TOKEN" : "GITLAB_TOKEN"]: tokenOf(login),
  });
  return Object.assign(state, { remote: `http://${host}/${repo}.git`, env: envOf("bot"), envOf, exchanges });
}

/** A mock of GitHub Enterprise. It stops when the test ends. */
export const startGitHub = (repo = "acme/shop") =>
  startMock("github.test", repo, { ...GITHUB_REST, ...GITHUB_GRAPH }, new RegExp(`^/api/v3/repos/${repo}/?`));

/** The same of GitLab. */
export const startGitLab = (repo = "acme/shop") => startMock("gitlab.test", repo, GITLAB, /^\/api\/v4\//);

export type Mock = Awaited<ReturnType<typeof startMock>>;
