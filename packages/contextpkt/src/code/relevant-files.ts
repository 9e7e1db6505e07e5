import type { SourceFile } from "@gromit/fact/contract";
import { getFileName, splitLines } from "@gromit/text/internal";
import type { CodeSearch, CompileOptions, LineEdits, ProjectView } from "../contract.js";
import { type Chunk, chunkFile } from "./chunks.js";

export interface RelevantFile extends SourceFile {
  /** How likely it is to matter, beside the best file's 1. */
  readonly weight: number;
  readonly text: readonly string[];
  /** For work under way. */
  readonly edits?: LineEdits;
  /** Best first, each with how likely it is to matter if the file does. */
  readonly chunks: readonly (Chunk & { readonly weight: number })[];
}

const MAX_FILES = 10;
/** A file less likely than this, beside the best, isn't relevant, whatever the budget. */
const MIN_WEIGHT = 0.005;
/** Beside files that the caller chose, the ranker's choices come second. */
const BESIDE_PINNED = 0.3;
const FILES_IF_WEAK = 3;
/** A chunk with none of the task's words needs this much of the best one's likelihood, as a line in a trace gives it. */
const MIN_UNMATCHED_SHARE = 0.25;
/** A file this short is read more easily whole than in pieces. */
export const SHORT_FILE_LINES = 40;

/** The files that bear on a query, best first, after any that the caller named. */
export async function relevantFiles(
  view: ProjectView,
  query: string,
  { files: pinned = [], within, spec }: CompileOptions,
): Promise<{ files: RelevantFile[]; search: CodeSearch }> {
  const search = await view.search(query, { limit: MAX_FILES + 2, within, explain: false });
  const hits: CodeSearch["hits"][number][] = [];
  for (const hit of search.hits) {
    if (
      hit.path !== spec?.path &&
      !spec?.siblings?.some(({ path }) => path === hit.path) &&
      !view.file(hit.path)?.skipped &&
      !(await isRuleFile(view, hit.path, query))
    )
      hits.push(hit);
  }
  const weights = new Map(pinned.map((path) => [path, 1]));
  const most = search.isWeak ? (pinned.length > 0 ? 0 : FILES_IF_WEAK) : MAX_FILES;
  for (const { path, score } of hits.slice(0, most)) {
    const weight = score / (hits[0]?.score || 1);
    if (weight >= MIN_WEIGHT && !weights.has(path))
      weights.set(path, weight * (pinned.length > 0 ? BESIDE_PINNED : 1));
  }

  // A file that the task names is listed even if it can't be read, with the reason.
  for (const { path } of search.hits) {
    if (view.file(path)?.skipped && query.includes(getFileName(path)) && !weights.has(path))
      weights.set(path, 1);
  }

  const files: RelevantFile[] = [];
  for (const [path, weight] of weights) {
    const file = view.file(path);
    if (!file) continue;
    const text = splitLines((await view.readText(path)) ?? "");
    const chunks = chunkFile(text, view.definitionsOf(path));
    files.push({ ...file, weight, text, chunks: relevantChunks(chunks, search.rankSpans(path, chunks)) });
  }
  return { files, search };
}

function relevantChunks(
  chunks: readonly Chunk[],
  ranked: ReturnType<CodeSearch["rankSpans"]>,
): RelevantFile["chunks"] {
  // Where no words match, a file is read from its start.
  if (!ranked.some(({ match }) => match > 0))
    return chunks.map((chunk, at) => ({ ...chunk, weight: 0.5 ** (at + 1) }));
  const best = ranked.reduce((most, { likelihood }) => Math.max(most, likelihood), 0);
  const isShort = (chunks.at(-1)?.end ?? 0) <= SHORT_FILE_LINES;
  return chunks
    .flatMap((chunk, at) => {
      const { likelihood: weight = 0, match = 0 } = ranked[at] ?? {};
      const isImports = at === 0 && !chunk.definition;
      return match > 0 || isImports || isShort || weight >= best * MIN_UNMATCHED_SHARE
        ? [{ ...chunk, weight }]
        : [];
    })
    .sort((left, right) => right.weight - left.weight);
}

/** Rule files have a section of their own. */
async function isRuleFile(view: ProjectView, path: string, query: string): Promise<boolean> {
  if (view.file(path)?.role !== "docs" || query.includes(getFileName(path))) return false;
  return (await view.conventionsFor([path])).flat().some((rule) => rule.path === path);
}
