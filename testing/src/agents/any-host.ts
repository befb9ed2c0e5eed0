import { readFileSync } from "node:fs";
import type { Server } from "node:http";
import type { Socket } from "node:net";
import { join } from "node:path";
import { TLSSocket } from "node:tls";
import { execaSync } from "execa";
import { tempDir } from "../temp-dir.js";

/** Has servers answer for `host` when they are used as a proxy. They pass nothing on. Returns the certificate to trust. */
export function answerFor(servers: readonly Server[], host: string): string {
  const folder = tempDir();
  const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  execaSync("openssl", [
    ...["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1", "-subj", `/CN=${host}`],
    ...["-addext", `subjectAltName=DNS:${host}`, "-keyout", key, "-out", cert],
  ]);
  const identity = { isServer: true, key: readFileSync(key), cert: readFileSync(cert) };
  for (const server of servers) {
    server.on("connect", (_, socket: Socket) => {
      socket.on("error", () => {}).write("HTTP/1.1 200 OK\r\n\r\n");
      server.emit("connection", new TLSSocket(socket, identity));
    });
  }
  return cert;
}
