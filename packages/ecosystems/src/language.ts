/** The keys that lead to one value of a manifest. */
export type KeyPath = readonly string[];

/** A program that a gate may run. Patterns are written like owns, from the folder that the file configures. */
export interface Tool {
  readonly commands: readonly string[];
  /** A runner's settings always count, since any script may start it. A checker's count where a gate runs it. */
  readonly kind: "runner" | "checker";
  readonly configs?: readonly string[];
  /** Its settings inside a manifest, by the manifest's name. */
  readonly keys?: Readonly<Record<string, readonly KeyPath[]>>;
  /** The npm packages that it comes from. */
  readonly packages?: readonly string[];
}

/** How tests are written. The expressions are matched against text whose comments and strings are blanked. */
export interface Syntax {
  /** Blanks comments and the insides of strings, and keeps every offset. */
  readonly blank: (text: string) => string;
  /** The head of a case, a suite or a function, with the group `name`. */
  readonly block: RegExp;
  /** Where the block whose head spans these offsets starts and ends. */
  readonly extent: (code: string, from: number, to: number) => readonly [number, number];
  /** Tells a case from a suite or a plain function, by its text. */
  readonly isCase: RegExp;
  /** Turns off the block that it is in or, outside any, the file. */
  readonly skip: RegExp;
  /** Turns off the file from inside a comment, so it is matched against the text as written. */
  readonly directive?: RegExp;
  /** Turns off every other case. */
  readonly only?: RegExp;
  /** Lets one file decide the result of others: those in its folder, or all of them. */
  readonly takeover?: { readonly by: RegExp; readonly of: "folder" | "run" };
}

/** The default yardsticks of one language. Patterns are written like owns. */
export interface Language {
  readonly sources: readonly string[];
  /** Files that are tests by their name. */
  readonly tests: readonly string[];
  /** Files that would be loaded in a runner's place, from a folder where a gate runs. */
  readonly impostors?: readonly string[];
  readonly tools: readonly Tool[];
  readonly syntax?: Syntax;
}
