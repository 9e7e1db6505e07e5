import { isAbsolute, resolve } from "node:path";
import type { Checkpoint, FileCopies, RecordedChange, Undone } from "../contract.js";
import { compareScans, copyFiles } from "./compare-scans.js";
import { hashContent, isSameVersion, readState } from "./file-version.js";
import { type Project, readHead } from "./git-objects.js";
import { restoreFiles } from "./restore-files.js";
import { createWorkTreeScanner } from "./work-tree-scanner.js";

/** Until the file is there, and its real mode is known. */
const NEW_FILE_MODE = 0o100644;

interface Options {
  readonly project: Project;
  readonly copies: FileCopies;
  readonly saved: readonly Checkpoint[];
  /** Saves the session, with `list()` in it. */
  save(): Promise<void>;
}

export type Checkpoints = ReturnType<typeof createCheckpoints>;

/** The record of all that an agent and its sub-agents change, by prompt. Changes must take turns. */
export function createCheckpoints({ project, copies, saved, save }: Options) {
  const { root } = project.memory;
  const scan = createWorkTreeScanner(project);
  let earlier = [...saved];
  let turn: Checkpoint = { prompt: "", changes: [] };
  let turnBase: string | undefined;

  const list = () => [...earlier, turn].filter(({ changes }) => changes.length > 0);
  const listChanges = () => list().flatMap(({ changes }) => changes);

  function startTurn(prompt: string): void {
    earlier = list();
    turn = { prompt, changes: [] };
    turnBase = undefined;
  }

  async function copyText(text: string, mode: number) {
    const bytes = Buffer.from(text);
    const hash = hashContent(bytes);
    await copies.put(hash, bytes);
    return { hash, mode };
  }

  async function undoCheckpoint(index: number): Promise<Undone | undefined> {
    const checkpoint = earlier[index];
    if (!checkpoint) return undefined;
    const { restored, kept } = await restoreFiles(checkpoint.changes, { root, copies });
    const keptPaths = new Set(kept.map(({ path }) => path));
    const changes = checkpoint.changes.filter(({ path }) => keptPaths.has(path));
    earlier[index] = { ...checkpoint, changes, undone: true };

    const lastVersions = new Map(checkpoint.changes.map(({ path, after }) => [path, after]));
    const replaced = restored.flatMap((path) => {
      const hash = lastVersions.get(path)?.hash;
      return hash ? { path, hash } : [];
    });
    // An edit's text is in the conversation, but only a command can bring in content from elsewhere.
    const backup =
      checkpoint.ran_commands && replaced.length > 0 ? await copies.backUp?.(replaced) : undefined;
    return { prompt: checkpoint.prompt, restored, kept, ...(backup && { backup }) };
  }

  /** Records what has become of a file since the agent last changed it. */
  async function recordRewrite(path: string): Promise<void> {
    const last = turn.changes.findLast((change) => change.path === path);
    const now = readState(resolve(root, path));
    if (!last || isSameVersion(last.after, now?.version ?? null)) return;
    if (now?.bytes) await copies.put(now.version.hash, now.bytes);
    const changes = turn.changes.map((change) =>
      change === last ? { ...last, after: now?.version ?? null } : change,
    );
    turn = { ...turn, changes };
  }

  return {
    recordRewrite,
    /** The commit that was checked out before the prompt's first command. */
    getTurnBase: () => turnBase,
    list,
    listChanges,
    startTurn,
    listTurnPaths: () => [...new Set(turn.changes.map(({ path }) => path))],

    /** Saves an edit before it is made, so that no crash leaves one that can't be undone. */
    async recordEdit(edit: { path: string; before?: string; after: string }, write: () => Promise<void>) {
      const { path } = edit;
      const { changes } = turn;
      const mode = readState(resolve(root, path))?.version.mode ?? NEW_FILE_MODE;
      const before = edit.before === undefined ? null : await copyText(edit.before, mode);
      turn = {
        ...turn,
        changes: [...changes, { path, before, after: await copyText(edit.after, mode), at: Date.now() }],
      };
      try {
        await save();
        await write();
      } catch (error) {
        // An editor may have written it all the same.
        if (readState(resolve(root, path))?.version.hash !== turn.changes.at(-1)?.after?.hash)
          turn = { ...turn, changes };
        throw error;
      }
      // An editor may format what it is given.
      await recordRewrite(path);
    },

    /** Runs work that may change any file, and tells `onChange` which it did, even if it fails. */
    async recordWork<T>(work: () => Promise<T>, onChange: (paths: string[]) => void): Promise<T> {
      turnBase ??= await readHead(project);
      const before = await scan();
      try {
        return await work();
      } finally {
        const after = await scan(before.files.keys());
        const changes = compareScans(before, after);
        const versions = changes.flatMap(({ path }) =>
          [before, after].flatMap(({ files }) => files.get(path) ?? []),
        );
        turn = {
          ...turn,
          changes: [...turn.changes, ...changes],
          ran_commands: turn.ran_commands || changes.length > 0,
        };
        onChange(changes.map(({ path }) => path));
        await copyFiles(versions, project, copies);
        if (changes.length > 0) await save();
      }
    },

    markProven(paths: ReadonlySet<string>): void {
      const mark = (checkpoint: Checkpoint) => ({
        ...checkpoint,
        changes: checkpoint.changes.map((change) =>
          paths.has(change.path) ? { ...change, proven: true } : change,
        ),
      });
      earlier = earlier.map(mark);
      turn = mark(turn);
    },

    /** The changes in the project that no proof has passed for. */
    listUnproven: (): RecordedChange[] =>
      listChanges().filter(({ path, proven }) => !proven && !isAbsolute(path)),

    /** In a copy of the work tree, takes back some changes. */
    restoreInCopy: (changes: readonly RecordedChange[], into: string) =>
      restoreFiles(changes, { root, copies, into }),

    /** Whether the last prompt changed files, and all of them are as they were before it. */
    isTurnReverted(): boolean {
      const firstSteps = new Map(turn.changes.toReversed().map((change) => [change.path, change.before]));
      const lastSteps = new Map(turn.changes.map((change) => [change.path, change.after]));
      const changed = [...firstSteps].filter(
        ([path, before]) => !isSameVersion(before, lastSteps.get(path) ?? null),
      );
      const isBack = ([path, before]: (typeof changed)[number]) =>
        isSameVersion(before, readState(resolve(root, path))?.version ?? null);
      return changed.length > 0 && changed.every(isBack);
    },

    async undo(): Promise<Undone | undefined> {
      startTurn("");
      const newest = earlier.findLastIndex(({ undone }) => !undone);
      // The user may have cleared the way for what the last undo had to keep.
      const retried = newest + 1 < earlier.length ? await undoCheckpoint(newest + 1) : undefined;
      return retried?.restored.length ? retried : undoCheckpoint(newest);
    },
  };
}
