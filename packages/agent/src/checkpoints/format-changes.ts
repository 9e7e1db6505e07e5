import type { Redact } from "@gromit/patch/contract";
import { changeBetween, formatDiff } from "@gromit/patch/internal";
import { compareText, decodeExactly, indexBy, printableLine } from "@gromit/text/internal";
import type { FileCopies, FileVersion, RecordedChange } from "../contract.js";
import { isSameVersion } from "./file-version.js";

interface Options {
  readonly copies: FileCopies;
  readonly redact?: Redact;
  hides(path: string): boolean;
}

/** One diff for each file, or several if the user edited it between the agent's changes. */
export async function formatChanges(changes: readonly RecordedChange[], options: Options): Promise<string> {
  const files = [...indexBy(changes, ({ path }) => [path])].sort(([left], [right]) =>
    compareText(left, right),
  );
  const diffs: string[] = [];
  for (const [, steps] of files)
    for (const change of joinSteps(steps)) diffs.push(await formatChange(change, options));
  return diffs.join("");
}

function joinSteps(steps: readonly RecordedChange[]): RecordedChange[] {
  const joined: RecordedChange[] = [];
  for (const step of steps) {
    const last = joined.at(-1);
    if (last && isSameVersion(last.after, step.before))
      joined[joined.length - 1] = { ...last, after: step.after };
    else joined.push(step);
  }
  return joined.filter(({ before, after }) => !isSameVersion(before, after));
}

async function formatChange(change: RecordedChange, { copies, redact, hides }: Options): Promise<string> {
  const { path } = change;
  /** Undefined for no file, and null for one that can't be shown as text. */
  async function readText(version: FileVersion | null): Promise<string | undefined | null> {
    if (!version) return undefined;
    const bytes = hides(path) ? undefined : await copies.get(version.hash);
    const text = bytes && !bytes.includes(0) ? decodeExactly(bytes) : undefined;
    return text === undefined ? null : (redact?.(text, path) ?? text);
  }

  const [before, after] = [await readText(change.before), await readText(change.after)];
  if (before !== null && after !== null && before !== after)
    return formatDiff(changeBetween({ path, before, after }));
  const header = formatDiff({
    path,
    before: change.before ? "" : undefined,
    after: change.after ? "" : undefined,
    edits: [],
  });
  if (change.before && change.after && change.before.hash === change.after.hash)
    return `${header}old mode ${change.before.mode.toString(8)}\nnew mode ${change.after.mode.toString(8)}\n`;
  return `${header}The change to ${printableLine(path)} is not shown: it is binary, large or secret.\n`;
}
