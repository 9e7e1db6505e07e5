import type { Import, LanguagePack } from "../contract.js";

/** The part of a pack that is plain data. */
export interface PackDescription extends Pick<LanguagePack, "name" | "version" | "extensions" | "tests"> {
  readonly kind: "language";
}

export type PackRequest =
  | { readonly type: "outline"; readonly text: string; readonly extension: string }
  /** Takes the place of the last resolver. */
  | { readonly type: "createResolver" }
  | { readonly type: "resolve"; readonly from: string; readonly imported: Import };

/** What a resolver asks of the tree. The host's own tree answers, so that it notes each lookup. */
export type TreeQuestion =
  | { readonly method: "has" | "named" | "mayHavePart" | "scopeOf" | "readText"; readonly argument: string }
  | { readonly method: "withExtensions"; readonly endings: readonly string[] }
  /** The list is long, so it is sent only once. */
  | { readonly method: "paths"; readonly isKnown: boolean };
