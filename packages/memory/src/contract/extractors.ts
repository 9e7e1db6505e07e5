import type { Warning } from "@gromit/errors/contract";
import type { Fact } from "@gromit/fact/contract";
import type { Abortable } from "./options.js";

export interface InstalledExtractor {
  readonly name: string;
  /** The module that is loaded. */
  readonly path: string;
  /** Why it isn't loaded for the repository around `repo`, if it isn't. */
  readonly problem?: string;
}

/** A specifier is the name of an installed package, or the path of a module or of a package's folder. */
export interface Extractors {
  /** Loads it once, to check it, and records it in the user's settings. Adding it again accepts its present code. */
  add(specifier: string): Promise<InstalledExtractor>;
  list(): Promise<readonly InstalledExtractor[]>;
  remove(name: string): Promise<void>;
  /** Runs it on the repository around `repo`, and stores nothing. A language pack gives one fact for each of its files. */
  run(
    specifier: string,
    options?: Abortable,
  ): Promise<{
    readonly name: string;
    readonly facts: readonly Fact[];
    readonly warnings: readonly Warning[];
  }>;
}
