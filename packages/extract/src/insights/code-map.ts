import type { Definition } from "@gromit/fact/contract";
import type { ImportGraph } from "../contract.js";

/** What is known of the code beyond its text. */
export interface CodeMap {
  readonly graph: ImportGraph;
  /** In order of position. */
  definitionsOf(path: string): readonly Definition[];
  /** Changes whenever the same files could give another graph or other definitions. */
  readonly version: string;
}
