import { once } from "node:events";
import { createServer, request as send } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import type { Gitea } from "./gitea-server.js";
import type { Scene } from "./scene.js";

/** A proxy to the server alone. It notes each request, and `onAnswered` can hold an answer up, or keep it from arriving. */
async function startProxy({ origin }: Gitea) {
  const watch = {
    requests: [] as string[],
    onAnswered: (_request: string): "drop" | undefined | Promise<unknown> => undefined,
  };
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url ?? "", origin);
    const line = `${request.method} ${pathname.replace(/^\/api\/v1\/(repos\/\w+\/\w+\/?)?/, "")}${search}`;
    watch.requests.push(line);
    const onward = send(
      origin + pathname + search,
      { method: request.method, headers: request.headers },
      async (answer) => {
        if ((await watch.onAnswered(line)) === "drop") return void response.destroy();
        answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
      },
    );
    request.pipe(onward.on("error", () => response.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(watch, { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` });
}

let made = 0;

/** A new public repository of acme's on the real Gitea, whose API flywheel reaches through `proxy`. */
export async function giteaScene(gitea: Gitea) {
  const name = `shop${++made}`;
  const path = `acme/${name}`;
  const ask = (login: string, method: string, under: string, body?: object) =>
    gitea.ask(login, method, `repos/${path}/${under}`, body);
  await gitea.ask("acme", "POST", "user/repos", { name, auto_init: true, default_branch: "main" });
  for (const login of ["bot", "dev"]) await ask("acme", "PUT", `collaborators/${login}`, { permission: "write" });
  const proxy = await startProxy(gitea);
  const [labels, branches] = [new Map<string, number>(), new Set(["main"])];

  const scene: Scene = {
    remote: `${proxy.origin}/${path}`,
    requests: proxy.requests,
    envOf: (login) => ({ GITEA_TOKEN: gitea.tokens.get(login) ?? "" }),
    async fork(new_branch) {
      await ask("stranger", "POST", "forks", {});
      await gitea.ask("stranger", "POST", `repos/stranger/${name}/contents/forked.txt`, { content: "", new_branch });
      return `stranger/${name}`;
    },
    async commit(branch, file, text) {
      const where = branches.has(branch) ? { branch } : { new_branch: branch };
      branches.add(branch);
      return (await ask("acme", "POST", `contents/${file}`, { content: btoa(text), ...where })).commit.sha;
    },
    async tip() {
      const [{ sha, commit }] = await ask("acme", "GET", "commits?sha=main&limit=1&stat=false");
      return { commit: sha, message: commit.message };
    },
    async label(issue, label, by) {
      if (!labels.has(label))
        labels.set(label, (await ask("acme", "POST", "labels", { name: label, color: "#00aa00" })).id);
      await ask(by, "DELETE", `issues/${issue}/labels/${labels.get(label)}`);
      await ask(by, "POST", `issues/${issue}/labels`, { labels: [labels.get(label)] });
    },
    edit: (issue, body) => ask("stranger", "PATCH", `issues/${issue}`, { body }),
    review: (pull, by, verdict, body, lines = []) =>
      ask(by, "POST", `pulls/${pull}/reviews`, {
        event: verdict === "approve" ? "APPROVED" : "REQUEST_CHANGES",
        body,
        comments: lines.map(({ line, ...comment }) => ({ ...comment, new_position: line })),
      }),
    report: (commit, context, state) => ask("acme", "POST", `statuses/${commit}`, { context, state }),
    protect: (checks) =>
      ask("acme", "POST", "branch_protections", {
        ...{ rule_name: "main", required_approvals: 1 },
        ...{ enable_status_check: checks.length > 0, status_check_contexts: checks },
      }),
  };
  return { ...scene, path, ask, proxy };
}
