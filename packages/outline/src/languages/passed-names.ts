import type { Scope } from "../contract.js";

/** The scope of a file through which a test can reach code without naming it. */
export interface PassingScope extends Scope {
  /** For each name that it offers, the names that this is made from: a re-export's old name, or what a fixture uses. */
  readonly passesOn?: Readonly<Record<string, readonly string[]>>;
  /** Which of those names are pytest's fixtures. `*` stands for the ones that every test gets. */
  readonly fixtures?: readonly string[];
}
