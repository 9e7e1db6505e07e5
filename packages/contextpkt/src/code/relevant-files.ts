import type { SourceFile } from "@gromit/fact/contract";
import { joinLines, nameOf, splitLines } from "@gromit/text";
import type { CompileOptions, ProjectView } from "../contract.js";
import { type Chunk, chunkFile } from "./chunks.js";

export interface RelevantFile extends SourceFile {
  /** How likely it is to matter, beside the best file's 1. */
  readonly weight: number;
  readonly text: readonly string[];
  /** Best first, each with its weight beside the file's best. Only those that match, or else the file's start. */
  readonly chunks: readonly (Chunk & { readonly weight: number })[];
}

const MAX_FILES = 10;
/** A file that scores less than this share of the best isn't relevant, whatever the budget. */
const MIN_SCORE_SHARE = 0.55;
/** How steeply weight falls with score. */
const FILE_SHARPNESS = 7;
const CHUNK_SHARPNESS = 3;
const MIN_CHUNK_SHARE = 0.2;
/** A file this short is read more easily whole than in pieces. */
const SHORT_FILE_LINES = 40;

/** The files that bear on a query, best first, after any that the caller named. */
export async function relevantFiles(
  view: ProjectView,
  query: string,
  { files: pinned = [], within, spec }: CompileOptions,
): Promise<RelevantFile[]> {
  const hits: { path: string; score: number }[] = [];
  for (const hit of view.search(query, { limit: MAX_FILES + 2, within })) {
    if (
      hit.path !== spec?.path &&
      !view.file(hit.path)?.skipped &&
      !(await isRuleFile(view, hit.path, query))
    )
      hits.push(hit);
  }
  const best = hits[0]?.score ?? 0;
  const weights = new Map(pinned.map((path) => [path, 1]));
  for (const { path, score } of hits.slice(0, MAX_FILES)) {
    // Beside files that the caller chose, the ranker's choices come second.
    const weight = Math.exp(FILE_SHARPNESS * (score / best - 1)) * (pinned.length > 0 ? 0.3 : 1);
    if (score >= best * MIN_SCORE_SHARE && !weights.has(path)) weights.set(path, weight);
  }

  const files: RelevantFile[] = [];
  for (const [path, weight] of weights) {
    const file = view.file(path);
    if (!file) continue;
    const text = splitLines((await view.readText(path)) ?? "");
    files.push({ ...file, weight, text, chunks: weighChunks(view, query, path, text) });
  }
  return files;
}

/** Rule files have a section of their own. */
async function isRuleFile(view: ProjectView, path: string, query: string): Promise<boolean> {
  if (view.file(path)?.role !== "docs" || query.includes(nameOf(path))) return false;
  return (await view.conventionsFor(path)).some((rule) => rule.path === path);
}

function weighChunks(
  view: ProjectView,
  query: string,
  path: string,
  text: readonly string[],
): RelevantFile["chunks"] {
  const chunks = chunkFile(text, view.definitionsOf(path));
  const scores = view.scorePassages(
    query,
    chunks.map(({ start, end, definition }) => ({
      // The odd lines between a class's methods aren't about the class.
      title: definition?.kind === "class" && start > definition.start_line ? undefined : definition?.name,
      text: joinLines(text, start, end),
    })),
  );
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  if (best === 0) return chunks.slice(0, 8).map((chunk, at) => ({ ...chunk, weight: 1 / (1 + at) }));
  return chunks
    .map((chunk, at) => ({ chunk, share: (scores[at] ?? 0) / best }))
    .filter(({ share }) => share >= MIN_CHUNK_SHARE || text.length <= SHORT_FILE_LINES)
    .map(({ chunk, share }) => ({ ...chunk, weight: Math.exp(CHUNK_SHARPNESS * (share - 1)) }))
    .sort((left, right) => right.weight - left.weight);
}
