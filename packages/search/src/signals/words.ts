import { lengthPenalty, rarity, saturate } from "../rank/bm25.js";
import { add, createScores, type RankingContext, type Scores } from "../rank/ranking-context.js";
import { exactTerm, termsOfWord } from "../terms/terms.js";

/** BM25F: how much one occurrence counts in each field. */
const FIELDS = { path: 12, symbols: 3, body: 1 };
const SATURATION = 3.5;

/** How well each file's terms match, read from the postings alone. */
export function scoreWords(context: RankingContext): Record<"text" | "title" | "rareWords" | "path", Scores> {
  const { corpus, query, wanted, wantedFiles } = context;
  const text = createScores(context);
  const title = createScores(context);
  const rareWords = createScores(context);
  const path = createScores(context);
  const weighBody = createFieldWeigher(context, "body");
  const weighSymbols = createFieldWeigher(context, "symbols");

  // These describe one term at a time.
  const frequencies = createScores(context);
  let holders: number[] = [];
  let wantedHolders = 0;

  function count(file: number, frequency: number): void {
    if (frequencies[file] === 0) {
      holders.push(file);
      wantedHolders += wanted[file] ?? 0;
    }
    add(frequencies, file, frequency);
  }
  function countInPath(file: number, inFolder: number, inName: number): void {
    count(file, FIELDS.path * (inFolder + inName));
  }
  function countInContent(file: number, inBody: number, inSymbols: number): void {
    count(file, inBody * weighBody(file) + (inSymbols && inSymbols * weighSymbols(file)));
  }

  for (const [term, weight] of query.text) {
    corpus.visitPaths(term, countInPath);
    addMatches(path, weight * rarity(wantedHolders, wantedFiles.length), holders, frequencies);

    corpus.visit(term, countInContent);
    const termRarity = rarity(holders.length, corpus.files.length);
    const titleWeight = query.title.get(term);
    addMatches(text, weight * termRarity, holders, frequencies);
    addMatches(rareWords, weight * rarity(wantedHolders, wantedFiles.length) ** 2, holders, frequencies);
    if (titleWeight) addMatches(title, termRarity * titleWeight, holders, frequencies);

    for (const file of holders) frequencies[file] = 0;
    holders = [];
    wantedHolders = 0;
  }
  return { text, title, rareWords, path };
}

/** Gives each file that has a term a share of its worth, which grows with the term's frequency there. */
function addMatches(scores: Scores, worth: number, holders: readonly number[], frequencies: Scores): void {
  for (let at = 0; at < holders.length; at++) {
    const file = holders[at] ?? 0;
    add(scores, file, worth * saturate(frequencies[file] ?? 0, SATURATION));
  }
}

/** The files that define a name in the query, spelled as it is there. One that many define says less. */
export function scoreDefinedNames(context: RankingContext): Scores {
  const { corpus, query, wanted } = context;
  const scores = createScores(context);
  for (const [name, sureness] of query.names) {
    const definers = findDefiners(corpus, name);
    const rivals = definers.filter((file) => wanted[file]).length || definers.length;
    const weight = sureness * (query.text.get(termsOfWord(name).at(-1) ?? "") ?? 1);
    for (const file of definers) add(scores, file, weight / rivals ** 0.7);
  }
  return scores;
}

export function findDefiners(corpus: RankingContext["corpus"], name: string): number[] {
  const files: number[] = [];
  corpus.visit(exactTerm(name), (file) => files.push(file));
  return files;
}

/** Gives what one occurrence in a field is worth in a file: less, the longer the field is there. */
function createFieldWeigher({ corpus, wantedFiles }: RankingContext, field: "body" | "symbols") {
  const lengths = corpus.lengthsOf(field);
  const filled = wantedFiles.filter((file) => lengths[file]);
  const usualLength = filled.reduce((sum, file) => sum + (lengths[file] ?? 0), 0) / filled.length || 1;
  const weight = FIELDS[field];
  return (file: number) => weight / lengthPenalty(lengths[file] ?? 0, usualLength);
}
