import { linkPackageManager } from "@flywheel-factory/testing";
import { test } from "vitest";
import { landsGoodAndHoldsBroken, project } from "./kit.js";

const json = JSON.stringify;

/** The tests are in one member, and reach the other through `node_modules`. */
const workspace = (folder, version, more = {}) => ({
  ".gitignore": "node_modules\n.yarn\n.pnp.*\n",
  [`${folder}/package.json`]: json({ name: "root", private: true, workspaces: ["packages/*"], ...more }),
  [`${folder}/packages/till/package.json`]: json({ name: "till", version: "1.0.0" }),
  [`${folder}/packages/till/index.js`]: "exports.total = 3;\n",
  [`${folder}/packages/shop/package.json`]: json({
    name: "shop",
    version: "1.0.0",
    dependencies: { till: version },
    scripts: { test: "node shop.test.js" },
  }),
  [`${folder}/packages/shop/shop.test.js`]: 'require("assert").ok(require("till").total > 0);\n',
});

test("npm, in a subfolder and with no lockfile", async (context) => {
  const cli = project(context, [], { ...workspace("web app", "1.0.0"), ".gitignore": "" });
  await landsGoodAndHoldsBroken(cli, "web app/packages/till/index.js");
});

test.for([
  ["pnpm", "workspace:*", { "pnpm-workspace.yaml": "packages:\n  - packages/*\n" }],
  ["yarn 1", "1.0.0", {}],
  ["yarn 4", "workspace:*", {}],
  ["bun", "workspace:*", {}],
])("%s, beside a stale lockfile of npm's", async ([name, version, files], context) => {
  const cli = project(context, [], { ...workspace(".", version), ...files });
  linkPackageManager(name, cli.env, context);
  await cli.sh(`${name.split(" ")[0]} install`);
  cli.commit({ "package-lock.json": "{}" });
  await landsGoodAndHoldsBroken(cli, "packages/till/index.js");
});

test("the lockfile of the package manager that package.json names is the one that counts", async (context) => {
  const cli = project(context, [], workspace(".", "1.0.0", { packageManager: "npm@10.0.0" }));
  linkPackageManager("pnpm", cli.env, context);
  await cli.sh("npm install --no-audit");
  cli.commit({ "pnpm-lock.yaml": "stale: [" });
  await landsGoodAndHoldsBroken(cli, "packages/till/index.js");
});
