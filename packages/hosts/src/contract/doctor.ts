import type { RuleProblem } from "@gromit/conventions/contract";
import type { Warn, Warning } from "@gromit/errors/contract";
import type { Environment, HookMemory } from "./hook.js";

export interface DoctorFinding {
  /** An error keeps Gromit from working. A warning is about one rule, or something that has passed. */
  readonly level: "ok" | "warning" | "error";
  readonly subject: string;
  readonly message: string;
  readonly fix?: string;
}

export interface RuleAuditor extends Pick<HookMemory, "projectAt" | "holdsWorkspace"> {
  readonly workspace: string;
  audit(
    folder: string,
  ): Promise<{ readonly root: string; readonly checked: number; readonly problems: readonly RuleProblem[] }>;
}

export interface PluginList {
  list(): Promise<readonly { readonly name: string; readonly path: string; readonly problem?: string }[]>;
  run(path: string): Promise<{ readonly warnings: readonly Warning[] }>;
}

/** The last three are exported by `@gromit/memory` and `@gromit/memory/rules`. */
export interface DoctorOptions {
  /** The project around it is checked too. */
  readonly folder: string;
  /** Says where the workspace and the hosts' settings are. */
  readonly env: Environment;
  /** What `openExtractors` gives for the same folder. */
  readonly extractors: PluginList;
  openRules(options: { readonly env: Environment; readonly onWarning?: Warn }): RuleAuditor;
  /** Resolves to git's version. */
  checkGit(options: { readonly env: Environment }): Promise<string>;
}
