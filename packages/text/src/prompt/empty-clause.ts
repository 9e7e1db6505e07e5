import { matchAny } from "../patterns.js";
import { dropOpening } from "./clauses.js";
import { findWordKind } from "./lexicon.js";
import {
  ABOUT_THE_PRODUCT,
  ABOUT_THE_SESSION,
  HOW_IT_WORKS,
  OPEN_ENDED,
  PERSONAL_MARK,
  SESSION_MARK,
  SHORT_ERRAND,
} from "./phrases.js";

/** As in "hang on, phone call". */
const MAX_ASIDE_WORDS = 3;
const MAX_UNKNOWN_ABOUT_SESSION = 2;
/** The last word of a clause after these describes, and so names no subject: "that was speedy". */
const BEFORE_DESCRIPTION = matchAny([
  /\b(?:very|pretty|quite|really|kinda|super|youre|im|i am|i feel)$/,
  /\b(?:thats|(?:that|this) (?:was|is|looks|sounds|seems))(?: an?| so)?$/,
]);
/** Nor does the word after these: "I skimmed it", "your reasoning", "anything drastic". */
const BEFORE_PERSONAL_WORD = /^(?:i|ive|youve|your|something|anything|whats)$/;

/** Whether a clause is only chat, a reply, or an errand about the session, git or running checks. */
export function isEmptyOfTask(clause: string, { isBesideChat }: { isBesideChat: boolean }): boolean {
  const point = dropOpening(clause);
  if (point === "" || OPEN_ENDED.test(point)) return true;
  if (ABOUT_THE_PRODUCT.test(point) || HOW_IT_WORKS.test(point)) return false;
  const unknown = listUnknownWords(point);
  if (ABOUT_THE_SESSION.test(point)) return unknown.length <= MAX_UNKNOWN_ABOUT_SESSION;
  if (unknown.length > 0) return false;
  const words = point.split(" ");
  if (words.some((word) => findWordKind(word) === "everyday-noun"))
    return (
      PERSONAL_MARK.test(point) ||
      PERSONAL_MARK.test(clause) ||
      (isBesideChat && words.length <= MAX_ASIDE_WORDS)
    );
  // Bare nouns, such as "error message", are a search.
  return isBesideChat || isAddressedToAgent(clause);
}

/** Whether a clause is an order, is plain chat, or has a word that ties it to the conversation. */
export function isAddressedToAgent(clause: string): boolean {
  const point = dropOpening(clause);
  const kinds = point.split(" ").map(findWordKind);
  if (point === "" || kinds.every((kind) => kind === "plain")) return true;
  const mayBeSearch = kinds.length === 1 || (kinds.length === 2 && kinds[1] === "session-noun");
  const isOrder = !mayBeSearch && (kinds[0] === "errand-verb" || kinds[0] === "plain");
  return isOrder || SESSION_MARK.test(clause) || SHORT_ERRAND.test(point);
}

/** The words of a clause that may name what a task is about. */
export function listUnknownWords(clause: string): string[] {
  const words = clause.split(" ");
  const isDescription = (at: number) =>
    at === words.length - 1 && BEFORE_DESCRIPTION.test(words.slice(0, at).join(" "));
  return words.filter(
    (word, at) =>
      !findWordKind(word) && !isDescription(at) && !BEFORE_PERSONAL_WORD.test(words[at - 1] ?? ""),
  );
}
