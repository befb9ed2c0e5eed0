import parseDuration from "parse-duration";
import { z } from "zod";

const A_DURATION = 'must be a duration above zero, such as "90s" or "1h30m"';

/** Text such as `90s` or `1h30m`. The look-ahead wants a digit that is not 0: no timeout or interval can be zero. */
export const durationSchema = z.string(A_DURATION).regex(/^(?=.*[1-9])(\d+(\.\d+)?(ms|s|m|h|d))+$/, A_DURATION);

/** A worker's timeout: a duration, or a number of seconds. */
export const timeoutSchema = z.union([durationSchema, z.number().positive()], A_DURATION);

/** Milliseconds in what `timeoutSchema` has accepted. */
export const timeoutMs = (timeout: string | number): number =>
  typeof timeout === "number" ? timeout * 1000 : Number(parseDuration(timeout));
