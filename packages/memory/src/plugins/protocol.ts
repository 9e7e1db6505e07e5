import type { Warning } from "@gromit/errors";
import type { Extractor } from "@gromit/extract";
import type { SourceFile } from "@gromit/fact";

export type Descriptor = Pick<Extractor, "name" | "version" | "inputs">;

/** What a plugin's worker is started with. Without `files`, it only says what the plugin is. */
export interface Request {
  readonly path: string;
  readonly files?: readonly SourceFile[];
  /** It imports `@gromit/extract`, which may not be installed beside it. */
  readonly needsKit: boolean;
}

export interface Outcome {
  readonly descriptor: Descriptor;
  readonly drafts: unknown;
  readonly warnings: readonly Warning[];
}

export type FromWorker =
  | { readonly type: "read"; readonly id: number; readonly path: string }
  | { readonly type: "done"; readonly outcome: Outcome };

export interface ReadReply {
  readonly id: number;
  readonly text?: string;
  readonly error?: string;
}
