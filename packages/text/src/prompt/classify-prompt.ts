import { dropOpening, splitClauses } from "./clauses.js";
import { hasCodeMark, hideErrandSyntax } from "./code-marks.js";
import { isAddressedToAgent, isEmptyOfTask, listUnknownWords } from "./empty-clause.js";
import {
  CHANGE_VERB,
  FAULT,
  OVERVIEW,
  OVERVIEW_NOUN,
  OVERVIEW_WORDS,
  QUESTION,
  RETRACTION,
  WISH_OR_FAULT,
} from "./phrases.js";
import { isPlainlyTask } from "./plain-task.js";

export type PromptKind = "no-task" | "overview" | "question" | "task";

/** A longer prompt has a task in it. This also bounds the work of every pattern. */
const MAX_LENGTH = 400;

/**
 * What a prompt asks for. It reads English, and whatever it is unsure of is a task, since it is worse to
 * refuse a task than to answer chat.
 */
export function classifyPrompt(prompt: string): PromptKind {
  const text = prompt.trim();
  if (text.length > MAX_LENGTH || text.includes("```")) return "task";
  if (isPlainlyTask(splitClauses(text))) return "task";
  const prose = hideErrandSyntax(text);
  const hasCode = hasCodeMark(prose);
  const clauses = splitClauses(prose);
  // Words about code are a task unless they ask something, and the patterns below are slow to compile.
  if (hasCode && !clauses.some(isQuestionClause)) return "task";
  const isBesideChat = clauses.some(isAddressedToAgent);
  const isEmpty = (clause: string) => isEmptyOfTask(clause, { isBesideChat });

  const asksForChange = clauses.some((clause) => !isEmpty(clause) && isChangeRequest(clause));
  if (asksForChange) return "task";
  if (!hasCode && RETRACTION.test(dropOpening(clauses.at(-1) ?? ""))) return "no-task";
  const others = clauses.filter((clause) => !asksForOverview(clause));
  const isQuestion = others.some((clause) => !isEmpty(clause) && isQuestionClause(clause));
  if (!hasCode && others.length < clauses.length && !isQuestion) return "overview";
  if (!hasCode && clauses.every(isEmpty)) return "no-task";
  // After a question, even "make it 30 seconds" has a subject.
  const hasOrder = clauses.some((clause) => CHANGE_VERB.test(dropOpening(clause)));
  return clauses.some(isQuestionClause) && !hasOrder ? "question" : "task";
}

function isQuestionClause(clause: string): boolean {
  return QUESTION.test(dropOpening(clause));
}

function isChangeRequest(clause: string): boolean {
  if (asksForOverview(clause)) return false;
  if (WISH_OR_FAULT.test(clause)) return true;
  return !isQuestionClause(clause) && (CHANGE_VERB.test(dropOpening(clause)) || FAULT.test(clause));
}

function asksForOverview(clause: string): boolean {
  const point = dropOpening(clause).replace(/ please$/, "");
  if (OVERVIEW.test(point)) return true;
  return OVERVIEW_NOUN.test(point) && listUnknownWords(point).every((word) => OVERVIEW_WORDS.has(word));
}

const CHECK_WORDS = [
  ["test", /\b(?:tests?|specs?|suite|ci|checks|pytest|jest|vitest)\b/i],
  ["lint", /\b(?:lint\w*|format\w*|type ?check\w*|ci|checks)\b/i],
  ["build", /\b(?:(?:re)?build|compiles?)\b/i],
] as const;

/** The kinds of check that an errand such as "run the tests" speaks of. */
export function listCheckKinds(prompt: string): (typeof CHECK_WORDS)[number][0][] {
  return CHECK_WORDS.filter(([, words]) => words.test(prompt)).map(([kind]) => kind);
}
