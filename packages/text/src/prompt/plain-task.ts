import { dropOpening } from "./clauses.js";
import { listUnknownWords } from "./empty-clause.js";

const toSet = (words: string) => new Set(words.split(/\s+/));

/** A question, an overview or an open-ended errand has one of these, anywhere or as a clause's first word. */
const CUES = {
  anywhere:
    toSet(`how hows what whats which who where wheres you your me i im my we repo repository project codebase
    overview tour rundown picture land eye pitch orientation stack architecture structure layout parts pieces main
    branch`),
  first:
    toSet(`when is are does do explain describe trace walk talk take summarize summarise introduce new never write
    draft update compose prepare give suggest reword shorten commit tell remind ping let reply respond brb afk gtg
    gotta back be good see heading stepping signing logging ignore disregard forget nvm nevermind`),
};
const MIN_SUBJECT_WORDS = 3;

/** True of most real tasks. It spares them the long patterns, which are slow to compile. */
export function isPlainlyTask(clauses: readonly string[]): boolean {
  const hasCue = (clause: string) =>
    clause.split(" ").some((word) => CUES.anywhere.has(word)) ||
    CUES.first.has(dropOpening(clause).split(" ")[0] ?? "");
  return (
    !clauses.some(hasCue) && clauses.some((clause) => listUnknownWords(clause).length >= MIN_SUBJECT_WORDS)
  );
}
