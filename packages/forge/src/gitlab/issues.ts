import type { IssueSchema, NoteSchema } from "@gitbeaker/core";
import type { Comment, Issue, Issues } from "../contract.js";
import { ifMissing } from "../error.js";
import { type Lab, PAGE } from "./api.js";

const issueOf = ({ iid, web_url, title, description, author, state, labels, updated_at }: IssueSchema): Issue => ({
  ...{ number: iid, url: web_url, title, body: description ?? "", author: author.username },
  isOpen: state === "opened",
  labels: labels.map((label) => (typeof label === "string" ? label : label.name)),
  version: updated_at,
});

type Note = Pick<NoteSchema, "id" | "author" | "body" | "system"> & { readonly internal?: unknown };

export const commentOf = ({ id, author, body }: Note): Comment => ({ id: String(id), author: author.username, body });

/** GitLab writes notes of its own. An internal one must not reach a merge request that anyone can read. */
export const isOpenlySaid = ({ system, internal }: Note): boolean => !system && !internal;

export function issuesOf({ api, id: projectId }: Lab): Issues {
  const notesOf = (number: number) => api.IssueNotes.all(projectId, number, { ...PAGE, sort: "asc" });
  return {
    labelled: async (labels) =>
      (await api.Issues.all({ ...PAGE, projectId, labels, state: "opened", confidential: false })).map(issueOf),
    async get(number) {
      const found = await api.Issues.show(number, { projectId }).catch(ifMissing);
      return found && issueOf(found);
    },
    async labelling({ number }, label) {
      const last = (await api.IssueLabelEvents.all(projectId, number, PAGE))
        .filter((event) => event.action === "add" && event.label?.name === label)
        .sort((a, b) => b.id - a.id)[0];
      if (!last) return undefined;
      // Only these notes tell of an edit. Several in a row by one person are joined, which moves `updated_at`.
      const isEditedSince = (await notesOf(number)).some(
        ({ system, body, updated_at }) =>
          system &&
          /changed (the description|title)/.test(body) &&
          Date.parse(updated_at) >= Date.parse(last.created_at),
      );
      return { id: String(last.id), by: last.user?.username ?? "", isEditedSince };
    },
    create: async ({ title, body }) => issueOf(await api.Issues.create(projectId, title, { description: body })),
    close: async (number) => void (await api.Issues.edit(projectId, number, { stateEvent: "close" })),
    comments: async (number) => (await notesOf(number)).filter(isOpenlySaid).map(commentOf),
    async comment(number, body, id) {
      if (id === undefined) await api.IssueNotes.create(projectId, number, body);
      else await api.IssueNotes.edit(projectId, number, Number(id), { body });
    },
  };
}
