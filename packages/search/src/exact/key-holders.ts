import { Reader } from "../match/reader.js";
import { parseQuery } from "../query/parse-query.js";
import { type ExactSources, listLikelyHolders, listParts } from "./holders.js";
import { findPromisingLines } from "./promising-lines.js";

const MAX_FILES = { scanned: 100, read: 12 };
/** A plain word, such as `message` or `title`, is many things' name. */
export const SEVERAL_WORDS = /[a-z\d][A-Z]|[_. -]/;

/** The files that have all of a key's terms on one line. None if they are too many to read. */
export function listHoldersOfKey(sources: ExactSources, key: string): number[] {
  const terms = listParts(key);
  const reader = new Reader(sources.context.corpus, parseQuery(key.replace(/\W/g, " ")));
  const places = new Set(terms.map((term) => reader.vocabulary.placeOf(term)).filter((place) => place !== 0));
  const holders = listLikelyHolders(sources, { terms, least: terms.length, limit: MAX_FILES.scanned }).filter(
    (file) => findPromisingLines(reader, file, places, places.size).lines.length > 0,
  );
  return holders.length > MAX_FILES.read ? [] : holders;
}
