import { isDeepStrictEqual } from "node:util";
import { stringify } from "smol-toml";
import type { ExtractorSetting, WorkspaceRoot } from "./contract.js";
import { editSettings, TABLE_BODY, tableIn } from "./edit-settings.js";

const TABLE = new RegExp(String.raw`^\n?[ \t]*\[\[[ \t]*extractors[ \t]*\]\]${TABLE_BODY}`, "gm");

/** Puts these in the place of the listed extractors. The rest of the file, comments too, stays as it is. */
export function saveExtractors(
  { settingsFile }: WorkspaceRoot,
  extractors: readonly ExtractorSetting[],
): Promise<void> {
  return editSettings(settingsFile, {
    change(text) {
      const wanted = extractors.map((each) => `${stringify({ extractors: [each] }).trim()}\n`);
      // A table that is still wanted keeps its own text.
      const kept = text.replace(TABLE, (block) => {
        const at = wanted.findIndex((each) => isDeepStrictEqual(tableIn(each), tableIn(block)));
        if (at === -1) return "";
        wanted.splice(at, 1);
        return block;
      });
      return [kept, ...wanted].filter(Boolean).join("\n");
    },
    isRight: (after, before) =>
      [after.extractors ?? []].flat().length === extractors.length &&
      isDeepStrictEqual({ ...after, extractors: 0 }, { ...before, extractors: 0 }),
    advice: "List extractors as [[extractors]] tables",
  });
}
