import type { ServerResponse } from "node:http";
import type { Conversation } from "../conversation.js";
import type { Reply } from "../reply.js";
import type { Dialect, Refusal } from "./dialect.js";

/** Answers a request with an HTTP error. */
export function refuse(response: ServerResponse, status: number, { body, headers }: Refusal): void {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

/** Answers a request as the dialect's API would. */
export function sendReply(response: ServerResponse, dialect: Dialect, reply: Reply, conversation: Conversation): void {
  if ("hang" in reply) return;
  if ("status" in reply) {
    const { status, message = "Scripted failure", body = dialect.error(status, message), headers } = reply;
    refuse(response, status, { body, headers });
  } else if ("usageLimitUntil" in reply) {
    const reset = Math.ceil(reply.usageLimitUntil.getTime() / 1000);
    const { body, headers } = dialect.usageLimit(reset);
    refuse(response, 429, {
      body,
      headers: { "retry-after": String(reset - Math.floor(Date.now() / 1000)), ...headers },
    });
  } else {
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of dialect.events(reply, conversation)) {
      if (typeof event === "string") response.write(`data: ${event}\n\n`);
      else response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  }
}
