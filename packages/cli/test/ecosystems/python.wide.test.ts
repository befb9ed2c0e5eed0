import { resolve } from "node:path";
import { test } from "vitest";
import { landsGoodAndHoldsBroken, project, SLOW } from "./kit.js";

const UNITTEST = `import unittest, till
class Till(unittest.TestCase):
    def test_total(self):
        self.assertGreater(till.TOTAL, 0)
`;
const ABOUT = '[project]\nname = "till"\nversion = "1.0"\nrequires-python = ">=3.9"\n';
const backend = (name, module) => `[build-system]\nrequires = ["${name}"]\nbuild-backend = "${module}"\n`;
const TILL = { ".gitignore": ".venv\n", "src/till/__init__.py": "TOTAL = 3\n", "tests/test_till.py": UNITTEST };

test("uv, with pytest in a group of its own and the owner's editable install in use", async (context) => {
  const cli = project(context, ["python", "uv"], {
    ...TILL,
    "pyproject.toml": `${ABOUT}[dependency-groups]\ntest = ["pytest"]\n${backend("uv_build", "uv_build")}`,
  });
  await cli.sh("uv sync");
  cli.commit({});
  Object.assign(cli.env, { VIRTUAL_ENV: `${cli.dir}/.venv`, PATH: `${cli.dir}/.venv/bin:${cli.env.PATH}` });
  await landsGoodAndHoldsBroken(cli, "src/till/__init__.py", "uv run pytest");
});

test("Poetry, for an application in a subfolder", SLOW, async (context) => {
  const cli = project(context, ["python", "poetry"], {
    "api/pyproject.toml": `${ABOUT.replace("till", "shop")}dependencies = ["six"]\n`,
    "api/till.py": "import six\nTOTAL = 3\n",
    "api/test_till.py": UNITTEST,
  });
  await cli.sh("cd api; poetry lock");
  cli.commit({});
  await landsGoodAndHoldsBroken(cli, "api/till.py");
});

test("pip, for a package that reads its own metadata", SLOW, async (context) => {
  const cli = project(context, ["python"], {
    ...TILL,
    "src/till/__init__.py": 'from importlib.metadata import version\nversion("till")\nTOTAL = 3\n',
    "pyproject.toml": `${ABOUT}description = "A till"\n${backend("flit_core", "flit_core.buildapi")}`,
  });
  await landsGoodAndHoldsBroken(cli, "src/till/__init__.py");
});

// Elsewhere no sandbox can cover the editable install, and the units are held.
test.runIf(process.platform === "linux")(
  "a project that declares nothing, and has all in the owner's virtualenv",
  async (context) => {
    const cli = project(context, ["python"], { ...TILL, "src/till/__init__.py": "import by_hand\nTOTAL = 3\n" });
    await cli.sh(`python3 -m venv --without-pip .venv
    packages=$(echo .venv/lib/*/site-packages)
    echo "$PWD/src" > $packages/till.pth; touch $packages/by_hand.py`);
    await landsGoodAndHoldsBroken(cli, "src/till/__init__.py");
  },
);

test.runIf(process.platform === "linux").for([".venv", "../tools"])(
  "uv, when it lies in the owner's %s",
  async (venv, context) => {
    const cli = project(context, ["python", "uv"], { ...TILL, "pyproject.toml": ABOUT });
    const folder = resolve(cli.dir, venv);
    await cli.sh(`uv lock; uv venv ${venv}; mv "$(command -v uv)" ${venv}/bin/`);
    cli.commit({});
    Object.assign(cli.env, { VIRTUAL_ENV: folder, PATH: `${folder}/bin:${cli.env.PATH}` });
    await landsGoodAndHoldsBroken(cli, "src/till/__init__.py");
  },
);
