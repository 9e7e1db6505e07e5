// A grammar reads every branch of an `#if`. Where each opens the same brace, the function never seems to end.

import { matchAny } from "@gromit/text/internal";

const DIRECTIVE = /^[ \t]*#[ \t]*(\w*)/;
/** Comments, strings and characters, whose brackets don't count. */
export const NO_CODE = matchAny(
  [/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/, /"(?:[^"\\\n]|\\.)*"?/, /'(?:[^'\\\n]|\\.[^'\n]{0,8})'/],
  "g",
);

interface Branch {
  /** The index of the line with its directive. */
  readonly start: number;
  /** How many more brackets it opens than it closes. */
  balance: number;
  /** Its last character of code. */
  last: string;
}

/** Of each `#if` whose branches are not whole on their own, keeps only one branch. Every line stays in its place. */
export function flattenSplitConditionals(text: string): string {
  if (!/^[ \t]*#[ \t]*if/m.test(text)) return text;
  const lines = text.split("\n");
  const code = text.replace(NO_CODE, (part) => part.replace(/[^\n]+/g, " ")).split("\n");
  const open: Branch[][] = [];
  /** For the first line of each run that is dropped, its last. */
  const dropped = new Map<number, number>();
  const kept = new Set<number>();
  let isContinued = false;

  for (const [at, line] of code.entries()) {
    const directive: string | undefined = isContinued ? "" : DIRECTIVE.exec(line)?.[1];
    isContinued = directive !== undefined && line.trimEnd().endsWith("\\");
    const branch = { start: at, balance: 0, last: "" };
    if (directive === undefined) addCode(open.at(-1)?.at(-1), measureBalance(line), line.trimEnd().slice(-1));
    else if (directive.startsWith("if")) open.push([branch]);
    else if (directive.startsWith("el")) open.at(-1)?.push(branch);
    else if (/^(?:include|define)$/.test(directive) && !isContinued) kept.add(at);
    else if (directive === "endif") {
      const branches = open.pop() ?? [];
      const chosen = branches.find(({ start }) => !/#\s*if\s+(?:0|false)\b/.test(code[start] ?? ""));
      addCode(open.at(-1)?.at(-1), chosen?.balance ?? 0, chosen?.last ?? "");
      if (!isSplit(branches)) continue;
      dropped.set(at, at);
      for (const [place, { start }] of branches.entries()) {
        const end = (branches[place + 1]?.start ?? at) - 1;
        dropped.set(start, start === chosen?.start ? findDirectiveEnd(code, start) : end);
      }
    }
  }

  let droppedThrough = -1;
  const flattened = lines.map((line, at) => {
    droppedThrough = Math.max(droppedThrough, dropped.get(at) ?? -1);
    if (at > droppedThrough || kept.has(at)) return line;
    // A comment may start on a line that is dropped, and end on one that isn't.
    const opensComment = line.lastIndexOf("/*") > line.lastIndexOf("*/") && code[at + 1]?.trim() === "";
    return at === droppedThrough && opensComment ? "/*" : "";
  });
  return flattened.join("\n");
}

function addCode(branch: Branch | undefined, balance: number, last: string): void {
  if (!branch) return;
  branch.balance += balance;
  branch.last = last || branch.last;
}

function measureBalance(line: string): number {
  let balance = 0;
  for (const mark of line) {
    if (mark === "{" || mark === "(") balance++;
    else if (mark === "}" || mark === ")") balance--;
  }
  return balance;
}

/** Branches that all end in `)` are rival heads of a function or of an `if`, whose body follows. */
function isSplit(branches: readonly Branch[]): boolean {
  if (branches.some(({ balance }) => balance !== 0)) return true;
  return branches.length > 1 && branches.every(({ last }) => /[)\w*]/.test(last));
}

function findDirectiveEnd(code: readonly string[], start: number): number {
  let end = start;
  while (code[end]?.trimEnd().endsWith("\\")) end++;
  return end;
}
