import type { Fact } from "@gromit/fact";
import { collectStems } from "@gromit/text/internal";

/** A model that is told no to a risk may offer it as an invariant. */
const FAMILIES: Readonly<Record<string, string>> = { invariant: "risk" };
/** "Ledger: …" and "A ledger means …" define a subject. "A ledger is …" defines only a term, as it may be a plain rule. */
const DEFINITION = /^(.{1,60}?)(?::\s|\s[-–—=]\s|\s(?:means?|refers? to|stands? for)\b)/is;
const STATEMENT = /^(.{1,60}?)\s(?:is|are)\s/is;

function shared(left: Set<string>, right: Set<string>) {
  const both = [...left].filter((word) => right.has(word)).length;
  return {
    ofEither: both / (left.size + right.size - both),
    ofFewer: both / Math.min(left.size, right.size),
  };
}

function getSubject({ data }: Fact): string {
  const subject = data?.subject ?? data?.term;
  return typeof subject === "string" ? subject : "";
}

/** Equal for facts of which only one can be active: a project has one purpose, and a term one meaning. */
export function subjectKey(fact: Fact): string | undefined {
  const words = [...collectStems(getSubject(fact))].sort();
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
  if (shared(collectStems(left.content), collectStems(right.content)).ofEither >= 0.6) return true;
  if ((FAMILIES[left.kind] ?? left.kind) !== (FAMILIES[right.kind] ?? right.kind)) return false;
  const [one, other] = [collectStems(getSubject(left)), collectStems(getSubject(right))];
  return one.size === 0 || other.size === 0 || shared(one, other).ofFewer > 0.5;
}

/** Whether a rule defines what a fact is about: by saying so, or by starting as a definition does. */
export function definesSubjectOf(rule: { summary: string; defines?: string }, fact: Fact): boolean {
  const subject = collectStems(getSubject(fact));
  const patterns = fact.kind === "term" ? [DEFINITION, STATEMENT] : [DEFINITION];
  const defined = [rule.defines, ...patterns.map((pattern) => pattern.exec(rule.summary)?.[1])];
  const plain = (text: string) => text.replace(/^(?:the )?(?:term|word) (?=\S)/i, "");
  return defined.some((text) => text && shared(collectStems(plain(text)), subject).ofEither === 1);
}
