import fs from "node:fs";
import { dirname, join } from "node:path";
import { GromitError, getErrorMessage } from "@gromit/errors/internal";
import { type Draft, flushFolder, writeDraft } from "@gromit/files";
import { retryWhileBusy } from "@gromit/files/internal/retry";
import type { FileChange } from "@gromit/patch";

interface PreparedChange {
  readonly source: string;
  readonly target: string;
  /** The source's text and permissions. A new file has neither. */
  readonly before?: string;
  readonly mode?: number;
  /** A deletion has none. */
  readonly draft?: Draft;
}

/** What to do if a later step fails, oldest first. */
type UndoLog = (() => void)[];

/**
 * Makes all of the changes, or none. Each new text is written beside its place first, and only then are
 * they renamed in. It is synchronous, so that no signal's handler can run in between.
 */
export function writeChanges(root: string, changes: readonly FileChange[]): void {
  const undo: UndoLog = [];
  try {
    const prepared = changes.map((change) => prepareChange(root, change, undo));
    for (const change of prepared) commitChange(change, undo);
    const folders = new Set(prepared.flatMap(({ source, target }) => [dirname(source), dirname(target)]));
    for (const folder of folders) flushFolder(folder);
  } catch (cause) {
    for (const step of undo.reverse()) step();
    throw new GromitError("PATCH_INVALID", `No patch was applied: ${getErrorMessage(cause)}`, {
      remedy: "Correct that, and apply again.",
      cause,
    });
  }
}

function prepareChange(root: string, change: FileChange, undo: UndoLog): PreparedChange {
  const { path, to = path, before, after } = change;
  const source = join(root, path);
  const target = join(root, to);
  const mode = before === undefined ? undefined : fs.statSync(source).mode;
  if (after === undefined) return { source, target, before, mode };

  const newFolder = fs.mkdirSync(dirname(target), { recursive: true });
  if (newFolder) undo.push(() => fs.rmSync(newFolder, { force: true, recursive: true }));
  const draft = writeDraft(target, after, { mode });
  undo.push(draft.discard);
  return { source, target, before, mode, draft };
}

function commitChange({ source, target, before, mode, draft }: PreparedChange, undo: UndoLog): void {
  const isMove = target !== source;
  const current = fs.existsSync(source) ? fs.readFileSync(source, "utf8") : undefined;
  if (current !== before || (isMove && fs.existsSync(target))) throw new Error(`${target} changed just now`);

  if (draft) {
    draft.commit();
    if (isMove || before === undefined) undo.push(() => fs.rmSync(target, { force: true }));
  }
  if (before === undefined) return;
  if (!draft || isMove) retryWhileBusy(() => fs.rmSync(source));
  undo.push(() => fs.writeFileSync(source, before, { mode }));
}
