import { compareText } from "@gromit/text/internal";
import type { BindableCode } from "../binding/code.js";

const MAX_NAMES = 5;

/** The defined names that are likeliest to be what a mistyped one meant. */
export function findNearNames(code: BindableCode, typed: string): string[] {
  const wanted = simplify(typed);
  const allowed = Math.min(3, Math.floor(wanted.length / 3));
  const names = new Set(code.paths.flatMap((path) => code.definitionsOf(path).map(({ name }) => name)));
  return [...names]
    .map((name) => ({ name, distance: measureDistance(wanted, simplify(name), allowed) }))
    .filter(({ distance }) => distance !== Number.POSITIVE_INFINITY)
    .sort((left, right) => left.distance - right.distance || compareText(left.name, right.name))
    .slice(0, MAX_NAMES)
    .map(({ name }) => name);
}

const simplify = (name: string) => name.toLowerCase().replaceAll("_", "");

/** A name that holds the other comes after any that is a few slips away. */
function measureDistance(typed: string, name: string, allowed: number): number {
  const gap = Math.abs(typed.length - name.length);
  const edits = gap <= allowed ? countEdits(typed, name) : gap;
  if (edits <= allowed) return edits;
  const [shorter, longer] = typed.length < name.length ? [typed, name] : [name, typed];
  return shorter.length >= 4 && longer.includes(shorter) ? allowed + gap : Number.POSITIVE_INFINITY;
}

/** Levenshtein's distance. */
function countEdits(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, at) => at);
  for (let line = 0; line < from.length; line++) {
    const next = [line + 1];
    for (let at = 0; at < to.length; at++) {
      const replaced = (row[at] ?? 0) + Number(from[line] !== to[at]);
      next.push(Math.min(replaced, (row[at + 1] ?? 0) + 1, (next[at] ?? 0) + 1));
    }
    row = next;
  }
  return row[to.length] ?? 0;
}
