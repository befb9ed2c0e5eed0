import type * as z from "zod";
import type { Link } from "../chain/link.js";
import type * as fields from "./fields.js";
import type { draftSchema } from "./schema.js";

type AnyDraft = z.infer<typeof draftSchema>;

/** The name of a kind of event. */
export type Kind = AnyDraft["kind"];

/** An event before it is written. */
export type Draft<K extends Kind = Kind> = Readonly<Extract<AnyDraft, { kind: K }>>;

/** What the door adds to an event that rules beyond the founding ones have judged. */
export interface Policy {
  readonly policy?: readonly string[];
}

/** One of the factory's own events. One from a later version keeps its unknown kind and fields. */
export type LedgerEvent<K extends Kind = Kind> = Draft<K> & Policy & Link;

/** An event of a library user's own. The ledger chains it and gives it no meaning. */
export interface CustomDraft {
  readonly kind: `x.${string}`;
  readonly task?: string;
  readonly [field: string]: unknown;
}

/** An event from another tool's ledger, with the fields that it had there. No rule judges it. */
export interface ImportedDraft {
  readonly kind: string;
  readonly task: string;
  readonly imported: true;
  readonly [field: string]: unknown;
}

/** What a line says, without its place in the chain. */
export type Payload = Draft | (CustomDraft & { readonly task: string }) | ImportedDraft;

/** Any line of a ledger. */
export type Entry = LedgerEvent | (CustomDraft & { readonly task: string } & Link) | (ImportedDraft & Link);

/** A goal that units work towards. */
export type Goal = Draft<"goal">["goal"];

/** A brief's header, as recorded. */
export type Header = Readonly<z.infer<typeof fields.header>>;

/** Token counts. `output` excludes `reasoning`, and `input` excludes the cache. */
export type Tokens = Readonly<z.infer<typeof fields.tokens>>;

/** Why a unit went back to its worker. */
export type ReworkCause = NonNullable<Draft<"inspected">["causes"]>[number];

/** Something held against a tree although its gates pass. */
export type Objection = Readonly<Draft<"approved">["objections"][number]>;
