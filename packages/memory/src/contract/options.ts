import type { ArtifactStore } from "@gromit/artifact/contract";
import type { RuleReader } from "@gromit/conventions/contract";
import type { DoctrineStore } from "@gromit/doctrine/contract";
import type { Warn } from "@gromit/errors/contract";
import type { Extractor } from "@gromit/extract/contract";
import type { Renderer } from "@gromit/guide/contract";
import type { Inferrer } from "@gromit/infer/contract";
import type { LanguagePack, Outliner } from "@gromit/outline/contract";
import type { CellStore } from "@gromit/projectcell/contract";
import type { CountTokens } from "@gromit/text/contract";
import type { Environment } from "@gromit/workspace/contract";

export interface Progress {
  /** Files analysed so far, of those that the index lacked. */
  readonly done: number;
  readonly total: number;
}

/** Where memory is kept, and any part of it to be replaced. */
export interface WorkspaceOptions {
  /** The workspace, in place of `$GROMIT_HOME`. */
  readonly home?: string;
  /** Defaults to this process's. */
  readonly env?: Environment;
  readonly onWarning?: Warn;
  readonly onProgress?: (progress: Progress) => void;

  readonly cells?: CellStore;
  readonly artifacts?: ArtifactStore;
  readonly doctrine?: DoctrineStore;
  /** In place of the built-in ones, which `@gromit/extract` exports. */
  readonly extractors?: readonly Extractor[];
  /** Beside the built-in ones, and those in the user's settings. They run on the calling thread. */
  readonly languages?: readonly LanguagePack[];
  /** In place of the built-in languages' outlines. Runs on the calling thread only. */
  readonly outliner?: Outliner;
  /** Asked by `inspect` alone. Without one there are no inferred facts. */
  readonly inferrer?: Inferrer;
  readonly conventions?: RuleReader;
  /** Whether the user's own rule files count, beside the project's. Defaults to their settings. */
  readonly globalRules?: boolean;
  readonly renderer?: Renderer;
  readonly countTokens?: CountTokens;
}

export interface MemoryOptions extends WorkspaceOptions {
  /** Any path in a git work tree, which is attached on first use. Other relative paths start here. Defaults to ".". */
  readonly repo?: string;
  /** The name of an attached project, in place of the one around `repo`. */
  readonly project?: string;
}

export interface Abortable {
  readonly signal?: AbortSignal;
}
