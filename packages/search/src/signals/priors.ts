import type { Reader } from "../match/reader.js";
import type { Matches } from "../match/scan.js";
import type { Columns } from "../rank/model.js";
import type { RankingContext } from "../rank/ranking-context.js";

const HEADER = /\.(?:h|hh|hpp|hxx|pyi|d\.[cm]?ts)$/;
/** A source file is half a match for a question about tests, docs or config. */
const SOURCE_DISTANCE = 0.6;

/** What makes each candidate likely to be the answer, whatever the words. */
export function scorePriors(
  context: RankingContext,
  reader: Reader,
  candidates: readonly number[],
): Columns<"otherRole" | "minorLanguage" | "header" | "functionLines"> {
  const { corpus, wanted, query } = context;
  const getPath = (file: number) => corpus.files[file]?.path ?? "";
  const isSource = (file: number) => corpus.files[file]?.role === "source";
  const scoreCode = (score: (file: number) => number) =>
    candidates.map((file) => (query.role === "source" && isSource(file) ? score(file) : 0));
  const getLanguageShare = measureLanguages(context);

  return {
    otherRole: candidates.map((file) => (wanted[file] ? 0 : isSource(file) ? SOURCE_DISTANCE : 1)),
    minorLanguage: scoreCode((file) => 1 - Math.sqrt(getLanguageShare(getPath(file)))),
    header: candidates.map((file) => Number(HEADER.test(getPath(file)))),
    functionLines: scoreCode((file) => Math.log1p(countFunctionLines(reader.findMatches(file))) / 6),
  };
}

/** Gives the share of the wanted files' terms that are in files with a path's extension. */
function measureLanguages({ corpus, wantedFiles }: RankingContext): (path: string) => number {
  const getExtension = (path: string) => path.slice(path.lastIndexOf(".") + 1);
  const lengths = corpus.lengthsOf("body");
  const sizes = new Map<string, number>();
  let total = 0;
  for (const file of wantedFiles) {
    const extension = getExtension(corpus.files[file]?.path ?? "");
    const length = lengths[file] ?? 0;
    sizes.set(extension, (sizes.get(extension) ?? 0) + length);
    total += length;
  }
  return (path) => (sizes.get(getExtension(path)) ?? 0) / (total || 1);
}

/** Faults are in functions. A file of declarations and their comments has many words and few faults. */
function countFunctionLines({ definitions }: Matches): number {
  return definitions.reduce(
    (sum, { start, end, hasChildren }) => (hasChildren || end - start < 2 ? sum : sum + end - start),
    0,
  );
}
