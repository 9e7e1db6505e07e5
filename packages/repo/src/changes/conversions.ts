import type { Checkout } from "../git/checkout.js";
import { requireOutput } from "../git/run-git.js";
import { hasSparseIndex, hideIndex, keepIndexForm } from "../git/sparse-index.js";
import { isEnabled, type Settings } from "./settings.js";

/** What git does to a file's content when it is added, in this order. */
export interface Conversion {
  /** The name of a filter for which a program is configured. */
  readonly filter?: string;
  /** From this to UTF-8. */
  readonly encoding?: string;
  /** When CRLF becomes LF. "auto" spares binary files, and those that the index holds with CRLF. */
  readonly normalizes: "always" | "auto" | "never";
  /** Whether `$Id: … $` becomes `$Id$`. */
  readonly ident: boolean;
}

export const NO_CONVERSION: Conversion = { normalizes: "never", ident: false };

const ATTRIBUTES = ["filter", "working-tree-encoding", "text", "crlf", "eol", "ident"];
const NO_VALUE = new Set(["set", "unset", "unspecified", ""]);

/** What each value of the `text` attribute means, and of `crlf`, its old name. */
const TEXT_VALUES = new Map<string | undefined, Conversion["normalizes"]>([
  ["set", "always"],
  ["input", "always"],
  ["auto", "auto"],
  ["unset", "never"],
]);

/** Each path's conversion, from its attributes and the settings. `check-attr` runs no filter. */
export async function readConversions(
  { git, gitDir }: Checkout,
  settings: Settings,
  paths: readonly string[],
): Promise<Map<string, Conversion>> {
  const conversions = new Map<string, Conversion>();
  if (paths.length === 0) return conversions;
  const input = `${paths.join("\0")}\0`;
  // Into a pipe, git would otherwise write each path's answer by itself.
  const variables = { GIT_FLUSH: "0", ...(hasSparseIndex(gitDir) && hideIndex(gitDir)) };
  const command = [...keepIndexForm(gitDir), "check-attr", "-z", "--stdin", ...ATTRIBUTES];
  const fields = requireOutput(await git(command, { input, variables })).split("\0");

  // The answers come in the order asked, each as a path, an attribute and a value.
  for (const [pathIndex, path] of paths.entries()) {
    const values = ATTRIBUTES.map((_, index) => fields[(pathIndex * ATTRIBUTES.length + index) * 3 + 2]);
    conversions.set(path, chooseConversion(values, settings));
  }
  return conversions;
}

function chooseConversion(values: readonly (string | undefined)[], settings: Settings): Conversion {
  const [filter = "", encoding = "", text, crlf, eol, ident] = values;
  const hasProgram = Boolean(
    settings.get(`filter.${filter}.process`) || settings.get(`filter.${filter}.clean`),
  );
  const byEol = eol === "lf" || eol === "crlf" ? "always" : undefined;
  const bySetting = isEnabled(settings, "core.autocrlf", false) ? "auto" : "never";
  return {
    filter: hasProgram && !NO_VALUE.has(filter) ? filter : undefined,
    encoding: NO_VALUE.has(encoding) ? undefined : encoding,
    normalizes: TEXT_VALUES.get(text) ?? TEXT_VALUES.get(crlf) ?? byEol ?? bySetting,
    ident: ident === "set",
  };
}
