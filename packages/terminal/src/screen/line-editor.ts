import type { Key } from "../keyboard/key.js";
import { paint, plain } from "./paint.js";

/** What is being typed, on the two sides of the cursor. */
export interface Line {
  readonly before: string;
  readonly after: string;
}

export const EMPTY_LINE: Line = { before: "", after: "" };

/** On each side of the cursor. Drawing all of a long paste would slow every key. */
const MAX_SHOWN = 1000;

const first = (text: string) => [...text.slice(0, 2)][0] ?? "";
const last = (text: string) => [...text.slice(-2)].at(-1) ?? "";
const shorter = (text: string) => text.slice(0, text.length - last(text).length);

const home = ({ before, after }: Line) => ({ before: "", after: before + after });
const end = ({ before, after }: Line) => ({ before: before + after, after: "" });
const EDITS: Readonly<Record<string, (line: Line) => Line>> = {
  backspace: ({ before, after }) => ({ before: shorter(before), after }),
  delete: ({ before, after }) => ({ before, after: after.slice(first(after).length) }),
  left: ({ before, after }) => ({ before: shorter(before), after: last(before) + after }),
  right: ({ before, after }) => ({ before: before + first(after), after: after.slice(first(after).length) }),
  home,
  end,
  "ctrl-a": home,
  "ctrl-e": end,
  "ctrl-u": ({ after }) => ({ before: "", after }),
  "ctrl-k": ({ before }) => ({ before, after: "" }),
  "ctrl-w": ({ before, after }) => ({ before: dropLastWord(before), after }),
};

function dropLastWord(text: string): string {
  const trimmed = text.trimEnd();
  const lastWord = trimmed.split(/\s/).at(-1) ?? "";
  return trimmed.slice(0, trimmed.length - lastWord.length);
}

/** The text to send. Several lines keep their outer white space, since an indent may matter. */
export function readLine({ before, after }: Line): string {
  const whole = before + after;
  const trimmed = whole.trim();
  return trimmed.includes("\n") ? whole : trimmed;
}

export function editLine(line: Line, { name, text }: Key): Line {
  return text === undefined ? (EDITS[name]?.(line) ?? line) : { ...line, before: line.before + text };
}

export function showLine({ before, after }: Line): string {
  const flat = (text: string) => text.replaceAll("\n", "↵");
  return (
    plain(flat(before.slice(-MAX_SHOWN))) +
    paint("inverse", flat(first(after)) || " ") +
    plain(flat(after.slice(first(after).length, MAX_SHOWN)))
  );
}
