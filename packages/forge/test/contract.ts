import { builtInForges, locate } from "@flywheel-factory/forge";
import { expect, test } from "vitest";

export const opener =
  (name, scene) =>
  (login, { fork, ...caller } = {}) =>
    builtInForges
      .find((forge) => forge.name === name)
      .open({ ...locate(scene.remote), fork }, { env: { PATH: "", ...scene.envOf(login) }, ...caller });

const WORDS = { title: "Add a", body: "It adds a." };
const ROUTE = { source: "fw/a", branch: "main" };

/** What every forge must do. `setUp` gives a new scene for each test. */
export function contract(name, setUp) {
  const scened = (title, body) =>
    test(`${name}: ${title}`, async (context) => {
      const scene = await setUp(context);
      const open = opener(name, scene);
      await body({ scene, open, bot: await open("bot") });
    });

  scened("issues have labels, labellings and comments, and closed ones cost nothing", async ({ scene, open, bot }) => {
    expect([bot.name, bot.defaultBranch, await bot.me()]).toEqual([locate(scene.remote).path, "main", "bot"]);
    const rights = [];
    for (const login of ["acme", "dev", "stranger", "nobody-at-all", ""]) rights.push(await bot.canWrite(login));
    expect(rights).toEqual([true, true, false, false, false]);
    const env = Object.fromEntries(
      Object.entries(scene.envOf("bot")).map(([k, v]) => [k, /TOKEN/.test(k) ? "old" : v]),
    );
    await expect(open("bot", { env })).rejects.toMatchObject({ status: 401, fix: expect.stringContaining("_TOKEN") });

    const stranger = await open("stranger");
    const { number } = await stranger.issues.create({ title: "Slow", body: "It is slow." });
    const other = await stranger.issues.create({ title: "Bare", body: "" });
    expect([await bot.issues.labelled("fw"), await bot.issues.labelling(other, "fw")]).toEqual([[], undefined]);
    for (const each of [number, other.number]) await scene.label(each, "fw", "dev");
    await bot.issues.close(other.number);
    const before = scene.requests.length;
    const [issue, ...rest] = await bot.issues.labelled("fw");
    expect([rest, scene.requests.length - before]).toEqual([[], 1]);
    expect(issue).toMatchObject({ number, title: "Slow", body: "It is slow.", author: "stranger", labels: ["fw"] });
    expect(issue.url).toMatch(new RegExp(`/issues/${number}$`));
    expect(await bot.issues.get(other.number)).toMatchObject({ isOpen: false, body: "" });
    expect(await bot.issues.get(999)).toBeUndefined();

    const labelling = async () => bot.issues.labelling(await bot.issues.get(number), "fw");
    const first = await labelling();
    expect(first).toMatchObject({ by: "dev", isEditedSince: false });
    // An edit in the same second as the label cannot be told from one before it.
    async function edited() {
      await scene.edit(number, `${Math.random()}`);
      return (await labelling()).isEditedSince;
    }
    await expect.poll(edited, { timeout: 30_000, interval: 500 }).toBe(true);
    await scene.label(number, "fw", "acme");
    expect(await labelling()).toEqual({
      id: expect.not.stringMatching(`^${first.id}$`),
      by: "acme",
      isEditedSince: false,
    });

    await bot.issues.comment(number, "One");
    await stranger.issues.comment(number, "Two");
    await bot.issues.comment(number, "Three", (await bot.issues.comments(number))[0].id);
    expect(await bot.issues.comments(number)).toMatchObject([
      { author: "bot", body: "Three" },
      { author: "stranger", body: "Two" },
    ]);
  });

  scened("a draft is edited, checked, reviewed, and merged only at its head", async ({ scene, bot }) => {
    const { pulls, checks } = bot;
    const head = await scene.commit("fw/a", "a.txt", "one\ntwo\n");
    await scene.protect(["build"]);
    // GitLab requires a pipeline, and no check by its name.
    expect(await checks.required("main")).toEqual(name === "gitlab" ? [] : ["build"]);
    expect(await pulls.findOpen(ROUTE)).toBeUndefined();
    const draft = await pulls.create(ROUTE, WORDS, true);
    const { number } = draft;
    expect(draft).toMatchObject({ ...WORDS, state: "open", draft: true, head, branch: "main", merge: undefined });
    await expect(pulls.create(ROUTE, WORDS, true)).rejects.toMatchObject({ status: expect.any(Number) });
    await pulls.edit(draft, { title: "Add it" });
    expect(await pulls.findOpen(ROUTE)).toMatchObject({ number, title: "Add it", body: WORDS.body, draft: true });
    await pulls.edit(await pulls.get(number), { body: "New", draft: false });
    const pull = await pulls.get(number);
    expect(pull).toMatchObject({ title: "Add it", body: "New", draft: false });

    const states = async () => (await checks.on(head)).map(({ name, state }) => `${name} ${state}`);
    expect(await states()).toEqual([]);
    for (const [result, state] of Object.entries({ pending: "pending", failure: "failed", success: "passed" })) {
      await scene.report(head, "build", result);
      expect(await states()).toEqual([`build ${state}`]);
    }

    const order = { head, methods: ["squash", "merge"], title: "Add it (#1)", message: "Flywheel-Task: a" };
    const merging = (asked) =>
      expect.poll(async () => (await pulls.merge(pull, asked)).kind, { timeout: 30_000, interval: 300 });
    await merging(order).toBe("review");
    await scene.review(number, "dev", "request-changes", "Not yet", [{ path: "a.txt", line: 2, body: "Say 2" }]);
    const remarks = await pulls.remarks(number);
    const [verdict, line] = ["request-changes", "thread"].map((kind) => remarks.find((each) => each.kind === kind));
    expect(remarks.map(({ body }) => body)).toContain("Not yet");
    expect([verdict, line]).toMatchObject([
      { author: "dev" },
      { author: "dev", path: "a.txt", line: 2, body: "Say 2" },
    ]);
    await pulls.reply(number, line, "Done");
    await pulls.reply(number, verdict, "All done");
    await scene.review(number, "dev", "approve", "");
    const later = await pulls.remarks(number);
    expect(later.filter(({ author }) => author === "bot")).toMatchObject([
      { kind: "thread", thread: line.thread, body: "Done" },
      { kind: "comment", body: "All done" },
    ]);
    expect(later).toContainEqual(line);
    expect(later.findLast(({ author }) => author === "dev").kind).toBe("approve");
    expect(new Set(later.map(({ id }) => id)).size).toBe(later.length);

    await merging({ ...order, head: (await scene.tip()).commit }).toBe("refused");
    await merging(order).toBe("merged");
    const tip = await scene.tip();
    expect(tip.message).toMatch(/^Add it \(#1\)\n\nFlywheel-Task: a/);
    expect(await pulls.lastMerged("main")).toMatchObject([
      { number, head, state: "merged", merge: { commit: tip.commit } },
    ]);
    expect([await pulls.findOpen(ROUTE), await pulls.lastMerged("next")]).toEqual([undefined, []]);
  });

  scened("a fork's pull request is told from the repository's own, and can be closed", async ({ scene, open, bot }) => {
    const { pulls } = await open("stranger", { fork: await scene.fork("fw/a") });
    await scene.commit("fw/a", "a.txt", "one\n");
    const own = await bot.pulls.create(ROUTE, WORDS, false);
    expect(await pulls.findOpen(ROUTE)).toBeUndefined();
    const pull = await pulls.create(ROUTE, WORDS, false);
    expect([await pulls.findOpen(ROUTE), await bot.pulls.findOpen(ROUTE)]).toMatchObject([
      { number: pull.number, head: expect.not.stringMatching(own.head) },
      { number: own.number },
    ]);
    const order = { head: pull.head, methods: ["squash"], title: "Mine", message: "" };
    await expect.poll(async () => (await pulls.merge(pull, order)).kind, { timeout: 30_000 }).toBe("refused");
    await pulls.close(pull.number);
    expect(await pulls.get(pull.number)).toMatchObject({ state: "closed", merge: undefined });
  });
}
