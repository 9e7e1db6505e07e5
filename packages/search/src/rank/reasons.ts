import type { Reader } from "../match/reader.js";
import { countTerms } from "../terms/terms.js";
import type { RankedFile } from "./rank-files.js";
import type { Scope } from "./scope.js";

const WORDS_PER_REASON = 4;
const MAX_DEFINITIONS = 5;
const MIN_DEFINITION_SHARE = 0.5;

/** Signals that are worth a reason of their own, from the value at which they are. */
const SAID: readonly (readonly [signal: string, least: number, reason: string])[] = [
  ["named", 0.25, "named in the task"],
  ["frames", 0.01, "in the trace"],
  ["similarCommits", 0.6, "changed by similar commits"],
  ["imported", 0.35, "imported by a likely file"],
  ["changedWith", 0.35, "changes with a likely file"],
];

/** Why a file was found: what points at it, then each word of the query under the strongest field that has it. */
export function reasonsFor(
  { corpus, query }: Scope,
  reader: Reader,
  { file, signals }: RankedFile,
): string[] {
  const { vocabulary, worth } = reader;
  const { hits, definitions } = reader.matchesOf(file);
  const fields = {
    "path has": [...countTerms(corpus.files[file]?.path ?? "").keys()].map((term) =>
      vocabulary.placeOf(term),
    ),
    defines: definitions.flatMap(({ parts, whole }) => [...parts, whole]),
    "text has": hits,
  };
  const said = new Set<string>();
  const byWords = Object.entries(fields).flatMap(([label, places]) => {
    const words = [...new Set(places)]
      .filter((place) => worth[place])
      .sort((left, right) => (worth[right] ?? 0) - (worth[left] ?? 0) || left - right)
      .map((place) => vocabulary.terms[place - 1] ?? "")
      .map((term) => query.spellings.get(term) ?? term)
      .filter((word) => !said.has(word) && said.add(word));
    return words.length > 0 ? [`${label} ${words.slice(0, WORDS_PER_REASON).join(", ")}`] : [];
  });
  const bySignals = SAID.filter(([signal, least]) =>
    signals.some(({ name, value }) => name === signal && value >= least),
  );
  return [...bySignals.map(([, , reason]) => reason), ...byWords];
}

/** The places, among a file's definitions, of those whose names match best. */
export function matchingDefinitions(reader: Reader, file: number): number[] {
  return reader
    .matchesOf(file)
    .definitions.map((definition, place) => ({ place, score: reader.scoreName(definition) }))
    .sort((left, right) => right.score - left.score)
    .filter(({ score }, _, [best]) => score > 0 && score >= (best?.score ?? 0) * MIN_DEFINITION_SHARE)
    .slice(0, MAX_DEFINITIONS)
    .map(({ place }) => place);
}
