import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { tempDir } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { installAdvice, namespaceAdvice } from "./advice.js";
import { withoutSecrets } from "./redact.js";
import { seatbelt } from "./seatbelt.js";

test.each([
  [
    "npm",
    "registry=https://m.example/\r\n//m.example/:_authToken=SECRET\r\n_auth = SECRET",
    "registry=https://m.example/",
  ],
  [
    "Yarn",
    'npmScopes:\n  a:\n    npmAuthToken: "SECRET"\n    npmRegistryServer: https://m.example',
    "Server: https://m",
  ],
  ["Bun", '[install.scopes]\na = { token = "SECRET", url = "https://m.example" }', 'url = "https://m.example"'],
  ["pip", "[global]\nindex-url = https://me:SECRET@m.example/simple", "index-url = https://m.example/simple"],
  ["netrc", "machine a.example login me password SECRET\nmachine b.example\n  password SECRET", "machine b.example"],
  ["Cargo", '[registries.token-shop]\ntoken = "SECRET"', "[registries.token-shop]"],
  ["Maven", "<server><id>a</id><password>SECRET</password></server>", "<id>a</id><password></password>"],
  ["Gradle", "org.gradle.caching=true\nossrhPassword=SECRET", "org.gradle.caching=true"],
  [
    "git",
    '[remote "a"]\n\turl = https://SECRET@f.example/a\n[http]\n\textraheader = basic SECRET',
    "https://f.example/a",
  ],
])("the settings of %s lose their logins and keep the rest", (_, text, kept) => {
  expect(withoutSecrets(text)).not.toContain("SECRET");
  expect(withoutSecrets(text)).toContain(kept);
});

test("settings that hold no secret stay as they are", () => {
  const text = `[branch "fix-token"]\n\tmerge = refs/heads/fix-token\n\turl = git@f.example:a\n//m.example/:_authToken=\${T}\n`;
  expect(withoutSecrets(text)).toBe(text);
});

test.each([
  [installAdvice, { "usr/bin/dnf": "" }, "sudo dnf install bubblewrap"],
  [namespaceAdvice, { "proc/sys/kernel/apparmor_restrict_unprivileged_userns": "1\n" }, "/etc/apparmor.d/bwrap"],
  [namespaceAdvice, { "proc/sys/kernel/unprivileged_userns_clone": "0\n" }, "unprivileged_userns_clone=1"],
  [namespaceAdvice, { ".dockerenv": "" }, "this container"],
])("the advice fits the machine: %#", (advise, files, expected) => {
  const root = tempDir();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  expect(advise(root)).toContain(expected);
});

test("the Seatbelt profile denies by default, and takes paths only as parameters", () => {
  const words = seatbelt([{ path: '/my "cell" [1]', writable: true }], ["/keys"], true);
  const [, , profile] = words;
  expect(profile).toMatch(/^\(version 1\)\n\(deny default/);
  expect(profile).toMatch(
    /\(deny file-write\*\).*\(deny file-read-data \(subpath \(param "P0"\)\)\).*\(allow file-write\* \(subpath \(param "P1"/s,
  );
  expect(words).toEqual(expect.arrayContaining(["P0=/keys", 'P1=/my "cell" [1]']));
  expect([profile, seatbelt([])[2]].map((each) => each.includes("(allow network*)"))).toEqual([false, true]);
});

test("the Seatbelt profile lets ps start, and opens only the folders that Apple's mktemp and xcrun use", () => {
  const [, , profile] = seatbelt([]);
  expect(profile).toContain('(allow process-exec (with no-sandbox) (literal "/bin/ps"))');
  const [, pattern] = /\(allow file-write\* .*\(regex #"(.*folders.*)"\)/.exec(profile);
  const paths = ["T/tmp.a1", "C/xcrun_db", "0/com.apple.dock", "Trash/a"];
  expect(paths.filter((path) => RegExp(pattern).test(`/private/var/folders/3r/s8ll/${path}`))).toEqual(
    paths.slice(0, 2),
  );
});
