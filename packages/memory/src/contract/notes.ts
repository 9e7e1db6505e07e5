import type { Citation, Note, Remembered } from "@gromit/fact/contract";
import type { Abortable } from "./options.js";

export type { Note, Remembered };

interface Excluding {
  /** Files, from the root, that may not be cited, and whose notes may not be shown. */
  readonly exclude?: (path: string) => boolean;
}

export interface RememberOptions extends Abortable, Excluding {
  /** Each is `path`, `path:line` or `path:first-last`. A path alone cites the whole file. */
  readonly cite?: string | readonly (string | Citation)[];
  /** The note's author. Defaults to "library". */
  readonly by?: string;
}

export interface RecallOptions extends Abortable, Excluding {
  /** Defaults to 20. The notes that are beside those come on top. */
  readonly limit?: number;
}

export interface Recalled {
  /** Best first. Stale ones are among them, and rejected ones aren't. */
  readonly notes: readonly Note[];
  /** How many more may match. */
  readonly more: number;
}
