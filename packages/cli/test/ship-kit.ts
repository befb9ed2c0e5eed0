import { createFactory } from "@flywheel-factory/testing";
import { hostRepository, sceneOf, startGitHub } from "@flywheel-factory/testing/forges";
import { expect } from "vitest";

export const green = (name = "build") => ({ name, conclusion: "success" });

/** A factory whose `origin` is a bare repository behind the mock, with one green check on every commit. */
export async function shippingFactory({ start = startGitHub, ship = {}, config = {}, env = {}, ...setup } = {}) {
  const github = await start();
  github.checksOn = () => [green()];
  const factory = await createFactory({
    ...setup,
    env: { ...github.env, ...env },
    config: { flywheel: { mode: "off" }, ship: { poll: "1ms", ...ship }, ...config },
  });
  const origin = hostRepository(github, factory);
  const exits = async (exitCode, ...args) => {
    const result = await factory.flywheel(...args);
    expect(result.exitCode, result.all).toBe(exitCode);
    return result;
  };
  return {
    ...factory,
    github,
    origin,
    scene: sceneOf(github, origin),
    exits,
    /** Builds units as far as `passed`. */
    async pass(...ids) {
      for (const id of ids) factory.addBrief(id);
      await exits(0, "drive", "--no-land");
    },
    /** Has `act` deal with the next request that matches. Several wait their turns. */
    once(pattern, act) {
      const earlier = github.intercept;
      let isSpent = false;
      github.intercept = (request, answer) => {
        const matches = () => !isSpent && pattern.test(request);
        return earlier(request, () => {
          if (!matches()) return answer();
          isSpent = true;
          return act(answer);
        });
      };
    },
  };
}
