import type { ListedFile } from "@gromit/fact/contract";
import { commonFolder, getFileName, getFolder, listFilesBelow } from "@gromit/text/internal";
import type { ListingReader } from "../contract.js";
import { describeFolder, type Purpose } from "./describe-folder.js";
import { readLayoutPages } from "./layout-pages.js";

/** `sources` are all the source files below the folder. */
export type PurposeFinder = (folder: string, sources: readonly ListedFile[]) => Promise<Purpose | undefined>;

/** Folders that only hold a package's code, as in `src/main/java/com/acme` or `Sources/Shop`. */
const LAYOUT_FOLDER = /^(?:src|lib|Sources)(?:\/|$)/;

/** A folder's own words come first, then those where its code starts, then the project's map of its folders. */
export async function createPurposeFinder(repo: ListingReader): Promise<PurposeFinder> {
  const mapped = await readLayoutPages(repo);
  return async (folder, sources) => {
    const codeFolder = findCodeFolder(folder, sources);
    return (
      (await describeFolder(folder, repo)) ??
      (codeFolder ? await describeFolder(codeFolder, repo) : undefined) ??
      mapped.get(folder) ??
      findInLayoutAbove(folder, mapped, repo)
    );
  };
}

function findCodeFolder(folder: string, sources: readonly ListedFile[]): string | undefined {
  const code = sources.map(({ path }) => path).filter((path) => getFileName(path) !== "module-info.java");
  const common = commonFolder(code);
  return folder !== "." && LAYOUT_FOLDER.test(common.slice(folder.length + 1)) ? common : undefined;
}

/** A map that names `core` speaks of `core/src` too, if that is all the code in it. */
function findInLayoutAbove(
  folder: string,
  mapped: ReadonlyMap<string, Purpose>,
  repo: ListingReader,
): Purpose | undefined {
  const countSources = (path: string) =>
    listFilesBelow(repo, path).filter(({ role }) => role === "source").length;
  const parent = getFolder(folder);
  const isLayout = LAYOUT_FOLDER.test(getFileName(folder)) && mapped.has(parent);
  return isLayout && countSources(parent) === countSources(folder) ? mapped.get(parent) : undefined;
}
