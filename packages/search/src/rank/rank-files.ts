import { compareText, isWithin } from "@gromit/text";
import type { Hit, SearchOptions } from "../contract.js";
import type { Corpus, Posting } from "../store/corpus.js";
import { createFileScorer, rarityOf } from "./bm25.js";
import { findMentions } from "./mentions.js";
import type { Query } from "./query.js";
import { ROLE_FACTORS, SIGNAL_WEIGHTS, WANTED_ROLE_FACTOR } from "./weights.js";

const WORDS_PER_REASON = 4;

const REASONS: readonly (readonly [string, (found: Posting) => number])[] = [
  ["path has", ({ folder, name }) => folder + name],
  ["defines", ({ symbols }) => symbols],
  ["text has", ({ body }) => body],
];

export function rankFiles(corpus: Corpus, query: Query, { limit = 10, within = "." }: SearchOptions): Hit[] {
  const scoreFiles = createFileScorer(corpus);
  const [text, title] = [scoreFiles(query.text), scoreFiles(query.title)];
  const mentions = findMentions(query.paths, corpus.files);

  const candidates = corpus.files.flatMap(({ path, role }, file) => {
    if (!(text[file] || mentions.has(file)) || !isWithin(path, within)) return [];
    const factor = query.wantedRoles.includes(role) ? WANTED_ROLE_FACTOR : ROLE_FACTORS[role];
    return [{ file, path, factor, size: Math.log1p(corpus.lengthOf(file, "body")) }];
  });

  // Scaled after demotion, so that a test that repeats the query doesn't flatten the differences between sources.
  const best = (signal: (candidate: (typeof candidates)[number]) => number | undefined) =>
    candidates.reduce((most, candidate) => Math.max(most, (signal(candidate) ?? 0) * candidate.factor), 0) ||
    1;
  const [bestText, bestTitle, bestSize] = [
    best(({ file }) => text[file]),
    best(({ file }) => title[file]),
    best(({ size }) => size),
  ];

  return candidates
    .map(({ file, path, factor, size }) => {
      const match =
        (SIGNAL_WEIGHTS.text * (text[file] ?? 0)) / bestText +
        (SIGNAL_WEIGHTS.title * (title[file] ?? 0)) / bestTitle;
      // Larger files are changed more often. As a factor, size can't lift a file that hardly matches.
      const prior = factor * (1 + (SIGNAL_WEIGHTS.size * size) / bestSize);
      return { file, path, score: prior * match + SIGNAL_WEIGHTS.mention * (mentions.get(file) ?? 0) };
    })
    .sort((left, right) => right.score - left.score || compareText(left.path, right.path))
    .slice(0, limit)
    .map(({ file, path, score }) => ({
      path,
      score: Number(score.toFixed(4)),
      reasons: [...(mentions.has(file) ? ["named in the task"] : []), ...explain(corpus, query, file)],
    }));
}

/** Each word of the query that the file has, under the strongest field that has it, rarest first. */
function explain(corpus: Corpus, query: Query, file: number): string[] {
  const terms = [...query.text.keys()].sort(
    (left, right) => rarityOf(corpus, right) - rarityOf(corpus, left),
  );
  const said = new Set<string>();
  return REASONS.flatMap(([label, countIn]) => {
    const words = terms.flatMap((term) => {
      const found = corpus.postingsOf(term).find((posting) => posting.file === file);
      const word = query.spellings.get(term) ?? term;
      if (!found || countIn(found) === 0 || said.has(word)) return [];
      said.add(word);
      return [word];
    });
    return words.length > 0 ? [`${label} ${words.slice(0, WORDS_PER_REASON).join(", ")}`] : [];
  });
}
