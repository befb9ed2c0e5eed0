/** Which package may import which; docs/architecture.md gives the reasons. */
const imports = {
  ledger: [],
  brief: [],
  ecosystems: [],
  workcell: ["ecosystems"],
  adapters: [],
  agents: ["adapters", "workcell"],
  gauges: ["brief", "ecosystems", "workcell"],
  landing: ["workcell"],
  controller: ["ledger", "brief", "ecosystems", "workcell", "adapters", "agents", "gauges", "landing"],
  remote: ["controller", "agents", "gauges", "workcell"],
  tui: ["ledger"],
  cli: ["controller", "tui"],
};

const oneWay = Object.entries(imports).map(([name, allowed]) => ({
  name: `imports-of-${name}`,
  severity: "error",
  from: { path: `^packages/${name}/` },
  to: {
    path: "^(packages|testing)/",
    pathNot: `^packages/(${[name, ...allowed].join("|")})/`,
    ...(name === "cli" && { dependencyTypesNot: ["type-only"] }),
  },
}));

module.exports = {
  forbidden: [
    ...oneWay,
    {
      name: "package-missing-from-the-table",
      severity: "error",
      from: { path: `^packages/(?!(${Object.keys(imports).join("|")})/)` },
      to: {},
    },
    {
      name: "only-through-exports",
      severity: "error",
      from: { path: "^packages/([^/]+)/" },
      to: {
        path: "^packages/",
        pathNot: [
          "^packages/$1/",
          "^packages/[^/]+/src/(index|internal|schema|live|views|chain/index|fleet/index|import/index|metrics/index|record/index|report/index|conformance/index)\\.ts$",
          "^packages/tui/src/(factory/index\\.ts|terminal/index\\.tsx)$",
        ],
      },
    },
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
  ],
  options: {
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$" },
  },
};
