/** Who did something, and why. */
export interface Signature {
  readonly session?: string;
  readonly note?: string;
}
