import type { Mask } from "@flywheel-factory/controller/internal";
import type { Job, Work } from "../wire/job.js";
import type { Link } from "./link.js";
import type { Node } from "./node.js";

/** A job that this node has been granted. */
export interface JobHere<Kind extends Work> {
  readonly node: Node;
  readonly job: Job<Kind>;
  readonly link: Link;
  readonly logDir: string;
  readonly mask: Mask;
}
