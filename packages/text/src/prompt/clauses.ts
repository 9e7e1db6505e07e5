import { matchAny } from "../patterns.js";

const CLAUSE_END = matchAny([
  /[.!?](?=\s|$)|[,;:()\n…—–。！？，]/,
  / - /,
  /\b(?:and then|and|then|but|because|cause|though|btw)\b/,
  /\bso (?=i |we |you |that |its |go |just |lets )/,
]);
const WORD = /[\p{L}\p{N}]+/gu;
const SHORTHAND: Readonly<Record<string, string>> = {
  u: "you",
  ur: "your",
  r: "are",
  pls: "please",
  plz: "please",
};
/** What people put before the point of a clause. */
const OPENERS = new Set(
  `ok okay alright right so well now just please also next first yes yeah yep no oh ah hmm hey hi hello claude
  actually maybe great cool good nice perfect thanks sure fine wait sorry um anyway quickly`.split(/\s+/),
);
const POLITE_OPENING = /^(?:(?:can|could|would|will) (?:you|we)|go ahead|lets|i (?:need|want) you to) /;

/** Each clause in lower case, with one space between its words and no apostrophes: "whats left". */
export function splitClauses(prompt: string): string[] {
  return prompt
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/\b(?:pull|merge) request/g, "pr")
    .replace(/\b(?:sort|kind) of\b(?! \w+ is)/g, "kinda")
    .split(CLAUSE_END)
    .map((clause) => (clause.match(WORD) ?? []).map(expandShorthand).join(" "))
    .filter((clause) => clause !== "");
}

function expandShorthand(word: string): string {
  return Object.hasOwn(SHORTHAND, word) ? (SHORTHAND[word] ?? word) : word;
}

/** "push it" from "ok can you please push it". */
export function dropOpening(clause: string): string {
  return dropOpeners(dropOpeners(clause).replace(POLITE_OPENING, ""));
}

function dropOpeners(clause: string): string {
  const words = clause.split(" ");
  const start = words.findIndex((word) => !OPENERS.has(word));
  return start < 0 ? "" : words.slice(start).join(" ");
}
