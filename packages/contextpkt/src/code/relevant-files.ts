import type { Family, SourceFile } from "@gromit/fact/contract";
import { inlineText, isWithin, splitLines } from "@gromit/text/internal";
import type { CodeSearch, CompileOptions, LineEdits, ProjectView } from "../contract.js";
import { scaleForBreadth } from "./breadth.js";
import { type ChosenChunk, chooseChunks, type WeighedChunk, weighChunks } from "./choose-chunks.js";
import { chooseFiles, MAX_FILES } from "./choose-files.js";
import { chunkFile } from "./chunks.js";
import { type FieldOwner, findFieldOwners } from "./field-owners.js";
import type { Pointer } from "./pointer.js";
import { findPointers } from "./pointers.js";

export interface RelevantFile extends SourceFile {
  /** How likely it is to matter. */
  readonly likelihood: number;
  /** The same, beside the best file's 1. */
  readonly weight: number;
  /** It gets code before any other file gets a line. */
  readonly isLeader: boolean;
  /** Why it is here, in a few words of Markdown. */
  readonly why?: string;
  readonly text: readonly string[];
  /** For work under way. */
  readonly edits?: LineEdits;
  /** Those that bear on the task, best first. */
  readonly chunks: readonly WeighedChunk[];
  /** Those that are worth showing. With none, the file is only named. */
  readonly shown: readonly ChosenChunk[];
}

export interface Findings {
  readonly files: readonly RelevantFile[];
  readonly search: CodeSearch;
  readonly pointers: readonly Pointer[];
  readonly family?: Family;
  readonly owners: readonly FieldOwner[];
  /** The names in the query that no file has. */
  readonly absentNames: readonly string[];
  /** Nothing matches well enough to be shown. */
  readonly isLost: boolean;
}

/** Spec and rule files may be among the hits. */
const SPARE_HITS = 2;
/** Beside what the task names, a file that only has its words needs this likelihood to get code. */
const MIN_RIVAL_LIKELIHOOD = 0.3;
const TITLE_ABOUT_TESTS = /^.{0,200}\btests?\b/i;
const MAX_REASONS = 2;
/** Reasons that tell a reader little, which are given last. */
const VAGUE_REASON = /^path has|likely file$|similar commit$/;
/** Beside one of these, a word that some other line happens to have would only mislead. */
const EXACT_REASON = /^(?:has the (?:route|text|flag|name)|uses the text) /;

/** The files that bear on a query, best first, after any that the caller named. */
export async function relevantFiles(
  view: ProjectView,
  query: string,
  { isBroad = false, ...options }: CompileOptions & { isBroad?: boolean },
): Promise<Findings> {
  const { files: pinned = [], within } = options;
  const search = await view.search(query, { limit: MAX_FILES + SPARE_HITS, within, explain: false });
  const family = isBroad || pinned.length > 0 ? undefined : await search.findFamily?.();
  const owners = isBroad ? [] : findFieldOwners(view, search);
  const pointers = isBroad ? [] : await findPointers(view, search, { query, family, owners });
  const likelihoods = await chooseFiles(view, search, { ...options, query, pointers, owners, isBroad });
  const best = [...likelihoods.values()].reduce((most, each) => Math.max(most, each), 0);

  const isAboutTests = TITLE_ABOUT_TESTS.test(query);
  const files: RelevantFile[] = [];
  for (const [path, likelihood] of likelihoods) {
    const file = view.file(path);
    if (!file) continue;
    const content = { text: (await view.readText(path)) ?? "", definitions: view.definitionsOf(path) };
    const text = splitLines(content.text);
    const allChunks = chunkFile(text, content.definitions);
    const chunks = weighChunks(allChunks, search.rankSpans(path, allChunks));
    const own = pointers.filter((pointer) => pointer.path === path);
    const isPinned = pinned.includes(path);
    const isLeader = (files.length === 0 && !family) || isPinned || own.length > 0;
    const ranked = { ...file, likelihood, weight: likelihood / best, isLeader, text, chunks };
    // Another member of a family shares words with the new one, and has no need to change.
    const isMember = family !== undefined && isWithin(path, family.folder);
    const isOutranked = pointers.length > 0 && !isLeader && (isMember || likelihood < MIN_RIVAL_LIKELIHOOD);
    const reasons = isPinned ? ["you named it"] : own.flatMap(({ why }) => why ?? []);
    files.push({
      ...ranked,
      shown: isOutranked
        ? []
        : chooseChunks({
            ...ranked,
            allChunks,
            isPinned,
            pointers: own,
            wantsTests: isAboutTests || file.role === "test",
            scale: scaleForBreadth(search),
          }),
      why: joinReasons(
        reasons.length > 0 ? reasons : ((await search.explain?.(path, content)) ?? []).map(inlineText),
      ),
    });
  }
  const isLost = files.length === 0 || (search.isWeak && pinned.length + pointers.length === 0);
  const absentNames = (await search.listAbsentNames?.()) ?? [];
  return { files, search, pointers, family, owners, absentNames, isLost };
}

function joinReasons(reasons: readonly string[]): string | undefined {
  const exact = reasons.filter((reason) => EXACT_REASON.test(reason));
  const isVague = (reason: string) => Number(VAGUE_REASON.test(reason));
  const tellingFirst = [...new Set(exact.length > 0 ? exact : reasons)].sort(
    (left, right) => isVague(left) - isVague(right),
  );
  return tellingFirst.slice(0, MAX_REASONS).join("; ") || undefined;
}
