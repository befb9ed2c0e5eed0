import { join } from "node:path";
import type { Registry } from "../ecosystem.js";

export const registry: Registry = {
  hosts: ["pypi.org", "files.pythonhosted.org"],
  variables: /^(PIP_|UV_(?!PUBLISH)|POETRY_(?!PYPI_TOKEN)|PDM_(?!PUBLISH)|PIPENV_)/,
  files: (env, home) => [
    ...[env.PIP_CONFIG_FILE, env.UV_CONFIG_FILE, "/etc/pip.conf", join(home, ".pip/pip.conf"), join(home, ".netrc")],
    ...["pip/pip.conf", "uv/uv.toml", "pypoetry/auth.toml", "pdm/config.toml"].flatMap((name) => [
      join(env.XDG_CONFIG_HOME || join(home, ".config"), name),
      join(home, "Library/Application Support", name),
    ]),
  ],
};
