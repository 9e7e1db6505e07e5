import type { Definition } from "@gromit/fact/contract";
import type { Change, ImportGraph } from "../contract.js";

export interface DatedChange extends Change {
  /** In ISO form, in UTC. */
  readonly date: string;
}

/** What is known of the code beyond its text. */
export interface CodeMap {
  readonly graph: ImportGraph;
  /** In order of position. */
  definitionsOf(path: string): readonly Definition[];
  /** Changes whenever the same files could give another graph or other definitions. */
  readonly version: string;
}
