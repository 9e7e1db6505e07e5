import { hasCodeMark } from "./code-marks.js";

/** After a preposition, "that" can only point at something. Elsewhere it may start a clause. */
const POINTER = /\b(?:to|for|in|of|on|from|about|with) (?:that|those)\b(?! (?:who|which|that|with|in)\b)/i;
/** Another clause may bring a task of its own. */
const CLAUSE_BREAK = /[.,;:!?\n] ?\w/;
/** A longer prompt says enough by itself. */
const MAX_LENGTH = 80;

/** Whether a prompt's subject is something said earlier, as in "add a test for that", which its words can't find. */
export function pointsBack(prompt: string): boolean {
  return (
    prompt.length <= MAX_LENGTH && POINTER.test(prompt) && !CLAUSE_BREAK.test(prompt) && !hasCodeMark(prompt)
  );
}
