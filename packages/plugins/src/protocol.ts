import type { MessagePort } from "node:worker_threads";
import type { Warning } from "@gromit/errors";
import type { SourceFile } from "@gromit/fact/contract";
import type { PluginSource } from "./contract.js";

/** The one request that every kind of plugin takes. */
export const DESCRIBE = "describe";

export interface ThreadData extends PluginSource {
  /** Answers come on a port of their own, which the thread reads while its event loop is blocked. */
  readonly answers: MessagePort;
  /** The host sets it to 1 when an answer is on that port. */
  readonly isAnswered: Int32Array;
}

/** An error's own fields don't survive a message. */
export interface Failure {
  readonly message: string;
  readonly stack?: string;
  readonly code?: unknown;
}

export type FromThread =
  | { readonly type: "question"; readonly question: unknown }
  | { readonly type: "output"; readonly text: string }
  | { readonly type: "result"; readonly json: string | undefined }
  | { readonly type: "failure"; readonly failure: Failure };

export interface Reply {
  readonly value?: unknown;
  readonly error?: string;
}

export interface ExtractRequest {
  readonly files: readonly SourceFile[];
}

export interface ExtractResult {
  readonly drafts: unknown;
  readonly warnings: readonly Warning[];
}
