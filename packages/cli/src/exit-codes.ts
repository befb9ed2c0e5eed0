export const EXIT = {
  ok: 0,
  error: 1,
  usage: 2,
  silent: 3,
  unclean: 4,
  gauges: 5,
  refused: 6,
  stalled: 7,
  inconclusive: 8,
  interrupted: 130,
} as const;

const BY_ERROR_CODE: Readonly<Record<string, number>> = {
  usage: EXIT.usage,
  gauges: EXIT.gauges,
  refused: EXIT.refused,
  "ledger-broken": EXIT.refused,
  "ledger-diverged": EXIT.refused,
  unresolvable: EXIT.inconclusive,
  timeout: EXIT.inconclusive,
  interrupted: EXIT.interrupted,
};

const BY_FINISH: Readonly<Record<string, number>> = {
  stop: EXIT.ok,
  silent: EXIT.silent,
  stalled: EXIT.stalled,
  interrupted: EXIT.interrupted,
  suspended: EXIT.refused,
};

export const exitForError = (code = ""): number => BY_ERROR_CODE[code] ?? EXIT.error;
export const exitForFinish = (reason: string): number => BY_FINISH[reason] ?? EXIT.unclean;
