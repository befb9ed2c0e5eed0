import type { Formatter } from "../formatter.js";
import { readAll } from "../project.js";

const SETTINGS = ["pyproject.toml", "ruff.toml", ".ruff.toml", "tox.ini", "Makefile", ".pre-commit-config.yaml"];

/** The project's own copy or, if only pre-commit installs it, the version that is pinned there. */
const formatter = (program: string, args: string, sign: RegExp, hookRepository: string): Formatter => ({
  files: /\.pyi?$/,
  async scriptIn(folder) {
    const settings = await readAll(folder, SETTINGS);
    if (!sign.test(settings)) return undefined;
    const pin = new RegExp(
      `/${hookRepository}\\s+(?:#.*\\s+)*rev: *["']?(?:\\w{40}["']? +# frozen: )?v?(\\d+(?:\\.\\d+)+)`,
    );
    const pinned = pin.exec(settings)?.[1];
    return `
for bin in {.,..,../..}/{.venv,venv}/bin/${program}; do [ -x "$bin" ] && exec "$bin" ${args} "$@"; done
${pinned ? `UV_TOOL_DIR="$TMPDIR" exec uvx ${program}@${pinned} ${args} "$@"` : "false"}`;
  },
});

/** What shows that a project formats with Ruff, and does not only lint with it. */
export const RUFF_FORMAT = /^\[(tool\.ruff\.)?format\]|\bruff[ -]format\b/m;
export const BLACK = /^\[tool\.black\]|\bid: black\b|\bblack +(--check|\.)/m;

export const formatters: readonly Formatter[] = [
  formatter("ruff", "format --force-exclude", RUFF_FORMAT, "ruff-pre-commit"),
  formatter("black", "--quiet", BLACK, "black(?:-pre-commit-mirror)?"),
];
