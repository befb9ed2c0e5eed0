export { bareEnvironment, brief, CLI, cliIn, createFactory, type FactorySetup } from "./factory.js";
export { installPacked } from "./install-packed.js";
export { linkPackageManager } from "./package-managers.js";
export { eventually, isAlive, outerPid, PRINT_PID } from "./processes.js";
export { rechain } from "./rechain.js";
export { registryAccess } from "./registry-access.js";
export { createRepo, type TestRepo } from "./repo.js";
export { requireSandbox } from "./sandbox.js";
export { tempDir } from "./temp-dir.js";
