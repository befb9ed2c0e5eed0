/** What a person should still see to. */
export interface Warning {
  readonly problem: string;
  readonly fix: string;
}
