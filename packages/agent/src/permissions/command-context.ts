import type { PermissionMode } from "../contract.js";
import type { Barriers } from "./barriers.js";
import type { ParseShell } from "./parse-shell.js";
import type { Probe } from "./read-only/shown-files.js";
import type { RuleSet } from "./rules.js";

/** All that a shell command is judged by. */
export interface CommandContext {
  readonly root: string;
  readonly home: string;
  readonly mode: PermissionMode;
  readonly allow: RuleSet;
  readonly deny: RuleSet;
  readonly barriers: Barriers;
  readonly parse: ParseShell;
  readonly probe: Probe;
  /** The user has allowed this very command, in the project's root. */
  isGranted(words: readonly string[]): boolean;
  mayWrite(path: string): boolean;
}
