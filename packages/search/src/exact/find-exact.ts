import type { ExactMatch } from "@gromit/fact/contract";
import { indexBy } from "@gromit/text/internal";
import type { IndexView, SearchOptions } from "../contract.js";
import type { Reader } from "../match/reader.js";
import type { Quote } from "../query/literals.js";
import type { ExactGroup, RankingContext } from "../rank/ranking-context.js";
import { findUsesOfEntry } from "./catalog-keys.js";
import { findCatalogLines } from "./catalogs.js";
import { findFlagLines } from "./flags.js";
import type { ExactSources, ScoredLine } from "./holders.js";
import { findMessageLines } from "./messages.js";
import { findUsesOfName } from "./named-texts.js";
import { findRouteLines } from "./routes.js";
import { splitSourceLines } from "./source-lines.js";
import { findLinesOfName } from "./used-names.js";

/** What more files have than this is all over the repository, and points at none of them. */
const MAX_FILES = { route: 4, text: 4, flag: 6, key: 4, name: 4 };
/** For one text. */
const MAX_KEYS = 3;
const MAX_NAMES = 3;
const MAX_MATCHES = 20;

/** Reads the few files that the index says may hold a route, a text, a flag or a name of the query. */
export async function findExactGroups(
  context: RankingContext,
  reader: Reader,
  {
    readText,
    importsOf,
    exclude,
  }: Pick<IndexView, "readText" | "importsOf"> & Pick<SearchOptions, "exclude">,
): Promise<ExactGroup[]> {
  if (!readText) return [];
  const getPath = (file: number) => context.corpus.files[file]?.path ?? "";
  const known = new Map<number, readonly string[]>();
  const sources: ExactSources = {
    context,
    reader,
    importsOf,
    getPath,
    isSearched: (file) => context.corpus.files[file]?.role === "source",
    async readLines(file) {
      if (exclude?.(getPath(file))) return [];
      const lines = known.get(file) ?? splitSourceLines((await readText(getPath(file))) ?? "");
      known.set(file, lines);
      return lines;
    },
  };

  const groups: ExactGroup[] = [];
  function keepBest(kind: ExactMatch["kind"], lines: readonly ScoredLine[]): ScoredLine[] {
    const bestScore = lines.reduce((most, { score }) => Math.max(most, score), 0);
    const best = lines
      .filter(({ score }) => score === bestScore)
      .sort((left, right) => left.file - right.file || left.line - right.line);
    if (best.length === 0 || new Set(best.map(({ file }) => file)).size > MAX_FILES[kind]) return [];
    groups.push(best.map(({ file, line, text }) => ({ file, path: getPath(file), line, kind, text })));
    return best;
  }

  async function findQuote(quote: Quote): Promise<void> {
    const inCode = await findMessageLines(sources, quote);
    // A report quotes much that only took part.
    if (!context.query.isShort) return void keepBest("text", inCode);
    const inCatalog = await findCatalogLines(sources, quote);
    const ofText = keepBest("text", [...inCode, ...inCatalog]);

    for (const each of ofText.slice(0, MAX_KEYS)) {
      const isEntry = inCatalog.includes(each);
      keepBest(
        "key",
        await (isEntry ? findUsesOfEntry(sources, each) : findUsesOfName(sources, each, ofText)),
      );
    }
  }

  const { urls, quotes, flags } = context.query.literals;
  for (const url of urls) keepBest("route", await findRouteLines(sources, url));
  for (const quote of quotes) await findQuote(quote);
  for (const flag of flags) keepBest("flag", await findFlagLines(sources, flag));
  for (const name of context.query.codeNames.slice(0, MAX_NAMES))
    keepBest("name", await findLinesOfName(sources, name));
  return groups;
}

/** Each line once, as the first kind that it was found for. Every file's first comes before any file's second, so that the limit drops no file for another. */
export function listExactMatches(groups: readonly ExactGroup[]): ExactMatch[] {
  const byLine = indexBy(groups.flat(), ({ file, line }) => [`${file}:${line}`]);
  const counts = new Map<number, number>();
  return [...byLine.values()]
    .flatMap((matches) => matches.slice(0, 1))
    .map(({ file, ...match }) => {
      const turn = counts.get(file) ?? 0;
      counts.set(file, turn + 1);
      return { match, turn };
    })
    .sort((left, right) => left.turn - right.turn)
    .slice(0, MAX_MATCHES)
    .map(({ match }) => match);
}
