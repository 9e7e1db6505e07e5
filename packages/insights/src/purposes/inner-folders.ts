import type { FactDraft, MeasuredFile } from "@gromit/fact/contract";
import { inlineCode } from "@gromit/text/internal";
import { parts } from "../structure/folders.js";
import { mainLanguage } from "../structure/language-lines.js";
import { countNewWords } from "./describe-folder.js";
import type { PurposeFinder } from "./find-purposes.js";

/** Only the largest are looked at, since a guide has room for few. */
const MAX_FOLDERS = 60;
/** With fewer, a description only repeats the folder's name and the project's. */
const LEAST_NEW_WORDS = 2;

interface Folder {
  readonly path: string;
  readonly files: readonly MeasuredFile[];
}

/** What the folders inside modules are for, where their authors say so. Largest first. */
export async function describeInnerFolders(
  modules: ReadonlyMap<string, readonly MeasuredFile[]>,
  findPurpose: PurposeFinder,
): Promise<FactDraft[]> {
  const children = [...modules].flatMap(([path, files]) => listParts({ path, files }));
  const largest = [...children, ...children.flatMap(listParts)]
    .filter(({ path }) => !modules.has(path))
    .map((folder) => ({ ...folder, lines: folder.files.reduce((sum, { lines }) => sum + lines, 0) }))
    .sort((left, right) => right.lines - left.lines)
    .slice(0, MAX_FOLDERS);

  const drafts: FactDraft[] = [];
  for (const { path, files } of largest) {
    const purpose = await findPurpose(path, files);
    if (!purpose || countNewWords(purpose.description, path) < LEAST_NEW_WORDS) continue;
    drafts.push({
      kind: "directory",
      content: `${inlineCode(`${path}/`)}: ${purpose.description}`,
      evidence: [purpose.evidence],
      data: { path, role: "source", language: mainLanguage(files), files: files.length },
    });
  }
  return drafts;
}

function listParts({ path, files }: Folder): Folder[] {
  return [...parts(path, files)].map(([path, files]) => ({ path, files }));
}
