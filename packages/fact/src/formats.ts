// A schema, a stylesheet or a template has no types or scopes to bind, so its uses are matched by name and kind.

import type { UseKind } from "./bindings.js";

export interface FormatUse {
  readonly name: string;
  readonly line: number;
  readonly kind: UseKind;
  /** The kinds of definition that it can mean. */
  readonly targetKinds: readonly string[];
  /** What the definition is a member of, or null if of nothing. Absent if that isn't known. */
  readonly owner?: string | null;
  /**
   * Where its definition is. Each of these is searched in turn, until one has any: the file itself, the files that
   * it imports (nearest first), and all the files of the format. With "nearest", only those of them count that share
   * most folders with it.
   */
  readonly places: readonly ("file" | "imports" | "nearest" | "all")[];
  /** It is only possible, even if one definition alone fits. */
  readonly isGuess?: boolean;
}

/** Files of one format may use each other's names. */
export interface Format {
  readUses(text: string): FormatUse[];
  /**
   * Whether a definition is a small part of something, as a column or a template's block is. Those have
   * everyday names, so a bare name means them only if it means nothing else.
   */
  isDetail(definition: { readonly kind: string; readonly owner: string | null }): boolean;
}
