// The package's own entry holds one policy for a whole process, and we need one for each command. So we use its parts,
// and pin its version.
import type { Server } from "node:http";
import { matchesDomainPatternWithPort } from "@anthropic-ai/sandbox-runtime/dist/sandbox/domain-pattern.js";
import { createHttpProxyServer } from "@anthropic-ai/sandbox-runtime/dist/sandbox/http-proxy.js";
import { resolveParentProxy } from "@anthropic-ai/sandbox-runtime/dist/sandbox/parent-proxy.js";
import type { Variables } from "@flywheel-factory/ecosystems";
import type { Network } from "./sandbox.js";

/** An HTTP proxy that serves only these hosts. It passes connections on to the proxy that `env` names, if any. */
export const createProxy = ({ hosts, onRefused }: Network, env: Variables): Server =>
  createHttpProxyServer({
    parentProxy: resolveParentProxy({
      http: env.HTTP_PROXY ?? env.http_proxy ?? "",
      https: env.HTTPS_PROXY ?? env.https_proxy ?? "",
      noProxy: env.NO_PROXY ?? env.no_proxy ?? "",
    }),
    filter(port, host) {
      if (hosts.some((pattern) => matchesDomainPatternWithPort(host, port, pattern))) return true;
      const name = host.replace(/[^\w.:-]/g, "?").slice(0, 253);
      onRefused?.(port === 80 || port === 443 ? name : `${name}:${port}`);
      return false;
    },
  });
