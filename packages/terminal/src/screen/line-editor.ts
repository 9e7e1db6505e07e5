import { paint, plain } from "./paint.js";

/** A key by its name, such as `enter`, `up` or `ctrl-a`, or else typed or pasted `text`. */
export interface Key {
  readonly name: string;
  readonly text?: string;
}

/** What is being typed, on the two sides of the cursor. */
export interface Line {
  readonly before: string;
  readonly after: string;
}

export const EMPTY_LINE: Line = { before: "", after: "" };

const first = (text: string) => [...text.slice(0, 2)][0] ?? "";
const last = (text: string) => [...text.slice(-2)].at(-1) ?? "";
const shorter = (text: string) => text.slice(0, text.length - last(text).length);

const home = ({ before, after }: Line) => ({ before: "", after: before + after });
const end = ({ before, after }: Line) => ({ before: before + after, after: "" });
const EDITS: Readonly<Record<string, (line: Line) => Line>> = {
  backspace: ({ before, after }) => ({ before: shorter(before), after }),
  left: ({ before, after }) => ({ before: shorter(before), after: last(before) + after }),
  right: ({ before, after }) => ({ before: before + first(after), after: after.slice(first(after).length) }),
  home,
  end,
  "ctrl-a": home,
  "ctrl-e": end,
  "ctrl-u": ({ after }) => ({ before: "", after }),
  "ctrl-k": ({ before }) => ({ before, after: "" }),
  "ctrl-w": ({ before, after }) => ({ before: before.trimEnd().replace(/\S+$/, ""), after }),
};

export function editLine(line: Line, { name, text }: Key): Line {
  return text === undefined ? (EDITS[name]?.(line) ?? line) : { ...line, before: line.before + text };
}

export function showLine({ before, after }: Line): string {
  const flat = (text: string) => text.replaceAll("\n", "↵");
  return (
    plain(flat(before)) +
    paint("inverse", flat(first(after)) || " ") +
    plain(flat(after.slice(first(after).length)))
  );
}
