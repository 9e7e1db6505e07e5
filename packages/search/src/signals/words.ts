import { lengthPenalty, rarity, saturate } from "../rank/bm25.js";
import { add, noScores, type Scope, type Scores } from "../rank/scope.js";
import { exactTerm, termsOfWord } from "../terms/terms.js";

/** BM25F: how much one occurrence counts in each field. */
const FIELDS = { path: 12, symbols: 3, body: 1 };
const SATURATION = 3.5;

/** How well each file's terms match, read from the postings alone. */
export function wordSignals(scope: Scope): Record<"text" | "title" | "rareWords" | "path", Scores> {
  const { corpus, query, wanted } = scope;
  const [text, title, rareWords, path] = [noScores(scope), noScores(scope), noScores(scope), noScores(scope)];
  const [bodyWorth, symbolsWorth] = [worthOf(scope, "body"), worthOf(scope, "symbols")];
  const wantedCount = wanted.reduce((sum, each) => sum + each, 0);
  const frequencies = noScores(scope);

  for (const [term, weight] of query.text) {
    const holders: number[] = [];
    let [wantedHolders, wantedPaths] = [0, 0];
    function count(file: number, frequency: number): void {
      if (frequencies[file] === 0) {
        holders.push(file);
        wantedHolders += wanted[file] ?? 0;
      }
      add(frequencies, file, frequency);
    }

    corpus.visitPaths(term, (file, inFolder, inName) => count(file, FIELDS.path * (inFolder + inName)));
    wantedPaths = wantedHolders;
    const inPaths = weight * rarity(wantedPaths, wantedCount);
    for (const file of holders) add(path, file, inPaths * saturate(frequencies[file] ?? 0, SATURATION));

    corpus.visit(term, (file, inBody, inSymbols) => {
      count(file, inBody * (bodyWorth[file] ?? 0) + inSymbols * (symbolsWorth[file] ?? 0));
    });
    const worth = rarity(holders.length, corpus.files.length);
    const inTitle = worth * (query.title.get(term) ?? 0);
    const asRare = weight * rarity(wantedHolders, wantedCount) ** 2;
    for (const file of holders) {
      const match = saturate(frequencies[file] ?? 0, SATURATION);
      add(text, file, weight * worth * match);
      add(title, file, inTitle * match);
      add(rareWords, file, asRare * match);
      frequencies[file] = 0;
    }
  }
  return { text, title, rareWords, path };
}

/** The files that define a name in the query, spelled as it is there. One that many define says less. */
export function definesSignal(scope: Scope): Scores {
  const { corpus, query, wanted } = scope;
  const scores = noScores(scope);
  for (const [name, sureness] of query.names) {
    const definers = definersOf(corpus, name);
    const rivals = definers.filter((file) => wanted[file]).length || definers.length;
    const weight = sureness * (query.text.get(termsOfWord(name).at(-1) ?? "") ?? 1);
    for (const file of definers) add(scores, file, weight / rivals ** 0.7);
  }
  return scores;
}

export function definersOf(corpus: Scope["corpus"], name: string): number[] {
  const files: number[] = [];
  corpus.visit(exactTerm(name), (file) => files.push(file));
  return files;
}

/** What one occurrence in a field is worth in each file. */
function worthOf({ corpus, wanted }: Scope, field: "body" | "symbols"): Scores {
  const lengths = corpus.lengthsOf(field);
  let [total, count] = [0, 0];
  for (let file = 0; file < lengths.length; file++) {
    if (!wanted[file] || !lengths[file]) continue;
    total += lengths[file] ?? 0;
    count++;
  }
  const worth = new Float64Array(lengths.length);
  for (let file = 0; file < lengths.length; file++) {
    worth[file] = FIELDS[field] / lengthPenalty(lengths[file] ?? 0, total / count || 1, 0.75);
  }
  return worth;
}
