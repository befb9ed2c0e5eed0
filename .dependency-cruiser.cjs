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
  forge: [],
  controller: ["ledger", "brief", "ecosystems", "workcell", "adapters", "agents", "gauges", "landing", "forge"],
  remote: ["controller", "adapters", "agents", "gauges", "workcell"],
  tui: ["ledger"],
  cli: ["controller", "tui", "ledger", "adapters", "forge", "workcell"],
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

/** The controller's layers. Each imports only those before it, and none imports the entries at the package's root. */
const layers = ["basics", "config", "record", "schedule", "run", "stations", "operator", "views", "drive", "setup"];
const controller = "^packages/controller/src";

const layered = layers.map((name, index) => ({
  name: `layer-${name}`,
  severity: "error",
  from: { path: `${controller}/${name}/` },
  to: { path: controller, pathNot: `${controller}/(prompts|${layers.slice(0, index + 1).join("|")})/` },
}));

module.exports = {
  forbidden: [
    ...oneWay,
    ...layered,
    {
      name: "folder-missing-from-the-layers",
      severity: "error",
      from: { path: `${controller}/(?!(prompts|${layers.join("|")})/)[^/]+/` },
      to: {},
    },
    {
      name: "the-schedule-is-pure",
      severity: "error",
      from: { path: `${controller}/schedule/` },
      to: { path: "^(node:)?(fs|child_process|timers|net)\\b|^packages/workcell/" },
    },
    {
      name: "the-cli-uses-the-public-api",
      severity: "error",
      from: { path: "^packages/cli/" },
      to: { path: "/internal\\.ts$" },
    },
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
          "^packages/[^/]+/src/(index|internal|schema|live|views|usage|fleet|record|chain/index|import/index|metrics/index|report/index|conformance/index)\\.ts$",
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
