import type { FindStack } from "../project.js";

export const detect: FindStack = async ({ has, ownerHas }) => {
  if (!has("Cargo.toml")) return undefined;
  const cargo = (verb: string) => `cargo ${verb} --workspace${has("Cargo.lock") ? " --locked" : ""}`;
  return {
    language: "Rust",
    packageManager: "cargo",
    program: "cargo",
    build: cargo("build"),
    test: cargo("test"),
    isWorkspace: true,
    // A worker's would land on top of the owner's, who has chosen not to commit one.
    leaves: ["/target/", ...(ownerHas("Cargo.lock") && !has("Cargo.lock") ? ["/Cargo.lock"] : [])],
  };
};
