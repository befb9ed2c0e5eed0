import { expect, test } from "vitest";
import { builtInForges, chooseForge } from "./forges.js";
import { locate, locateTyped } from "./locate.js";

test.each([
  ["https://github.com/acme/shop.js.git", "https://github.com"],
  ["https://user:token@github.com/acme/shop.js/", "https://github.com"],
  ["git@github.com-work:acme/shop.js.git", "https://github.com"],
  ["ssh://git@ssh.github.com:443/acme/shop.js", "https://github.com"],
  ["ssh://git@git.example.invalid:2222/acme/shop.js", "https://git.example.invalid"],
  ["http://localhost:3000/acme/shop.js.git", "http://localhost:3000"],
  ["work:acme/shop.js", undefined],
])("%s names a repository", (url, origin) => expect(locate(url)).toEqual({ origin, path: "acme/shop.js" }));

test.each(["/srv/acme/shop.git", "../acme/shop", "file:///acme/shop", "acme/shop", "https://example.invalid/a/../b"])(
  "%s names none",
  (url) => expect(locate(url)).toBeUndefined(),
);

test.each([
  ["acme/shop", undefined, "acme/shop"],
  ["acme.js/shop", undefined, "acme.js/shop"],
  ["acme/web/shop", undefined, "acme/web/shop"],
  ["git.example.invalid/acme/shop", "https://git.example.invalid", "acme/shop"],
  ["git@gitlab.com:acme/web/shop.git", "https://gitlab.com", "acme/web/shop"],
])("a person may type %s", (text, origin, path) => expect(locateTyped(text)).toEqual({ origin, path }));

const choose = (host, name) =>
  chooseForge(builtInForges, { origin: host && `https://${host}`, path: "a/b" }, { env: { PATH: "" } }, name);

test.each([
  ["github.com", "github"],
  [undefined, "github"],
  ["gitlab.example.invalid", "gitlab"],
  ["codeberg.org", "gitea"],
  ["forgejo.example.invalid", "gitea"],
])("%s is taken for %s", async (host, name) => expect((await choose(host)).name).toBe(name));

test("a host that says nothing needs the config, which also overrules one that does", async () => {
  await expect(choose("git.example.invalid")).rejects.toMatchObject({ fix: expect.stringContaining("ship.forge") });
  await expect(choose("github.com", "gitub")).rejects.toThrow('no forge is named "gitub"');
  expect((await choose("gitlab.example.invalid", "gitea")).name).toBe("gitea");
});
