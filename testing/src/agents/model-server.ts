import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo, ListenOptions } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { tempDir } from "../temp-dir.js";
import { answerFor } from "./any-host.js";
import type { Conversation } from "./conversation.js";
import { chatCompletions } from "./dialects/chat-completions.js";
import { gemini } from "./dialects/gemini.js";
import { messages } from "./dialects/messages.js";
import { responses } from "./dialects/responses.js";
import { refuse, sendReply } from "./dialects/send-reply.js";
import type { Reply } from "./reply.js";

const DIALECTS = [messages, responses, chatCompletions, gemini];
const NEW_LOGIN = { access_token: "dummy", refresh_token: "refreshed", expires_in: 36_000, scope: "user:inference" };
const MODELS = { object: "list", data: [{ id: "m", object: "model", meta: { n_ctx: 200_000 } }] };
const JSON_TYPE = { "content-type": "application/json" };

/** Chooses the model's next reply from the conversation alone, so any number of agents can share one script. */
export type Script = (conversation: Conversation) => Reply | Promise<Reply>;

/** A scripted model, which listens on a loopback port and on a unix socket. */
export interface ModelServer {
  readonly port: number;
  readonly socket: string;
  /** What the script has been asked, in order. */
  readonly requests: readonly Conversation[];
  /** The variables by which a CLI's HTTPS requests for `host` come here, such as those that refresh a login. */
  standInFor(host: string): Readonly<Record<string, string>>;
}

/** Serves `script` in every vendor's API until the running test ends. A script that throws fails the test. */
export async function startModelServer(script: Script): Promise<ModelServer> {
  const requests: Conversation[] = [];
  const faults: unknown[] = [];
  onTestFinished(() => {
    if (faults.length > 0) throw faults[0];
  });

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // An agent that is stopped may hang up in the middle of a request.
    const body = await text(request).catch(() => "");
    const [path = ""] = request.url?.split("?") ?? [];
    if (path.endsWith("/oauth/token")) return void response.writeHead(200, JSON_TYPE).end(JSON.stringify(NEW_LOGIN));
    if (path === "/v1/models") return void response.writeHead(200, JSON_TYPE).end(JSON.stringify(MODELS));
    const dialect = DIALECTS.find((each) => each.path.test(path));
    if (!body || !dialect) return refuse(response, 404, { body: messages.error(404, "Not found") });
    try {
      const conversation = { ...dialect.read(body, path), body };
      // A request with no tools is the CLI's own housekeeping, such as naming the session.
      if (conversation.tools.length === 0) return sendReply(response, dialect, { text: "OK" }, conversation);
      requests.push(conversation);
      sendReply(response, dialect, await script(conversation), conversation);
    } catch (fault) {
      faults.push(fault);
      refuse(response, 400, { body: dialect.error(400, String(fault)) });
    }
  }

  async function listen(address: ListenOptions) {
    const server = createServer(answer).listen(address);
    onTestFinished(() => server.close().closeAllConnections());
    await once(server, "listening");
    return server;
  }

  const socket = join(tempDir(), "model.sock");
  const servers = [await listen({ host: "127.0.0.1", port: 0 }), await listen({ path: socket })] as const;
  const { port } = servers[0].address() as AddressInfo;
  const standInFor = (host: string) => ({
    HTTPS_PROXY: `http://127.0.0.1:${port}`,
    NO_PROXY: "127.0.0.1",
    NODE_EXTRA_CA_CERTS: answerFor(servers, host),
  });
  return { port, socket, requests, standInFor };
}
