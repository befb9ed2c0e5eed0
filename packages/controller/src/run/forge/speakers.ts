import type { Comment, Project } from "@flywheel-factory/forge";

/**
 * The first line of each comment that flywheel writes, which a page does not show. The account alone would not tell,
 * since it may be a person's own.
 */
export const markOf = (purpose: string): string => `<!-- flywheel ${purpose} -->`;

const isMarked = ({ body }: Comment) => body.startsWith("<!-- flywheel ");

/** Tells whose words count. It asks the forge once about each person. */
export function speakersOf(project: Project) {
  const rights = new Map<string, boolean>();
  let me: string | undefined;
  async function canWrite(login: string): Promise<boolean> {
    if (!rights.has(login)) rights.set(login, await project.canWrite(login));
    return rights.get(login) === true;
  }
  return {
    canWrite,
    /** Those of the comments that people with write access have made. */
    async trusted<Said extends Comment>(comments: readonly Said[]): Promise<Said[]> {
      const kept: Said[] = [];
      for (const comment of comments) if (!isMarked(comment) && (await canWrite(comment.author))) kept.push(comment);
      return kept;
    },
    /** The comment that flywheel has made for this purpose. Anyone can copy a mark, but not the account. */
    async findOwn<Said extends Comment>(comments: readonly Said[], purpose: string): Promise<Said | undefined> {
      const marked = comments.filter(({ body }) => body.startsWith(markOf(purpose)));
      if (marked.length > 0) me ??= await project.me();
      return marked.find(({ author }) => author === me);
    },
  };
}

export type Speakers = ReturnType<typeof speakersOf>;

/** What a comment decides: `approve` alone on its first line, or `reject` and then why. */
export function decisionIn({ body }: Pick<Comment, "body">): { approves: boolean; why: string } | undefined {
  const text = body.trim();
  if (/^`?approve`?[.!]?[ \t]*(\r?\n|$)/i.test(text)) return { approves: true, why: "" };
  const [, why] = /^`?reject`?(?:[:,.]?\s+|[.!]?$)(.*)/is.exec(text) ?? [];
  return why === undefined ? undefined : { approves: false, why };
}
