import { posix } from "node:path";
import type { Citation, ListedFile } from "@gromit/fact/contract";
import {
  collectStems,
  getFileName,
  getFolder,
  listFilesBelow,
  listFilesIn,
  matchOneWord,
} from "@gromit/text/internal";
import { type Opening, readOpening } from "@gromit/text/internal/prose";
import type { ListingReader } from "../contract.js";
import { summarizeComment } from "./comments.js";
import { type CommentFinder, FOLDER_COMMENTS } from "./folder-comments.js";

/** What a folder is for, in its authors' words. */
export interface Purpose {
  readonly description: string;
  readonly evidence: Citation;
}

export const README = /^readme(?:\.(?:md|mdx|markdown|rst|txt|adoc|asciidoc|rdoc))?$/i;
/** Go lets any file hold the package comment. Each file that is read is one more whose edit repeats this work. */
const MAX_FILES_SEARCHED = 20;
const MAX_READ_LENGTH = 40_000;
/** Stems of words that any description may have. */
const FILLER = matchOneWord("packag modul init fil py provid contain api utilit");

/** What a folder's own doc comment or README says it is. */
export async function describeFolder(folder: string, repo: ListingReader): Promise<Purpose | undefined> {
  for (const { path, findComment } of listSources(folder, repo)) {
    const text = (await repo.readText(path))?.slice(0, MAX_READ_LENGTH) ?? "";
    const comment = findComment?.(text, getFileName(folder));
    const opening = findComment ? comment && summarizeComment(comment) : readOpening(text, path);
    if (opening && countNewWords(opening.summary, folder) > 0) return toPurpose(path, opening);
  }
  return undefined;
}

/** The files that may describe a folder, best first. One with no `findComment` is a page. */
function listSources(folder: string, repo: ListingReader): { path: string; findComment?: CommentFinder }[] {
  const conventions = Object.values(FOLDER_COMMENTS);
  const comments = conventions.flatMap(({ files, findComment }) => {
    const paths = new Set(files.flatMap((pattern) => findSourceFiles(pattern, folder, repo)));
    return [...paths].slice(0, MAX_FILES_SEARCHED).map((path) => ({ path, findComment }));
  });
  const [first, second] = listFilesBelow(repo, folder).filter(({ role }) => role === "source");
  const headers = conventions.flatMap(({ onlyFile, findComment }) =>
    first && !second && onlyFile?.test(first.path) ? [{ path: first.path, findComment }] : [],
  );
  return [...comments, ...listOwnPages(folder, repo).map((path) => ({ path })), ...headers];
}

function toPurpose(path: string, { summary, ...lines }: Opening): Purpose {
  return { description: summary, evidence: { path, ...lines } };
}

function findSourceFiles(pattern: string, folder: string, repo: ListingReader): string[] {
  const wanted = posix.join(folder, pattern.split("NAME").join(getFileName(folder)));
  const isWanted = ({ path, role }: ListedFile) =>
    pattern.startsWith("*") ? role === "source" && path.endsWith(pattern.slice(1)) : path === wanted;
  return listFilesIn(repo, getFolder(wanted))
    .filter(isWanted)
    .map(({ path }) => path);
}

/** The root's README is about the project. Swift documents a module in a DocC catalog, and Kotlin in `Module.md`. */
function listOwnPages(folder: string, repo: ListingReader): string[] {
  if (folder === ".") return [];
  const landingPages = [`${getFileName(folder)}.md`, "Documentation.md"];
  const isLandingPage = (path: string) =>
    landingPages.includes(getFileName(path)) && /^[^/]+\.docc\/[^/]+$/.test(path.slice(folder.length + 1));
  return [
    ...listFilesIn(repo, folder).filter(
      ({ path }) => README.test(getFileName(path)) || path.endsWith("/Module.md"),
    ),
    ...listFilesBelow(repo, folder).filter(({ path }) => path.endsWith(".md") && isLandingPage(path)),
  ].map(({ path }) => path);
}

/** "Package store" has no word that the path lacks, and "Cache middleware for Shop" in `middleware/cache` has one. */
export function countNewWords(description: string, folder: string): number {
  const known = collectStems(folder);
  const path = folder.toLowerCase().replace(/[-_]/g, "");
  const isNew = (stem: string) => !known.has(stem) && !path.includes(stem) && !FILLER.test(stem);
  return [...collectStems(description)].filter(isNew).length;
}
