const MIB = 2 ** 20;
const HEAD_BYTES = 8 * MIB;
const TAIL_BYTES = 4 * MIB;
/** A cut moves this far to fall between two lines, so that it splits no event and no secret. */
const SLACK_BYTES = 64 * 1024;
const NEWLINE = 0x0a;

/** A log that keeps the start and the end of however much it is given. */
export interface CappedLog {
  write(output: string | Uint8Array): void;
  /** Passes on the end that was held back, and says how many bytes were left out. */
  end(): number;
}

/** The head goes to `pass` as it comes, and the tail at the end. Nothing is taken back, so a reader can follow along. */
export function headAndTail(pass: (bytes: Buffer) => void): CappedLog {
  let passed = 0;
  let endsLine = true;
  /** The latest bytes after the head, of which there have been `held`. */
  let ring: Buffer | undefined;
  let held = 0;

  function passHead(bytes: Buffer): Buffer {
    const lineEnd = bytes.indexOf(NEWLINE, Math.max(0, HEAD_BYTES - passed - 1)) + 1 || Number.POSITIVE_INFINITY;
    const cut = Math.min(lineEnd, HEAD_BYTES + SLACK_BYTES - passed);
    const head = bytes.subarray(0, cut);
    if (cut <= bytes.length) [ring, endsLine] = [Buffer.allocUnsafe(TAIL_BYTES), cut === lineEnd];
    passed += head.length;
    pass(head);
    return bytes.subarray(head.length);
  }

  return {
    write(output) {
      const bytes =
        typeof output === "string" ? Buffer.from(output) : Buffer.from(output.buffer, output.byteOffset, output.length);
      let rest = ring ? bytes : passHead(bytes);
      while (ring && rest.length > 0) {
        const copied = rest.copy(ring, held % TAIL_BYTES);
        [held, rest] = [held + copied, rest.subarray(copied)];
      }
    },
    end() {
      const total = held;
      held = 0;
      if (!ring || total === 0) return 0;
      if (total <= TAIL_BYTES) {
        pass(ring.subarray(0, total));
        return 0;
      }
      const latest = Buffer.concat([ring.subarray(total % TAIL_BYTES), ring.subarray(0, total % TAIL_BYTES)]);
      const tail = latest.subarray(latest.subarray(0, SLACK_BYTES).indexOf(NEWLINE) + 1);
      const leftOut = total - tail.length;
      pass(Buffer.from(`${endsLine ? "" : "\n"}flywheel: ${leftOut} bytes of output are left out here\n`));
      pass(tail);
      return leftOut;
    },
  };
}
