import { join } from "node:path";
import { expect, test } from "vitest";
import { landedTasks, WRITE } from "../drive-kit.js";
import { init, project } from "./kit.js";

const POM = `<project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>a</artifactId><version>1</version>
<parent><groupId>org.apache</groupId><artifactId>apache</artifactId><version>31</version><relativePath/></parent></project>`;

test.for([
  ["npm", [], "npm view is-number@7.0.0 name"],
  ["pip", ["python"], "python3 -m venv v && v/bin/pip download --no-deps six==1.16.0"],
  ["go", ["go"], "go mod download github.com/google/uuid@v1.6.0"],
  ["cargo", ["rust"], "cargo init --vcs none --name a && cargo add itoa@1 && cargo fetch"],
  ["maven", ["maven"], `echo '${POM.replace("\n", "")}' > pom.xml && mvn -B validate`],
])("%s reaches its registry when the network is a list", async ([, toolchains, fetch], context) => {
  const cli = project(context, toolchains, { "README.md": "" });
  await init(cli);
  await cli.flywheel("config", "set", "sandbox.network", "[]");
  cli.write({ [join(cli.env.HOME, "a.sh")]: WRITE });
  cli.addBrief("a", { gate: `cd "$TMPDIR" && mkdir a && cd a && ${fetch}` });
  await cli.flywheel("drive");
  expect(landedTasks(cli), cli.read(".flywheel/evidence/a/r1/gate-1.log")).toEqual(["a"]);
});
