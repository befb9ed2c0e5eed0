export interface Reply {
  readonly status: number;
  readonly body: object | string;
  readonly headers?: Readonly<Record<string, string>>;
}

export const refusal = (status: number, message: string, detail?: string): Reply => ({
  status,
  body: { message, ...(detail && { errors: [{ code: "custom", message: detail }] }) },
});

/** One page of a list, with the link to the next. */
export function paged<T>(url: URL, all: readonly T[], wrap: (items: T[]) => object = (items) => items): Reply {
  const size = Math.min(Number(url.searchParams.get("per_page") ?? 30), 100);
  const page = Number(url.searchParams.get("page") ?? 1);
  const next = new URL(url);
  next.searchParams.set("page", String(page + 1));
  const headers = page * size < all.length ? { link: `<${next}>; rel="next"` } : undefined;
  return { status: 200, body: wrap(all.slice((page - 1) * size, page * size)), headers };
}

export const NOT_FOUND = refusal(404, "Not Found");

export const ok = (body: object | string, status = 200): Reply => ({ status, body });

/** One request, as a mock's route gets it. `parts` are what its pattern caught. */
export interface Call {
  readonly login: string;
  readonly url: URL;
  readonly parts: readonly string[];
  readonly fields: Readonly<Record<string, string | undefined>>;
}

/** Routes by patterns for `METHOD path`. One that finds nothing may throw. */
export type Routes<State> = Readonly<Record<string, (state: State, call: Call) => Reply>>;

export function found<T>(thing: T | undefined): T {
  if (thing === undefined) throw NOT_FOUND;
  return thing;
}
