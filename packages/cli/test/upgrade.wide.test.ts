import { hash } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { cliIn, createFactory, createRepo, tempDir } from "@flywheel-factory/testing";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { pauseAt, reached, resume, WRITE } from "./drive-kit.js";

const home = join(import.meta.dirname, "..");
const { name, type, bin, oclif, files } = JSON.parse(readFileSync(join(home, "package.json"), "utf8"));

/** A registry on loopback, whose `publish` releases the built CLI under some version. */
async function startRegistry() {
  const versions = {};
  const tarballs = new Map();
  const server = createServer(({ url }, response) => {
    const latest = Object.keys(versions).at(-1);
    const packument = latest && JSON.stringify({ name, versions, "dist-tags": { latest } });
    const body = decodeURIComponent(url) === `/${name}` ? packument : tarballs.get(url);
    response.writeHead(body ? 200 : 404).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}`;

  async function publish(version) {
    const cwd = tempDir();
    for (const path of ["bin", "dist"]) cpSync(join(home, path), join(cwd, "package", path), { recursive: true });
    const manifest = { name, version, type, bin, oclif, files };
    writeFileSync(join(cwd, "package/package.json"), JSON.stringify(manifest));
    const { stdout: bytes } = await execa("tar", ["-czf", "-", "package"], { cwd, encoding: "buffer" });
    tarballs.set(`/${version}.tgz`, bytes);
    const integrity = `sha512-${hash("sha512", bytes, "base64")}`;
    versions[version] = { ...manifest, dist: { tarball: `${url}/${version}.tgz`, integrity } };
  }
  return { env: { npm_config_registry: url }, publish };
}

test("upgrade replaces a global copy, but not while an attempt is live in any factory", async () => {
  const registry = await startRegistry();
  await registry.publish("1.9.0");
  const factory = await createFactory({ script: `${pauseAt("work")}; ${WRITE}`, env: registry.env });
  const prefix = join(factory.outside, "a prefix");
  const options = { cwd: factory.outside, env: factory.env, extendEnv: false };
  await execa("npm", ["install", "--global", "--prefix", prefix, name], options);
  // The one dependency, which this registry lacks.
  mkdirSync(join(prefix, "node_modules"));
  const addon = "node_modules/fs-native-extensions";
  symlinkSync(realpathSync(join(home, addon)), join(prefix, addon));
  const installed = (...args) => execa(join(prefix, "bin/flywheel"), args, { ...options, reject: false, all: true });
  expect(await installed("upgrade")).toMatchObject({ exitCode: 0, all: "flywheel 1.9.0 is up to date" });

  await registry.publish("1.10.0");
  factory.addBrief("a");
  const drive = factory.flywheel("drive");
  await reached(factory, "work");
  const checked = JSON.parse((await installed("upgrade", "--check", "--json")).stdout);
  expect(checked).toEqual({ current: "1.9.0", latest: "1.10.0", outdated: true, upgraded: false });
  expect(await installed("upgrade")).toMatchObject({
    exitCode: 6,
    all: expect.stringContaining(`a in ${factory.dir}`),
  });
  expect((await installed("--version")).stdout).toContain("1.9.0");
  expect((await installed("upgrade", "--force")).all).toContain("upgraded flywheel from 1.9.0 to 1.10.0");
  resume(factory, "work");
  expect(await drive).toMatchObject({ exitCode: 0 });

  await registry.publish("2.0.0");
  expect(await installed("upgrade")).toMatchObject({ exitCode: 0 });
  expect((await installed("--version")).stdout).toContain("2.0.0");
  await registry.publish("1.11.0");
  expect((await installed("upgrade")).all).toBe("flywheel 2.0.0 is up to date");
});

test("a clone, and a registry without flywheel, each get their cause", async () => {
  const { flywheel } = cliIn(createRepo(), (await startRegistry()).env);
  expect(await flywheel("upgrade")).toMatchObject({ exitCode: 1, all: expect.stringMatching(/a clone.*git pull/s) });
  expect(await flywheel("upgrade", "--check")).toMatchObject({
    exitCode: 1,
    all: expect.stringMatching(/your registry has no release of .*installing it that way again/s),
  });
});
