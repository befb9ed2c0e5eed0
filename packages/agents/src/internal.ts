// What flywheel's other packages need of this one. It is no part of the public API, and any release may change it.
export { readAnswer } from "./ask.js";
export { priced } from "./price.js";
