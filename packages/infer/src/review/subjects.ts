import type { Fact } from "@gromit/fact";

const FILLER = new Set("a an the of in on to for and or is are be it its that this with by as".split(" "));
/** A model that is told no to a risk may offer it as an invariant. */
const FAMILIES: Readonly<Record<string, string>> = { invariant: "risk" };
/** "Ledger: …" and "A ledger means …" define a subject. "A ledger is …" defines only a term, as it may be a plain rule. */
const DEFINITION = /^(.{1,60}?)(?::\s|\s[-–—=]\s|\s(?:means?|refers? to|stands? for)\b)/is;
const STATEMENT = /^(.{1,60}?)\s(?:is|are)\s/is;

/** So that `retryLoop`, "the retry loops" and `retry_loop` are alike. */
function wordsOf(text: string): Set<string> {
  const words = text
    .normalize("NFKC")
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .match(/\p{Script=Han}|[\p{L}\p{N}]+/gu);
  const stem = (word: string) => word.replace(/(?<=...)(?:ie[sd]|y|ing|e[ds]?|(?<!s)s)$/, "");
  return new Set(words?.filter((word) => !FILLER.has(word)).map(stem));
}

function shared(left: Set<string>, right: Set<string>) {
  const both = [...left].filter((word) => right.has(word)).length;
  return {
    ofEither: both / (left.size + right.size - both),
    ofFewer: both / Math.min(left.size, right.size),
  };
}

function subjectOf({ data }: Fact): string {
  const subject = data?.subject ?? data?.term;
  return typeof subject === "string" ? subject : "";
}

/** Equal for facts of which only one can stand: a project has one purpose, and a term one meaning. */
export function subjectKey(fact: Fact): string | undefined {
  const words = [...wordsOf(subjectOf(fact))].sort();
  if (fact.kind === "purpose") return fact.kind;
  return words.length > 0 ? [fact.kind, ...words].join(" ") : undefined;
}

/** Whether two facts are on the same subject and evidence. The evidence of both must be where it is now. */
export function isRewording(left: Fact, right: Fact): boolean {
  const overlaps = left.evidence.some((one) =>
    right.evidence.some(
      (other) =>
        one.path === other.path && one.start_line <= other.end_line && other.start_line <= one.end_line,
    ),
  );
  if (!overlaps) return false;
  if (shared(wordsOf(left.content), wordsOf(right.content)).ofEither >= 0.6) return true;
  if ((FAMILIES[left.kind] ?? left.kind) !== (FAMILIES[right.kind] ?? right.kind)) return false;
  const [one, other] = [wordsOf(subjectOf(left)), wordsOf(subjectOf(right))];
  return one.size === 0 || other.size === 0 || shared(one, other).ofFewer > 0.5;
}

/** Whether a rule defines what a fact is about: by saying so, or by starting as a definition does. */
export function definesSubjectOf(rule: { summary: string; defines?: string }, fact: Fact): boolean {
  const subject = wordsOf(subjectOf(fact));
  const patterns = fact.kind === "term" ? [DEFINITION, STATEMENT] : [DEFINITION];
  const defined = [rule.defines, ...patterns.map((pattern) => pattern.exec(rule.summary)?.[1])];
  const plain = (text: string) => text.replace(/^(?:the )?(?:term|word) (?=\S)/i, "");
  return defined.some((text) => text && shared(wordsOf(plain(text)), subject).ofEither === 1);
}
