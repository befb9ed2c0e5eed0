export { hostRepository } from "./bare.js";
export { giteaScene } from "./gitea-scene.js";
export { startGitea } from "./gitea-server.js";
export { sceneOf } from "./scene.js";
export { startGitHub, startGitLab } from "./server.js";
export { addIssue, addNote } from "./state.js";
export { forgeTool } from "./tools.js";
