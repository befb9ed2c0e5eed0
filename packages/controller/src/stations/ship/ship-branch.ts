import { branchTip, isAncestor } from "@flywheel-factory/workcell";
import { quote } from "shell-quote";
import { FactoryError } from "../../basics/error.js";
import { unitBranch } from "../../basics/layout.js";
import type { Context } from "../../run/context.js";
import { keepCheckLogs } from "./check-logs.js";
import { deliver } from "./deliver.js";
import { connect, inShippingTurn } from "./delivery.js";
import type { Shipment, ShipOptions } from "./options.js";
import { prepareBranch } from "./prepare-branch.js";
import type { Shippable } from "./shippable.js";

/** Merges a local branch, such as a night's landings, through one pull request. The branch itself is not moved. */
export async function shipBranch(context: Context, source: string, options: ShipOptions = {}): Promise<Shipment> {
  const { repo, config } = context;
  const head = await branchTip(repo, source);
  if (!head) throw new FactoryError("target", `there is no branch "${source}"`, "git branch lists them");
  if (source.startsWith(unitBranch(""))) {
    const fix = `flywheel ship ${source.slice(unitBranch("").length)}`;
    throw new FactoryError("target", `${source} is a unit's own branch`, fix);
  }
  const connection = await connect(context, options);
  const usual = config.integration.branch === source ? undefined : config.integration.branch;
  const branch = options.onto ?? usual ?? connection.project.defaultBranch;
  if (branch === source) {
    const fix = `give its commits another name: ${quote(["git", "branch", "night", source])} && flywheel ship --branch night`;
    throw new FactoryError("target", `${source} cannot be shipped into itself`, fix);
  }

  const delivery = { ...connection, task: "", source, branch };
  const again = quote(["flywheel", "ship", "--branch", source, ...(options.onto ? ["--onto", options.onto] : [])]);
  let hasMore = false;
  const shippable: Shippable = {
    again,
    // A merge keeps each unit's commit, which the ledger names.
    methods: ["merge", "squash", "rebase"],
    ownsSource: false,
    standing: ({ last }) => last,
    prepare: (from, past) => prepareBranch(delivery, head, from, past),
    withdrawal: () => [],
    async failed({ commit }, pr, checks) {
      const { events, note, readings } = await keepCheckLogs(delivery, commit, pr, checks);
      await context.record(events);
      const fix = `read ${readings.map(({ path }) => path).join(", ")}; land a fix on ${source}, then ${again}`;
      return { result: "red", pr, reason: note, fix };
    },
    async merged({ pr, commit, offer, steps }) {
      await context.record(steps);
      hasMore = !(await isAncestor(repo, head, offer.commit));
      return { result: "landed", pr, commit };
    },
  };
  return inShippingTurn(context, options, async () => {
    const shipment = await deliver(delivery, shippable);
    // An earlier pull request had been merged unseen, and the branch has gone on since.
    return hasMore ? deliver(delivery, shippable) : shipment;
  });
}
