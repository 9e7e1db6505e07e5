import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { GromitError, messageOf } from "@gromit/errors";
import { flushFolder } from "@gromit/files";
import type { FileChange } from "@gromit/patch";

/**
 * Makes all of the changes, or none. Each new text is written beside its place first, and only then are
 * they renamed in. It is synchronous, so that no signal's handler can run in between.
 */
export function writeChanges(root: string, changes: readonly FileChange[]): void {
  const undo: (() => void)[] = [];
  const spare = (file: string) => join(dirname(file), `.gromit-${randomBytes(4).toString("hex")}.tmp`);
  const remove = (path: string) => fs.rmSync(path, { force: true, recursive: true });
  try {
    const moves = changes.map(({ path, to = path, before, after }) => {
      const [from, target] = [join(root, path), join(root, to)];
      const mode = before === undefined ? undefined : fs.statSync(from).mode;
      if (after === undefined) return { from, target, before, mode };
      const made = fs.mkdirSync(dirname(target), { recursive: true });
      const draft = spare(target);
      undo.push(() => remove(made ?? draft));
      fs.writeFileSync(draft, after, { flag: "wx", flush: true });
      if (mode !== undefined) fs.chmodSync(draft, mode);
      return { from, target, before, mode, draft };
    });

    for (const { from, target, before, mode, draft } of moves) {
      const now = fs.existsSync(from) ? fs.readFileSync(from, "utf8") : undefined;
      if (now !== before || (target !== from && fs.existsSync(target)))
        throw new Error(`${target} changed just now`);
      if (draft) fs.renameSync(draft, target);
      if (draft && (target !== from || before === undefined)) undo.push(() => remove(target));
      if (before === undefined) continue;
      if (!draft || target !== from) fs.rmSync(from);
      undo.push(() => fs.writeFileSync(from, before, { mode }));
    }
    const folders = new Set(moves.flatMap(({ from, target }) => [dirname(from), dirname(target)]));
    for (const folder of folders) flushFolder(folder);
  } catch (cause) {
    for (const step of undo.reverse()) step();
    throw new GromitError("PATCH_INVALID", `No patch was applied: ${messageOf(cause)}`, {
      remedy: "Correct that, and apply again.",
      cause,
    });
  }
}
