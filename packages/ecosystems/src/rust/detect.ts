import type { FindStack } from "../project.js";

export const detect: FindStack = async ({ has }) => {
  if (!has("Cargo.toml")) return undefined;
  const cargo = (verb: string) => `cargo ${verb} --workspace${has("Cargo.lock") ? " --locked" : ""}`;
  return {
    language: "Rust",
    packageManager: "cargo",
    program: "cargo",
    build: cargo("build"),
    test: cargo("test"),
    isWorkspace: true,
    leaves: ["/target/"],
  };
};
