import { hashOf } from "@gromit/fact/plain";
import { type Edit, linesOf } from "@gromit/patch";
import type { Anchor } from "../contract.js";

const NEIGHBOURS = { least: 3, most: 48 };

/** Hashes, and not text, so that a plan holds no secret from the lines around it. */
export const printsOf = (text?: string) => linesOf(text).map((line) => hashOf(line).slice(0, 6));

/** The lines that an edit is bound to. An insertion has none of its own, so it takes the two beside it. */
function spanOf({ start, remove }: Edit) {
  return remove > 0 ? { lead: 0, start, count: remove } : { lead: 1, start: start - 1, count: 2 };
}

/** An end of the file counts as a line. */
const printAt = (prints: readonly string[], at: number) => prints[at] ?? "";
const runAt = (prints: readonly string[], start: number, count: number) =>
  Array.from({ length: count }, (_, offset) => printAt(prints, start + offset));

/** Each copy of an edit's lines, with how many of its neighbours are as they were. */
function copiesOf(prints: readonly string[], count: number, { own, above, below }: Omit<Anchor, "rival">) {
  const copies: { start: number; score: number }[] = [];
  for (let start = -1; start + count <= prints.length + 1; start++) {
    if (!own.startsWith(`${printAt(prints, start)}:`) || own !== ownOf(prints, start, count)) continue;
    const same = [
      ...above.filter((print, at) => print === printAt(prints, start - 1 - at)),
      ...below.filter((print, at) => print === printAt(prints, start + count + at)),
    ];
    copies.push({ start, score: same.length });
  }
  return copies.sort((left, right) => right.score - left.score);
}

const ownOf = (prints: readonly string[], start: number, count: number) =>
  `${printAt(prints, start)}:${hashOf(runAt(prints, start, count).join())}`;

/** Takes in neighbours until they tell the edit's lines from every other copy. */
export function anchorOf(edit: Edit, prints: readonly string[], reach = NEIGHBOURS.least): Anchor {
  const { start, count } = spanOf(edit);
  const around = {
    own: ownOf(prints, start, count),
    above: runAt(prints, start - reach, reach).reverse(),
    below: runAt(prints, start + count, reach),
  };
  const rival = copiesOf(prints, count, around).find((copy) => copy.start !== start)?.score ?? 0;
  return rival < 2 * reach || reach >= NEIGHBOURS.most
    ? { ...around, rival }
    : anchorOf(edit, prints, reach * 2);
}

/** Where an edit belongs now. Undefined if its lines have changed, or can't be told from a copy. */
export function follow(edit: Edit & { anchor: Anchor }, prints: readonly string[]): Edit | undefined {
  const { lead, count } = spanOf(edit);
  const [best, next] = copiesOf(prints, count, edit.anchor);
  if (!best || best.score <= Math.max(edit.anchor.rival, next?.score ?? 0)) return undefined;
  return { start: best.start + lead, remove: edit.remove, insert: edit.insert };
}
