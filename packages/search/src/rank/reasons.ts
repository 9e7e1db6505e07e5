import { abbreviate, getFolder } from "@gromit/text/internal";
import type { IndexView, SearchOptions } from "../contract.js";
import { findFilesByModule, findFilesByPath } from "../match/locate.js";
import type { Reader } from "../match/reader.js";
import { findDefiners } from "../signals/words.js";
import { getPathStem, splitWord } from "../terms/terms.js";
import type { RankedFile } from "./rank-files.js";
import type { RankingContext } from "./ranking-context.js";
import { describeWords } from "./word-reasons.js";

/** The value from which a signal is worth a reason of its own. */
const NOTABLE = { named: 0.25, frames: 0.01, similarCommits: 0.6, imported: 0.35, changedWith: 0.35 };
const MAX_QUOTED_LENGTH = 60;

export interface ReasonSources extends Pick<IndexView, "importsOf">, Pick<SearchOptions, "readFile"> {
  readonly context: RankingContext;
  readonly reader: Reader;
  /** The likely files, whose neighbours gained from them. */
  readonly leads: readonly number[];
}

/** Why a file was found. A signal lumps several causes together, so each reason is checked for this very file. */
export async function explainHit(sources: ReasonSources, { file, signals }: RankedFile): Promise<string[]> {
  const isNotable = (signal: keyof typeof NOTABLE) =>
    signals.some(({ name, value }) => name === signal && value >= NOTABLE[signal]);

  const reasons = isNotable("named") ? describeNaming(sources.context, file) : [];
  reasons.push(...describeExactMatches(sources.context, file), ...describeCorrections(sources.context, file));
  if (isNotable("frames")) reasons.push("in the trace");
  if (isNotable("similarCommits")) reasons.push("changed by a similar commit");
  if (isNotable("imported") && (await isImportedByLead(sources, file)))
    reasons.push("imported by a likely file");
  if (isNotable("changedWith")) reasons.push("was committed with a likely file");
  const words = await describeWords(sources, file);
  // A corrected name has had its reason.
  return [...reasons, ...words.filter((reason) => !reasons.some((said) => said.startsWith(`${reason},`)))];
}

function describeExactMatches({ exactGroups }: RankingContext, file: number): string[] {
  const matches = exactGroups.flatMap((group) => group.find((match) => match.file === file) ?? []);
  const reasons = matches.map(({ kind, text }) => {
    const shown = abbreviate(text, MAX_QUOTED_LENGTH);
    if (kind === "key") return `uses the text by its name, ${shown}`;
    return `has the ${kind} ${kind === "text" ? `"${shown}"` : shown}`;
  });
  return [...new Set(reasons)];
}

function describeCorrections({ corpus, query }: RankingContext, file: number): string[] {
  return [...query.corrections]
    .filter(([, name]) => findDefiners(corpus, name).includes(file))
    .map(([typed, name]) => {
      const isSwap = [...typed].sort().join("") === [...name].sort().join("");
      return `defines ${name}, ${isSwap ? "one swap of letters" : "one letter"} from ${typed}`;
    });
}

/** Nothing for a file that only defines a name in the task, which the words' reasons say. */
function describeNaming({ corpus, query }: RankingContext, file: number): string[] {
  const mentioned = query.paths.flatMap(({ path }) => findFilesByPath(corpus, path));
  const isModule = query.chains.some((chain) => findFilesByModule(corpus, chain).includes(file));
  if (mentioned.includes(file) || isModule) return ["named in the task"];

  const stem = getPathStem(corpus.files[file]?.path ?? "");
  const traced = query.frames.flatMap(({ path }) => findFilesByPath(corpus, path));
  const hasNamesakeTest = [...mentioned, ...traced].some((other) => {
    const { path = "", role } = corpus.files[other] ?? {};
    return other !== file && role === "test" && getPathStem(path).includes(stem);
  });
  if (hasNamesakeTest) return ["a test in the task is named after it"];
  const isSpelledOut = splitWord(stem.replaceAll(".", "_")).parts.every((part) => query.title.has(part));
  return query.role === "config" && isSpelledOut ? ["named after words of the task"] : [];
}

async function isImportedByLead(
  { context, leads, importsOf }: ReasonSources,
  file: number,
): Promise<boolean> {
  const { path = "", role } = context.corpus.files[file] ?? {};
  const extension = path.slice(path.lastIndexOf("."));
  for (const lead of leads) {
    const importer = context.corpus.files[lead]?.path ?? "";
    const targets = (await importsOf?.(importer)) ?? [];
    // Importing a folder reaches its code in the importer's language, but not its tests.
    const isInPackage = role !== "test" && importer.endsWith(extension) && targets.includes(getFolder(path));
    if (lead !== file && (targets.includes(path) || isInPackage)) return true;
  }
  return false;
}
