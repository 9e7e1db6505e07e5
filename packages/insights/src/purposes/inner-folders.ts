import type { FactDraft, MeasuredFile } from "@gromit/fact/contract";
import { foldersAbove, indexBy, inlineCode } from "@gromit/text/internal";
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

/** What the folders inside and around modules are for, where their authors say so. Largest first. */
export async function describeInnerFolders(
  modules: ReadonlyMap<string, readonly MeasuredFile[]>,
  findPurpose: PurposeFinder,
  modulePurposes: readonly string[],
): Promise<FactDraft[]> {
  const children = [...modules].flatMap(([path, files]) => listParts({ path, files }));
  const largest = [...listParents(modules), ...children, ...children.flatMap(listParts)]
    .filter(({ path }) => !modules.has(path))
    .map((folder) => ({ ...folder, lines: folder.files.reduce((sum, { lines }) => sum + lines, 0) }))
    .sort((left, right) => right.lines - left.lines)
    .slice(0, MAX_FOLDERS);

  const said = new Set(modulePurposes);
  const drafts: FactDraft[] = [];
  for (const { path, files } of largest) {
    const purpose = await findPurpose(path, files);
    if (
      !purpose ||
      said.has(purpose.description) ||
      countNewWords(purpose.description, path) < LEAST_NEW_WORDS
    )
      continue;
    said.add(purpose.description);
    drafts.push({
      kind: "directory",
      content: `${inlineCode(`${path}/`)}: ${purpose.description}`,
      evidence: [purpose.evidence],
      data: { path, role: "source", language: mainLanguage(files), files: files.length },
    });
  }
  return drafts;
}

/** A folder that was split into modules may be the one that is documented. */
function listParents(modules: ReadonlyMap<string, readonly MeasuredFile[]>): Folder[] {
  return [...indexBy([...modules], ([path]) => foldersAbove(path))]
    .filter(([path]) => path !== "." && !modules.has(path))
    .map(([path, inside]) => ({ path, files: inside.flatMap(([, files]) => files) }));
}

function listParts({ path, files }: Folder): Folder[] {
  return [...parts(path, files)].map(([path, files]) => ({ path, files }));
}
