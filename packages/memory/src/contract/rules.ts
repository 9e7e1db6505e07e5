import type { Discovery, RuleProblem } from "@gromit/conventions/contract";
import type { DoctrineBook, DoctrineGap, Rule } from "@gromit/doctrine/contract";
import type { WorkspaceOptions } from "./options.js";

export type { DoctrineBook };

export type RulesOptions = Pick<WorkspaceOptions, "home" | "env" | "onWarning" | "globalRules">;

export interface ProjectPlace {
  readonly name: string;
  /** Of the work tree in question, which may be a linked one. */
  readonly root: string;
  /** That work tree has had its first inspection. */
  readonly isInspected: boolean;
}

export interface FileRules extends Discovery {
  /**
   * Of the work tree around the file, or of the superproject that it was asked from.
   * Outside git: the folder that it was asked from, or else the file's own.
   */
  readonly root: string;
  /** From the root. */
  readonly path: string;
  /** If the work tree is attached. */
  readonly project?: ProjectPlace;
  readonly isInRepository: boolean;
  readonly doctrine: readonly Rule[];
  /** Doctrine that seems meant for this file, and doesn't reach it. */
  readonly gaps: readonly DoctrineGap[];
}

/** Stored data that can't be read costs a warning here, and the rule files are still given. */
export interface Rules {
  readonly workspace: string;
  /** The file need not exist. A relative path starts at `from`, or else at the root. */
  rulesFor(
    file: string,
    options?: {
      readonly from?: string;
      /** Rule files and imports that mustn't be given, by their absolute paths. */
      readonly exclude?: (path: string) => boolean;
    },
  ): Promise<FileRules>;
  projectAt(path: string): Promise<ProjectPlace | undefined>;
  /** Whether it is attached or not. */
  workTreeAt(path: string): Promise<{ readonly root: string; readonly trackedFiles: number } | undefined>;
  /** Whether the workspace lies in the repository around a path, so that nothing may be written to it. */
  holdsWorkspace(path: string): boolean;
  doctrineAt(path: string): Promise<readonly Rule[]>;
  /** Checks the rule files and doctrine of the project around a folder. */
  audit(
    folder?: string,
  ): Promise<{ readonly root: string; readonly checked: number; readonly problems: readonly RuleProblem[] }>;
}
