// Whether a note's words match a task's.
import { collectStems } from "@gromit/text/internal";
import type { NoteMatch, NoteTree } from "../contract.js";
import { codeNameKey, stemKey } from "./note-keys.js";
import { listCodeNames, listTellingStems, mapTellingWords } from "./telling-stems.js";

/** Words are distinctive if no more files than this would have them all by chance. */
const FEW_FILES = 10;
/** A note matches with two distinctive words that are over a quarter of a task. One will do if it has no other. */
const OF_TASK = { shared: 2, share: 0.25 };
/** Or with three that are most of the note, however long the task is. */
const OF_NOTE = { shared: 3, share: 0.6 };
/** Or with one distinctive name from the code. */
const NAMES = { most: 20, rating: 0.25 };
/** In a longer passage no few words make a quarter, so their files aren't counted. */
const MAX_WEIGHED_WORDS = 16;

interface TaskWord {
  /** Of the passage, by rarity. */
  readonly share: number;
  /** The part of the repository's files that have it. */
  readonly frequency: number;
}

/** Its telling words, by their keys. */
type Passage = ReadonlyMap<string, TaskWord>;

export type WordMatcher = Awaited<ReturnType<typeof createWordMatcher>>;

export async function createWordMatcher(texts: readonly string[], tree: NoteTree) {
  const passages = await Promise.all(texts.map((text) => weighPassage(text, tree)));
  const nameKeys = new Set<string>();
  for (const name of [...new Set(texts.flatMap(listCodeNames))].slice(0, NAMES.most))
    if ((await tree.listFilesWithWords([name])).length <= FEW_FILES) nameKeys.add(codeNameKey(name));

  /** From 0, for no match, to 1. */
  function rate({ keys, stemCount }: Pick<NoteMatch, "keys" | "stemCount">): number {
    let best = 0;
    for (const key of keys) if (nameKeys.has(key)) best = NAMES.rating;
    for (const passage of passages) {
      let [shared, ofTask, filesByChance] = [0, 0, tree.files.length];
      for (const key of keys) {
        const word = passage.get(key);
        if (!word) continue;
        shared++;
        ofTask += word.share;
        filesByChance *= word.frequency;
      }
      const ofNote = shared / Math.max(shared, stemCount);
      const isDistinctive = shared >= OF_TASK.shared && filesByChance <= FEW_FILES;
      const isMuchOfTask = ofTask > OF_TASK.share && (isDistinctive || shared === passage.size);
      const isMostOfNote = shared >= OF_NOTE.shared && ofNote >= OF_NOTE.share;
      if (isMuchOfTask || isMostOfNote) best = Math.max(best, Math.sqrt(ofTask * ofNote));
    }
    return best;
  }

  return {
    keys: [...nameKeys, ...passages.flatMap((passage) => [...passage.keys()])],
    rate,
    /** By the note's own text, since the index has only the hashes of its keys. */
    matches(content: string): boolean {
      const keys = [...[...collectStems(content)].map(stemKey), ...listCodeNames(content).map(codeNameKey)];
      return rate({ keys, stemCount: listTellingStems(content).length }) > 0;
    },
  };
}

async function weighPassage(text: string, tree: NoteTree): Promise<Passage> {
  const words = [...mapTellingWords(text)];
  const fileCount = Math.max(1, tree.files.length);
  const weighed = await Promise.all(
    words.map(async ([stem, word]) => {
      const holders = words.length > MAX_WEIGHED_WORDS ? 0 : (await tree.listFilesWithWords([word])).length;
      // Rarity says little in a small repository, so a few files are added to both counts.
      const weight = Math.log(1 + (fileCount + FEW_FILES) / (holders + FEW_FILES));
      return { key: stemKey(stem), weight, frequency: holders / fileCount };
    }),
  );
  const total = weighed.reduce((sum, { weight }) => sum + weight, 0);
  return new Map(weighed.map(({ key, weight, frequency }) => [key, { share: weight / total, frequency }]));
}
