import type { Explanation, FactFilter, FactStatus, ListedFact } from "@gromit/infer/contract";

export type { Explanation, FactFilter, FactStatus, ListedFact };

/** An id may be shortened while only one fact has that start. */
export interface FactBook {
  /** Declared, then observed, then inferred. */
  list(filter?: FactFilter): Promise<readonly ListedFact[]>;
  why(id: string): Promise<Explanation>;
  /** Keeps an inferred fact through later passes, until its lines change. It stays inferred. */
  accept(id: string): Promise<ListedFact>;
  /** Withholds an inferred fact, and any rewording of it on the same lines. */
  reject(id: string): Promise<ListedFact>;
}
