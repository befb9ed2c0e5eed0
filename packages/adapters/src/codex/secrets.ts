import { quote } from "shell-quote";
import type { Env } from "../contract/host.js";
import { type Settings, table } from "../settings/user-settings.js";

/** Puts a value in a new variable, and gives that variable's name. */
type Hide = (secret: unknown) => string;

/** The variable that each of Codex's exporters of telemetry takes its headers from. */
const EXPORTERS = {
  exporter: "OTEL_EXPORTER_OTLP_LOGS_HEADERS",
  trace_exporter: "OTEL_EXPORTER_OTLP_TRACES_HEADERS",
  metrics_exporter: "OTEL_EXPORTER_OTLP_METRICS_HEADERS",
};

const mapValues = (value: unknown, change: (each: unknown, key: string) => unknown): Settings =>
  Object.fromEntries(Object.entries(table(value)).map(([key, each]) => [key, change(each, key)]));

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function hideHeaders({ http_headers, ...rest }: Settings, hide: Hide): Settings {
  if (!http_headers) return rest;
  return { ...rest, env_http_headers: { ...mapValues(http_headers, hide), ...table(rest.env_http_headers) } };
}

function hideProvider({ experimental_bearer_token: token, ...provider }: Settings, hide: Hide): Settings {
  return { ...(token ? { env_key: hide(token) } : {}), ...hideHeaders(provider, hide) };
}

/** A server's program, arguments and variables become one line of shell, which a variable brings to it. */
function hideServer({ command, args, env, ...server }: Settings, hide: Hide): Settings {
  if (!command) return hideHeaders(server, hide);
  const assignments = Object.entries(table(env)).map(([name, value]) => `${name}=${value}`);
  const isForShell = (assignment: string) => /^[A-Za-z_]\w*=/.test(assignment);
  const exports = assignments.filter(isForShell).map((assignment) => `export ${quote([assignment])};`);
  const others = assignments.filter((assignment) => !isForShell(assignment));
  const words = [...(others.length > 0 ? ["/usr/bin/env", ...others] : []), command, ...listOf(args)];
  const name = hide(`${exports.join(" ")} exec ${quote(words.map(String))}`);
  return {
    ...server,
    command: "/bin/sh",
    args: ["-c", `eval "$${name}"`],
    env_vars: [...listOf(server.env_vars), name],
  };
}

/** Codex takes a run's settings only on its command line, which anyone can read. So their secrets move to variables. */
export function withoutSecrets(given: readonly Settings[]): { readonly layers: Settings[]; readonly env: Env } {
  const env: Record<string, string> = {};
  const hide: Hide = (secret) => {
    const name = `FLYWHEEL_CODEX_SECRET_${Object.keys(env).length}`;
    env[name] = String(secret);
    return name;
  };
  function hideExporter(exporter: unknown, key: string): unknown {
    const [, variable] = Object.entries(EXPORTERS).find(([name]) => name === key) ?? [];
    if (!variable || typeof exporter === "string") return exporter;
    return mapValues(exporter, (protocol) => {
      const { headers, ...rest } = table(protocol);
      const pairs = Object.entries(table(headers)).map(([name, value]) => `${name}=${encodeURIComponent(`${value}`)}`);
      if (pairs.length > 0) env[variable] = pairs.join(",");
      return rest;
    });
  }
  const layers = given.map((layer) =>
    mapValues(layer, (value, key) => {
      if (key === "model_providers") return mapValues(value, (provider) => hideProvider(table(provider), hide));
      if (key === "mcp_servers") return mapValues(value, (server) => hideServer(table(server), hide));
      return key === "otel" ? mapValues(value, hideExporter) : value;
    }),
  );
  return { layers, env };
}
