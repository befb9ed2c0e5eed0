import type { Ecosystem } from "./ecosystem.js";
import { go } from "./go/go.js";
import { java } from "./java/java.js";
import { javascript } from "./javascript/javascript.js";
import { python } from "./python/python.js";
import { rust } from "./rust/rust.js";

/** Every ecosystem that flywheel knows. */
export const ECOSYSTEMS: readonly Ecosystem[] = [javascript, python, go, rust, java];

/** The lockfiles of all of them. */
export const LOCKFILES = ECOSYSTEMS.flatMap(({ lockfiles }) => lockfiles);

/** The names of the files that make a folder a project. */
export const MANIFESTS = ECOSYSTEMS.flatMap(({ manifests }) => manifests);
