import { existsSync } from "node:fs";
import { join } from "node:path";
import { readUserFile } from "@flywheel-factory/controller";
import { cannotInstall, filePiece, type Layer } from "./layer.js";

const WORKFLOW = `# Written once by flywheel init --ci, and yours to edit.
# flywheel is not on a registry, so this builds it from source. Set the repository variables
# FLYWHEEL_REPOSITORY (OWNER/NAME of a copy of that source) and FLYWHEEL_REF (a commit of it that you trust).
# A private copy also needs the secret FLYWHEEL_TOKEN.
name: flywheel audit

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - name: Require the source of flywheel
        env:
          REPOSITORY: \${{ vars.FLYWHEEL_REPOSITORY }}
          REF: \${{ vars.FLYWHEEL_REF }}
        run: |
          if [ -z "$REPOSITORY" ] || [ -z "$REF" ]; then
            echo "::error::Set the repository variables FLYWHEEL_REPOSITORY and FLYWHEEL_REF."
            exit 1
          fi
      - uses: actions/checkout@v4
        with:
          path: project
      - uses: actions/checkout@v4
        with:
          repository: \${{ vars.FLYWHEEL_REPOSITORY }}
          ref: \${{ vars.FLYWHEEL_REF }}
          token: \${{ secrets.FLYWHEEL_TOKEN || github.token }}
          persist-credentials: false
          path: flywheel
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Build flywheel
        working-directory: flywheel
        run: |
          pnpm=$(node -p 'require("./package.json").packageManager')
          npx -y "$pnpm" install --frozen-lockfile
          npx -y "$pnpm" run bundle
      - name: Fetch refs/flywheel/ledger and verify it
        run: |
          node flywheel/packages/cli/bin/run.js ledger pull --dir project
          node flywheel/packages/cli/bin/run.js verify --all --log --dir project
`;

const NOTE = {
  problem: "the workflow builds flywheel from source, and reads the ledger from origin",
  fix: "set the repository variables FLYWHEEL_REPOSITORY and FLYWHEEL_REF, and run flywheel ledger push",
};

export const ci: Layer = ({ root }) => {
  const path = join(root, ".github", "workflows", "flywheel-audit.yml");
  if (!existsSync(path)) return [{ ...filePiece(path, WORKFLOW), note: NOTE }];
  if (/ledger pull|refs\/flywheel\/ledger/.test(readUserFile(path))) return [{ path, state: "present", apply() {} }];
  throw cannotInstall(`${path} is there, and does not fetch the ledger`, "rename or remove it, then run this again");
};
