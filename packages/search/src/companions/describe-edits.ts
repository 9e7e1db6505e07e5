import type { ChangedDefinition, ListedFile } from "@gromit/fact/contract";
import { splitLines } from "@gromit/text/internal";
import type { Work } from "../contract.js";

/** Work of more files than this is a sweep, and its first files stand for it. */
const MAX_FILES = 30;
const NAME = /[A-Za-z_]\w{2,}/g;

interface Edits {
  readonly files: readonly { readonly path: string }[];
  readonly definitions?: readonly ChangedDefinition[];
  readBefore(path: string): Promise<string | undefined>;
}

interface Tree {
  file(path: string): (ListedFile & { readonly skipped?: string }) | undefined;
  readText(path: string): Promise<string | undefined>;
}

/** What `rankCompanions` goes by, from the files before and after some work. */
export async function describeEdits(work: Edits, { file, readText }: Tree): Promise<Work> {
  const isWritten = (path: string) => !/^(?:generated|vendored|data)$/.test(file(path)?.role ?? "");
  const isSource = (path: string) => Number(file(path)?.role === "source");
  const paths = work.files.map(({ path }) => path).sort((left, right) => isSource(right) - isSource(left));

  const added: string[][] = [];
  const removed: string[][] = [];
  for (const path of paths.filter((each) => isWritten(each) && !file(each)?.skipped).slice(0, MAX_FILES)) {
    const before = splitLines((await work.readBefore(path)) ?? "").map((line) => line.trim());
    const after = splitLines((await readText(path)) ?? "").map((line) => line.trim());
    added.push(subtract(after, before));
    removed.push(subtract(before, after));
  }
  const [addedNames = [], removedNames = []] = [added, removed].map((lines) => [
    ...new Set(lines.flat().join(" ").match(NAME)),
  ]);
  return {
    paths,
    lines: [...added, ...removed].flat(),
    names: [...subtract(addedNames, removedNames), ...subtract(removedNames, addedNames)],
    users: (work.definitions ?? []).map(({ path, uses, links }) => {
      const sure = [...uses.filter(({ certainty }) => certainty === "resolved"), ...links];
      return [...new Set(sure.map((line) => line.path))].filter((user) => user !== path);
    }),
  };
}

function subtract(items: readonly string[], others: readonly string[]): string[] {
  const excluded = new Set(others);
  return items.filter((item) => !excluded.has(item));
}
