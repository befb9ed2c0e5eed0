import { test } from "vitest";
import { landsGoodAndHoldsBroken, project, SLOW } from "./kit.js";

/** Go's cache of test results knows nothing of what the child process reads. */
const RUNS_THE_PROGRAM = `package shop

import (
	"os/exec"
	"testing"
)

func TestTill(t *testing.T) {
	if out, err := exec.Command("go", "run", "./cmd/till").CombinedOutput(); err != nil {
		t.Fatal(string(out))
	}
}
`;

test("Go, in a repository that has JavaScript too", SLOW, async (context) => {
  const cli = project(context, ["go"], {
    "package.json": JSON.stringify({ scripts: { test: "node -e 0" } }),
    "server/go.mod": "module shop\n\ngo 1.20\n",
    "server/shop_test.go": RUNS_THE_PROGRAM,
    "server/cmd/till/main.go": "package main\n\nfunc main() { println(3) }\n",
  });
  await landsGoodAndHoldsBroken(cli, "server/cmd/till/main.go");
});

test("a Rust workspace, whose owner builds everything into one folder and commits no lockfile", async (context) => {
  const cli = project(context, ["rust"], {
    "Cargo.toml": '[workspace]\nmembers = ["till"]\nresolver = "2"\n',
    "till/Cargo.toml": '[package]\nname = "till"\nedition = "2021"\nversion = "1.0.0"\n',
    "till/src/lib.rs": "pub const TOTAL: u8 = 3;\n",
    "till/tests/total.rs": "#[test]\nfn total() {\n    assert!(till::TOTAL > 0);\n}\n",
  });
  cli.env.CARGO_TARGET_DIR = `${cli.env.HOME}/.cache/target`;
  await cli.sh("cargo build");
  await landsGoodAndHoldsBroken(cli, "till/src/lib.rs");
});
