import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bareEnvironment, tempDir } from "@flywheel-factory/testing";
import { linkProgram } from "@flywheel-factory/testing/programs";
import { execa } from "execa";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { contents, ROOT } from "./.vitepress/contents.js";
import { pages } from "./.vitepress/pages.js";

// The browser's requests are answered from the built files, so nothing listens here.
const SITE = "http://127.0.0.1/manual/";

async function openSite(context) {
  const outside = tempDir();
  const env = bareEnvironment(outside);
  linkProgram(context, env, "chromium");
  const dist = join(outside, "dist");
  const build = ["node_modules/vitepress/bin/vitepress.js", "build", "--base", "/manual/", "--outDir", dist];
  await execa(process.execPath, build, { cwd: join(ROOT, "site"), env, extendEnv: false });

  const args = ["--host-resolver-rules=MAP * ~NOTFOUND"];
  const browser = await chromium.launch({ executablePath: join(env.PATH, "chromium"), env, args });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 360, height: 800 } });
  const noise = [];
  page.on("console", (message) => noise.push(`${page.url()}: ${message.text()}`));
  page.on("pageerror", ({ message }) => noise.push(`${page.url()}: ${message}`));
  await page.route("**/*", (route) => {
    const url = route.request().url();
    const path = join(dist, url.slice(SITE.length));
    if (url.startsWith(SITE) && existsSync(path)) return route.fulfill({ path });
    noise.push(`${page.url()} asks for ${url}`);
    return route.abort();
  });
  async function visit(path) {
    await page.goto(SITE + path);
    await page.waitForFunction(() => document.querySelector("#app").__vue_app__);
  }
  return { page, visit, noise, dist };
}

async function checkEveryPage({ page, visit }) {
  const [targets, links] = [new Set(), new Map()];
  for (const path of pages.map((each) => each.replace(/^site\//, "").replace(/md$/, "html"))) {
    await visit(path);
    expect(await page.$eval("html", (root) => root.scrollWidth - root.clientWidth), `${path} is too wide`).toBe(0);
    targets.add(SITE + path);
    for (const id of await page.$$eval("[id]", (all) => all.map(({ id }) => id))) targets.add(`${SITE}${path}#${id}`);
    for (const href of await page.$$eval("a[href]", (all) => all.map(({ href }) => href))) links.set(href, path);
  }
  const inside = [...links].filter(([href]) => !href.startsWith("https:") && href !== SITE);
  expect(inside.length).toBeGreaterThan(pages.length);
  expect(inside.filter(([href]) => !targets.has(decodeURI(href)))).toEqual([]);

  await visit("docs/drive.html");
  expect(await page.innerText("main")).toMatch(
    /prompt \(packages\/controller\/src\/prompts\).*\{\{> reviewer\/Severity\}\}/s,
  );
}

async function checkReplay({ page, visit }) {
  await visit("demo.html");
  const player = page.getByRole("region", { name: "The demo's output" });
  const shown = () => player.locator("pre").innerText();
  const whole = await shown();
  expect(whole).toMatch(/All tests pass!.*truncate gate 1: failed.*landed 5 of 5/s);

  await player.getByRole("slider").fill("1");
  expect(await shown()).toBe(whole.split("\n")[0]);
  await page.setViewportSize({ width: 360, height: 480 });
  await page.evaluate(() => window.scrollTo(0, 0));
  await player.getByRole("button", { name: "Play" }).click();
  const { y, height } = await player.boundingBox();
  expect([y >= 0, y + height <= 480]).toEqual([true, true]);
  await expect.poll(shown, { timeout: 120_000 }).toBe(whole);
  await player.getByRole("button", { name: "Play" }).waitFor();
}

/** search.test.ts has the questions. This shows that the browser, too, has the stems and the stop words. */
async function checkSearch({ page, visit }) {
  await visit("demo.html");
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("searchbox").fill("the nights' caps");
  await page.locator(".result").first().waitFor();
  const links = await page.$$eval("a.result", (all) => all.map(({ href }) => href));
  await page.getByRole("searchbox").fill("");
  await page.locator(".result").first().waitFor({ state: "detached" });
  await page.getByRole("searchbox").fill("night cap");
  await expect
    .poll(() => page.$$eval("a.result", (all) => all.map(({ href }) => href)), { timeout: 30_000 })
    .toEqual(links);
  await page.locator("a.result").first().click();
  await page.locator(`[id="${new URL(links[0]).hash.slice(1)}"]`).waitFor();
}

/** What each step's frame must hold for its caption to be true. */
const STEPS = {
  Units: "2 at work · 1 pending · 2 landed",
  Needs: "└─ truncate",
  Why: "✗ node --test test/truncate.js",
  Story: "All tests pass!",
  Brief: "# TASK: Add truncate",
  Diff: "+export const truncate = (text, most) => (text.length > most ? `$",
  Direction: "ruled out",
  Events: "Events(all)",
  Keys: "Help(keys)",
  Landed: "5 landed",
  Pulse: "Throughput",
};

async function checkSteps({ page, visit }) {
  await visit("demo.html");
  const player = page.getByRole("region", { name: "The factory view" });
  const current = () => player.locator("[aria-current=true]").innerText();
  for (const [title, text] of Object.entries(STEPS)) {
    expect(await current()).toBe(title);
    const frame = await player.locator("pre").innerText();
    expect(frame).toContain(text);
    // The view's crumbs look like tags.
    expect(frame).toContain("<units>");
    expect(await player.locator("pre :not(span)").count()).toBe(0);
    await player.getByRole("button", { name: "Next" }).click();
  }
  await player.getByRole("button", { name: "Diff" }).click();
  await page.keyboard.press("ArrowLeft");
  expect(await current()).toBe("Brief");
}

test("the site builds, fits a phone, has no dead link, replays the demo, steps through the view and searches", async (context) => {
  const site = await openSite(context);
  await checkEveryPage(site);
  await checkReplay(site);
  await checkSteps(site);
  await checkSearch(site);
  expect(site.noise).toEqual([]);
  for (const path of ["llms.txt", ...contents().flatMap(({ items }) => items.map(({ link }) => link))])
    expect(readFileSync(join(site.dist, path), "utf8")).toBe(readFileSync(join(ROOT, path), "utf8"));
});
