import fs from "node:fs";
import { dirname, resolve } from "node:path";
import { getErrorMessage } from "@gromit/errors/internal";
import { writeAtomically } from "@gromit/files";
import { indexBy, pathWithin } from "@gromit/text/internal";
import type { FileCopies, FileVersion, RecordedChange, Undone } from "../contract.js";
import { resolveRealPath } from "../permissions/real-path.js";
import { isLink, isSameVersion, readState, UNKNOWN_VERSION } from "./file-version.js";

const PERMISSION_BITS = 0o7777;
const REASONS = {
  edited: "it has been changed since",
  ignored: "it was there before, where git ignores it",
  noCopy: "no copy of it was kept",
  displaced: "it was moved here from a path that is in use again",
  moved: "a link now leads its folder elsewhere",
};

interface Options {
  readonly root: string;
  readonly copies: FileCopies;
  /** The tree to write to, if that is a copy of the one at `root`. */
  readonly into?: string;
}

interface ChangedFile {
  readonly path: string;
  readonly steps: readonly RecordedChange[];
  readonly original: FileVersion | null;
}

/** Takes each file back to before some changes. One that anybody else has changed since the first of them is kept. */
export async function restoreFiles(
  changes: readonly RecordedChange[],
  { root, copies, into = root }: Options,
): Promise<Pick<Undone, "restored" | "kept">> {
  const readCurrent = (path: string) => readState(resolve(root, path))?.version ?? null;
  const files = [...indexBy(changes, ({ path }) => [path])].map(
    ([path, steps]): ChangedFile => ({ path, steps, original: steps[0]?.before ?? null }),
  );
  const cannotReturn = ({ path, steps }: ChangedFile) =>
    steps.at(-1)?.after === null && !isOwnWork(steps, readCurrent(path));
  /** Content that can't go back to where it was. A new file that has it is all that is left of it. */
  const displaced = new Set(files.filter(cannotReturn).map(({ original }) => original?.hash));

  async function restoreOrExplain({ path, steps, original }: ChangedFile, current: FileVersion | null) {
    if (!isOwnWork(steps, current)) return REASONS.edited;
    if (!original && displaced.has(current?.hash)) return REASONS.displaced;
    return restoreFile(resolve(into, path), { current, original, copies, root: into }).catch(getErrorMessage);
  }

  const restored: string[] = [];
  const kept: { path: string; reason: string }[] = [];
  // New files go first, since one may stand where an old folder was.
  const newFirst = [
    ...files.filter(({ original }) => !original),
    ...files.filter(({ original }) => original),
  ];
  for (const file of newFirst) {
    const current = readCurrent(file.path);
    if (isSameVersion(current, file.original)) continue;
    const reason = await restoreOrExplain(file, current);
    if (reason) kept.push({ path: file.path, reason });
    else restored.push(file.path);
  }
  return { restored: restored.sort(), kept };
}

/** Whether these steps alone lead to the current version. A step that was saved but never made is passed over. */
function isOwnWork(steps: readonly RecordedChange[], current: FileVersion | null): boolean {
  let version = current;
  for (const { before, after } of steps.toReversed()) {
    if (!isSameVersion(version, after) && !isSameVersion(version, before)) return false;
    version = before;
  }
  return true;
}

/** Resolves to the reason if it is left alone. */
async function restoreFile(
  file: string,
  { current, original, copies, root }: Options & Record<"current" | "original", FileVersion | null>,
): Promise<string | undefined> {
  if (isSameVersion(original, UNKNOWN_VERSION)) return REASONS.ignored;
  if (resolveRealPath(root, dirname(file)) !== dirname(file)) return REASONS.moved;
  // A new file without a copy may be a large one that was only moved here.
  const bytes = await copies.get((original ?? current)?.hash ?? "");
  if (!bytes) return REASONS.noCopy;

  if (!original) removeFile(file, root);
  else if (isLink(original)) writeLink(file, Buffer.from(bytes));
  else writeAtomically(file, bytes, { mode: original.mode & PERMISSION_BITS });
  return undefined;
}

function removeFile(file: string, root: string): void {
  fs.rmSync(file);
  const isEmptied = (folder: string) =>
    folder !== root && pathWithin(root, folder) && fs.readdirSync(folder).length === 0;
  for (let folder = dirname(file); isEmptied(folder); folder = dirname(folder)) fs.rmdirSync(folder);
}

function writeLink(file: string, target: Buffer): void {
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.rmSync(file, { force: true });
  fs.symlinkSync(target, file);
}
