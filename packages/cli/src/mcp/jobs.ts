import { setMaxListeners } from "node:events";
import pTimeout from "p-timeout";
import { trouble, usage } from "../fail.js";

/** A job as the client sees it. One that failed is thrown instead. */
type JobState =
  | { readonly job: number; readonly done: true; readonly result: object }
  | { readonly job: number; readonly done: false; readonly next: string };

const interrupted = () => trouble("interrupted", "interrupted", "start it again");

/** Work that may outlast a tool call. Clients give up on a call after a minute or so, and an agent takes longer. */
export function openJobs() {
  const jobs: { readonly ended: Promise<object>; stop(): void }[] = [];

  function find(job: number) {
    const found = jobs[job - 1];
    if (found) return found;
    throw usage(`this server has started no job ${job}`, "a job ends with its server; call status to see the units");
  }

  async function wait(job: number, seconds: number): Promise<JobState> {
    const result = await pTimeout(find(job).ended, { milliseconds: Math.max(seconds * 1000, 1), message: false });
    return result ? { job, done: true, result } : { job, done: false, next: `call wait_job with job ${job}` };
  }

  return {
    wait,

    /** Starts `work`, and waits a while. If the call is cancelled, so is the work: its number has reached nobody. */
    async start(work: (signal: AbortSignal) => Promise<object>, seconds: number, call: AbortSignal) {
      call.throwIfAborted();
      const stopping = new AbortController();
      setMaxListeners(0, stopping.signal);
      const stop = () => stopping.abort(interrupted());
      const job = jobs.push({ ended: work(stopping.signal), stop });
      call.addEventListener("abort", stop);
      return wait(job, seconds).finally(() => call.removeEventListener("abort", stop));
    },

    cancel(job: number, seconds: number) {
      find(job).stop();
      return wait(job, seconds);
    },

    /** Stops them all, and waits until their work is kept. */
    async close() {
      for (const { stop } of jobs) stop();
      await Promise.allSettled(jobs.map(({ ended }) => ended));
    },
  };
}

export type Jobs = ReturnType<typeof openJobs>;
