import { lengthPenalty, rarity, saturate } from "../rank/bm25.js";
import { add, createScores, type RankingContext, type Scores } from "../rank/ranking-context.js";
import { HOLDER_LENGTH, type Holders } from "../store/holders.js";
import { exactTerm, termsOfWord } from "../terms/terms.js";

/** BM25F: how much one occurrence counts in each field. */
const FIELDS = { path: 12, symbols: 3, body: 1 };
const SATURATION = 3.5;

type WordScores = Record<"text" | "title" | "rareWords" | "path", Scores>;

/** The files that have one term, and how often each has it, with the fields weighed. */
class TermFrequencies {
  readonly holders: number[] = [];
  wantedHolders = 0;
  readonly #frequencies: Scores;
  readonly #wanted: Uint8Array;
  readonly #bodyWeights: Scores;
  readonly #symbolWeights: Scores;

  constructor(context: RankingContext) {
    this.#frequencies = createScores(context);
    this.#wanted = context.wanted;
    this.#bodyWeights = weighField(context, "body");
    this.#symbolWeights = weighField(context, "symbols");
  }

  countInPath(file: number, count: number): void {
    this.holders.push(file);
    this.wantedHolders += this.#wanted[file] ?? 0;
    this.#frequencies[file] = FIELDS.path * count;
  }

  countInContent(found: Holders): void {
    const { holders } = this;
    const [frequencies, wanted] = [this.#frequencies, this.#wanted];
    const [bodyWeights, symbolWeights] = [this.#bodyWeights, this.#symbolWeights];
    let wantedHolders = 0;
    for (let at = 0; at < found.length; at += HOLDER_LENGTH) {
      const file = found[at] ?? 0;
      const inPath = frequencies[file] ?? 0;
      if (inPath === 0) {
        holders.push(file);
        wantedHolders += wanted[file] ?? 0;
      }
      const inBody = (found[at + 1] ?? 0) * (bodyWeights[file] ?? 0);
      const inSymbols = (found[at + 2] ?? 0) * (symbolWeights[file] ?? 0);
      frequencies[file] = inPath + (inBody + inSymbols);
    }
    this.wantedHolders += wantedHolders;
  }

  /** Gives each holder a share of the term's worth, which grows with its frequency there. */
  addTo(scores: Scores, worth: number): void {
    const { holders } = this;
    const frequencies = this.#frequencies;
    for (let at = 0; at < holders.length; at++) {
      const file = holders[at] ?? 0;
      scores[file] = (scores[file] ?? 0) + worth * saturate(frequencies[file] ?? 0, SATURATION);
    }
  }

  clear(): void {
    const { holders } = this;
    for (let at = 0; at < holders.length; at++) this.#frequencies[holders[at] ?? 0] = 0;
    holders.length = 0;
    this.wantedHolders = 0;
  }
}

/** How well each file's terms match, read from the postings alone. */
export function scoreWords(context: RankingContext): WordScores {
  const { corpus, query, wantedFiles } = context;
  const text = createScores(context);
  const title = createScores(context);
  const rareWords = createScores(context);
  const path = createScores(context);
  const found = new TermFrequencies(context);
  const countInPath = (file: number, inFolder: number, inName: number) =>
    found.countInPath(file, inFolder + inName);

  for (const [term, weight] of query.text) {
    corpus.visitPaths(term, countInPath);
    found.addTo(path, weight * rarity(found.wantedHolders, wantedFiles.length));

    found.countInContent(corpus.listHolders(term));
    const termRarity = rarity(found.holders.length, corpus.files.length);
    const titleWeight = query.title.get(term);
    found.addTo(text, weight * termRarity);
    found.addTo(rareWords, weight * rarity(found.wantedHolders, wantedFiles.length) ** 2);
    if (titleWeight) found.addTo(title, termRarity * titleWeight);
    found.clear();
  }
  return { text, title, rareWords, path };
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
  return corpus.listFilesWith(exactTerm(name));
}

/** What one occurrence in a field is worth in each file: less, the longer the field is there. */
function weighField({ corpus, wantedFiles }: RankingContext, field: "body" | "symbols"): Scores {
  const lengths = corpus.lengthsOf(field);
  const filled = wantedFiles.filter((file) => lengths[file]);
  const usualLength = filled.reduce((sum, file) => sum + (lengths[file] ?? 0), 0) / filled.length || 1;
  const weight = FIELDS[field];
  const weights = new Float64Array(lengths.length);
  for (let file = 0; file < lengths.length; file++) {
    const length = lengths[file];
    if (length) weights[file] = weight / lengthPenalty(length, usualLength);
  }
  return weights;
}
