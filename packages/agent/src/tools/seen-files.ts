import type { Session } from "../contract.js";

interface SeenFile {
  readonly hash: string;
  /** The numbers of the lines that were shown exactly as they are. */
  readonly lines: Set<number>;
  isWhole: boolean;
}

/** Some lines of a file, as they reached the model. */
export interface Sighting {
  readonly hash: string;
  readonly lineCount: number;
  /** The numbers of those that arrived uncut and unredacted. */
  readonly intactLines: readonly number[];
}

export type SeenFiles = ReturnType<typeof createSeenFiles>;

/** Which version of each file a model has seen, and whether it has seen every character of that. */
export function createSeenFiles(saved: Session["files"] = []) {
  const files = new Map<string, SeenFile>(
    saved.map(({ path, hash, whole = false }) => [path, { hash, lines: new Set(), isWhole: whole }]),
  );

  return {
    getHash: (path: string) => files.get(path)?.hash,
    isWhole: (path: string) => files.get(path)?.isWhole ?? false,

    /** Parts of one version add up. */
    noteSighting(path: string, { hash, lineCount, intactLines }: Sighting): void {
      const known = files.get(path);
      const file = known?.hash === hash ? known : { hash, lines: new Set<number>(), isWhole: false };
      for (const line of intactLines) file.lines.add(line);
      file.isWhole ||= file.lines.size === lineCount;
      files.set(path, file);
    },

    /** The model's own edit shows it nothing more of the file. */
    noteEdit(path: string, { hash, isNew }: { hash: string; isNew: boolean }): void {
      const isWhole = isNew || (files.get(path)?.isWhole ?? false);
      files.set(path, { hash, lines: new Set(), isWhole });
    },

    /** After a compaction, the history no longer holds the files' text. */
    forgetText(): void {
      for (const [path, { hash }] of files) files.set(path, { hash, lines: new Set(), isWhole: false });
    },

    toSaved: (): Session["files"] =>
      [...files].map(([path, { hash, isWhole }]) => ({ path, hash, whole: isWhole })),
  };
}
