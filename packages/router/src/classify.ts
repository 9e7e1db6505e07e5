import { matchAny, matchInOrder } from "@gromit/text/internal";
import type { TaskKind } from "./contract.js";

/** The start of a request says what it is. The rest is often a pasted log. */
const READ_LENGTH = 400;

/** The cue that comes first in the text wins, and at the same place, the earlier row. */
const CUES: readonly (readonly [TaskKind, RegExp])[] = [
  [
    "tests",
    matchAny([
      /\b(?:add|write|create|generate|improve)\b[^.\n]{0,25}\b(?:tests?|specs?|coverage)\b/,
      /\btest coverage/,
    ]),
  ],
  [
    "documentation",
    matchAny([
      matchInOrder([
        /\b(?:add|write|update|improve|fix)\b[^.\n]{0,20}/,
        /\b(?:docs?|documentation|readme|docstrings?|comments?|changelog)\b/,
      ]),
      /\bdocument\b/,
    ]),
  ],
  [
    "debugging",
    matchAny([
      /\b(?:fix|debug|bugs?\b|crash|broken|fail|regression|traceback|exception)/,
      /\b(?:doesn't work|why\b[^.\n]{0,60}\b(?:fail|crash|hang|throw))/,
    ]),
  ],
  ["review", /\b(?:review|audit|critique|look over)/],
  ["refactoring", /\b(?:refactor|rename|extract|simplif|clean ?up|restructur|deduplicat|migrate|move\b)/],
  ["planning", /\b(?:plan\b|design\b|architect|roadmap|propose|how should)/],
  [
    "explanation",
    matchAny([
      /\b(?:explain|describe|summari[sz]e|why\b)/,
      /\b(?:what (?:is|are|does)|how (?:do|does|is)|where (?:is|are|does))/,
    ]),
  ],
  ["generation", /\b(?:add|implement|create|write|build|generate|support|make)\b/],
];

export function classifyTask(text: string): TaskKind {
  const start = text.slice(0, READ_LENGTH).toLowerCase();
  const found = CUES.map(([kind, cue]) => ({ kind, at: start.search(cue) })).filter(({ at }) => at !== -1);
  return found.sort((left, right) => left.at - right.at)[0]?.kind ?? "general";
}
