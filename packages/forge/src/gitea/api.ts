import type { Rest } from "../rest/issues.js";

/** The most that a server gives at once, unless it is set otherwise. */
export const PAGE = 50;

/** Reads one of the repository's paths that GitHub lacks, or has in another shape. */
export const read = async <T>({ client, at }: Rest, path: string, query: object = {}): Promise<T> =>
  (await client.request(`GET /repos/{owner}/{repo}/${path}`, { ...at, ...query })).data;

/** The same for a list that has no links to its further pages. */
export async function readPages<Page, Item>(rest: Rest, path: string, itemsOf: (page: Page) => Item[] | null) {
  const all: Item[] = [];
  // A server may have a lower limit than it is asked for, so only an empty page is sure to be the last.
  for (let page = 1; ; page++) {
    const items = itemsOf(await read<Page>(rest, path, { page, limit: PAGE })) ?? [];
    if (items.length === 0) return all;
    all.push(...items);
  }
}
