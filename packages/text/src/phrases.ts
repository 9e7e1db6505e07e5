import { listSome } from "./counts.js";
import { abbreviate } from "./cut.js";
import { inlineCode } from "./escape.js";

/** "`a`, `b` and 3 more". */
export function codeList(items: readonly string[], most: number): string {
  // Naming one more item is shorter than counting it.
  const distinct = [...new Set(items)].map((item) => inlineCode(abbreviate(item, 120)));
  return listSome(distinct, distinct.length === most + 1 ? most + 1 : most);
}

/** " in `src/`", or nothing for the root. */
export function inFolder(folder: string): string {
  return folder === "." ? "" : ` in ${inlineCode(`${folder}/`)}`;
}
