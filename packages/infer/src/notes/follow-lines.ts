// Finds a note's cited lines again: in their own file, or in the one that they have moved to.
import type { Evidence, NoteAnchor, NoteCitation } from "@gromit/fact/contract";
import { cite } from "@gromit/fact/internal";
import { getFileName, indexBy, memoize, splitLines } from "@gromit/text/internal";
import type { NoteTree } from "../contract.js";
import { anchorOf, followInLines } from "../review/anchors.js";

/** More files than this with one name, content or line say nothing about where some lines went. */
const MAX_CANDIDATES = { alike: 8, withWords: 40 };
/** A shorter line may turn up anywhere by chance. A longer one is known by its start. */
const SEARCHED_LINE = { minLength: 16, maxLength: 100, words: 4 };

/** A line in the form in which an anchor keeps it. Undefined if it is too short to search for. */
export function toSearchedLine(line: string): string | undefined {
  const text = line.trim();
  return text.length < SEARCHED_LINE.minLength ? undefined : text.slice(0, SEARCHED_LINE.maxLength);
}

/** It keeps the files that it has read, so it is for one moment of the tree. */
export function createLineFollower(tree: NoteTree) {
  const readLines = memoize(async (path: string) => {
    const text = await tree.readText(path);
    return text === undefined ? undefined : splitLines(text);
  });
  const groupFiles = memoize((by: "hash" | "name") =>
    indexBy(tree.files, ({ hash, path }) => [by === "hash" ? hash : getFileName(path)]),
  );

  async function findInFile(
    cited: Evidence,
    anchor: NoteAnchor,
    path: string,
  ): Promise<Evidence | undefined> {
    if (tree.file(path)?.hash === anchor.file_hash) return { ...cited, path };
    const lines = await readLines(path);
    return lines && followInLines({ ...cited, path }, anchor, lines);
  }

  function listAlike(by: "hash" | "name", key: string): string[] {
    const files = groupFiles(by).get(key) ?? [];
    return files.length > MAX_CANDIDATES.alike ? [] : files.map(({ path }) => path);
  }

  /** Undefined if too many files may hold it. */
  async function listHolders(line: string | undefined): Promise<readonly string[] | undefined> {
    const paths = line === undefined ? [] : await tree.listFilesWithWords(chooseWords(line));
    return paths.length > MAX_CANDIDATES.withWords ? undefined : paths;
  }

  async function findInOthers(cited: Evidence, anchor: NoteAnchor, paths: readonly string[]) {
    const others = [...new Set(paths)].filter((path) => path !== cited.path && !anchor.twins?.includes(path));
    const places = await Promise.all(others.map((path) => findInFile(cited, anchor, path)));
    return places.filter((place) => place !== undefined);
  }

  async function findMoved(cited: Evidence, anchor: NoteAnchor): Promise<Evidence | undefined> {
    const isGone = tree.file(cited.path) === undefined;
    // From the surest sign of a move to the weakest.
    const searches = [
      () => (isGone ? listAlike("hash", anchor.file_hash) : []),
      () => (isGone ? listAlike("name", getFileName(cited.path)) : []),
      async () => (await listHolders(anchor.longest_line)) ?? [],
    ];
    for (const search of searches) {
      const [place, rival] = await findInOthers(cited, anchor, await search());
      if (place) return rival ? undefined : place;
    }
    return undefined;
  }

  return {
    readLines,

    /** Where the cited lines are now. Undefined if they have changed. */
    async follow(citation: NoteCitation): Promise<Evidence | undefined> {
      const { anchor } = citation;
      if (!anchor) return cite(citation, tree.readText);
      const cited = toEvidence(citation);
      return (await findInFile(cited, anchor, cited.path)) ?? findMoved(cited, anchor);
    },

    /** Adds what `follow` will need to lines that are in the tree now. */
    async anchor(cited: Evidence): Promise<NoteCitation> {
      const { path, start_line, end_line, hash } = cited;
      const file_hash = tree.file(path)?.hash ?? "";
      const plain = { hash, file_hash, ...anchorOf(cited, (await tree.readText(path)) ?? "") };
      const line = findLongestLine((await readLines(path))?.slice(start_line - 1, end_line) ?? []);
      const holders = await listHolders(line);
      const alike = [...listAlike("hash", file_hash), ...listAlike("name", getFileName(path))];
      // Any copy counts, however many this file has.
      const copies = await findInOthers(cited, { ...plain, copies: 1, which: 0 }, [
        ...alike,
        ...(holders ?? []),
      ]);
      const twins = copies.map((copy) => copy.path).sort();
      const anchor = {
        ...plain,
        ...(line && holders && { longest_line: line }),
        ...(twins.length > 0 && { twins }),
      };
      return { path, start_line, end_line, anchor };
    },
  };
}

/** The lines as they were cited. */
export function toEvidence({ path, start_line = 1, end_line = start_line, anchor }: NoteCitation): Evidence {
  return { path, start_line, end_line, hash: anchor?.hash ?? "" };
}

function findLongestLine(lines: readonly string[]): string | undefined {
  const longest = lines.reduce((best, line) => (line.trim().length > best.length ? line.trim() : best), "");
  return toSearchedLine(longest);
}

/** Long words are the rare ones. */
function chooseWords(line: string): string[] {
  const words = line.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const whole = line.length < SEARCHED_LINE.maxLength ? words : words.slice(0, -1);
  return [...new Set(whole)].sort((left, right) => right.length - left.length).slice(0, SEARCHED_LINE.words);
}
