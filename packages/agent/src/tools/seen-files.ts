import type { Session } from "../contract.js";

type Ranges = readonly (readonly [start: number, end: number])[];

interface SeenFile {
  readonly hash: string;
  /** The numbers of the lines that were shown exactly as they are. */
  readonly lines: Set<number>;
  isWhole: boolean;
  /** The lines that were shown, redacted or not. A packet needn't repeat them. */
  ranges: Ranges;
}

/** Some lines of a file, as they reached the model. */
export interface Sighting {
  readonly hash: string;
  readonly lineCount: number;
  /** The numbers of those that arrived uncut and unredacted. */
  readonly intactLines: readonly number[];
  readonly ranges: Ranges;
}

export type SeenFiles = ReturnType<typeof createSeenFiles>;

/** Which version of each file a model has seen, and whether it has seen every character of that. */
export function createSeenFiles(saved: Session["files"] = []) {
  const files = new Map<string, SeenFile>(
    saved.map(({ path, hash, whole = false, ranges = [] }) => [
      path,
      { hash, lines: new Set(), isWhole: whole, ranges },
    ]),
  );

  return {
    getHash: (path: string) => files.get(path)?.hash,
    isWhole: (path: string) => files.get(path)?.isWhole ?? false,

    /** Parts of one version add up. */
    noteSighting(path: string, { hash, lineCount, intactLines, ranges }: Sighting): void {
      const known = files.get(path);
      const file =
        known?.hash === hash ? known : { hash, lines: new Set<number>(), isWhole: false, ranges: [] };
      for (const line of intactLines) file.lines.add(line);
      file.ranges = [...file.ranges, ...ranges];
      file.isWhole ||= file.lines.size === lineCount;
      files.set(path, file);
    },

    /** The model's own edit shows it nothing more of the file. */
    noteEdit(
      path: string,
      { hash, lineCount, isNew }: { hash: string; lineCount: number; isNew: boolean },
    ): void {
      const isWhole = isNew || (files.get(path)?.isWhole ?? false);
      files.set(path, { hash, lines: new Set(), isWhole, ranges: isWhole ? [[1, lineCount]] : [] });
    },

    /** After a compaction, the history no longer holds the files' text. */
    forgetText(): void {
      for (const [path, { hash }] of files)
        files.set(path, { hash, lines: new Set(), isWhole: false, ranges: [] });
    },

    toSaved: (): Session["files"] =>
      [...files].map(([path, { hash, isWhole, ranges }]) => ({ path, hash, whole: isWhole, ranges })),
  };
}
