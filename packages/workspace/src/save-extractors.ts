import { isDeepStrictEqual } from "node:util";
import { parse, stringify } from "smol-toml";
import type { ExtractorSetting, WorkspaceRoot } from "./contract.js";
import { replaceFile } from "./replace-file.js";
import { invalidSettings, readSettingsFile } from "./settings.js";

/** An `[[extractors]]` table, as far as its last key. Comments after that belong to what follows. */
const TABLE = /^\n?[ \t]*\[\[[ \t]*extractors[ \t]*\]\].*\n(?:(?:[ \t]*(?:#.*)?\n)*[ \t]*[\w"'].*\n)*/gm;

/** Puts these in the place of the listed extractors. The rest of the file, comments too, stays as it is. */
export async function saveExtractors(
  { settingsFile }: WorkspaceRoot,
  extractors: readonly ExtractorSetting[],
): Promise<void> {
  const { text, table, isLossy, usesCrlf } = await readSettingsFile(settingsFile);
  const wanted = [...extractors];
  // A table that is still wanted keeps its own text.
  const kept = text.replace(/(?<=.)$(?!\n)/, "\n").replace(TABLE, (block) => {
    const at = wanted.findIndex((each) => isTableOf(each, block));
    if (at === -1) return "";
    wanted.splice(at, 1);
    return block;
  });
  const edited = [kept, ...wanted.map((each) => `${stringify({ extractors: [each] }).trim()}\n`)]
    .filter(Boolean)
    .join("\n");

  if (isLossy || !saysOnly(edited, table, extractors.length)) {
    throw invalidSettings(
      settingsFile,
      "it is written in a way that can't be edited safely. List extractors as [[extractors]] tables, in UTF-8",
    );
  }
  await replaceFile(settingsFile, usesCrlf ? edited.replaceAll("\n", "\r\n") : edited);
}

function isTableOf(extractor: ExtractorSetting, block: string): boolean {
  try {
    return isDeepStrictEqual(parse(block), parse(stringify({ extractors: [extractor] })));
  } catch {
    return false;
  }
}

/** Whether the edit changed the extractors and nothing else. */
function saysOnly(edited: string, before: object, count: number): boolean {
  try {
    const after = parse(edited);
    const listed = Array.isArray(after.extractors) ? after.extractors.length : 0;
    return listed === count && isDeepStrictEqual({ ...after, extractors: 0 }, { ...before, extractors: 0 });
  } catch {
    return false;
  }
}
