import type { Ecosystem } from "./ecosystem.js";
import { go } from "./go/go.js";
import { java } from "./java/java.js";
import { javascript } from "./javascript/javascript.js";
import { python } from "./python/python.js";
import { rust } from "./rust/rust.js";

export const ECOSYSTEMS: readonly Ecosystem[] = [javascript, python, go, rust, java];

export const LOCKFILES = ECOSYSTEMS.flatMap(({ lockfiles }) => lockfiles);

export const MANIFESTS = ECOSYSTEMS.flatMap(({ manifests }) => manifests);
