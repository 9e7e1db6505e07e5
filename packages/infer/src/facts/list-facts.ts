import type { Note } from "@gromit/fact/contract";
import { isWithin } from "@gromit/text/internal";
import type { DeclaredRule, FactFilter, KnownFacts, ListedFact, Verdict } from "../contract.js";

/** Declared, then observed, then inferred, whatever their status. */
export function listAllFacts(known: KnownFacts): ListedFact[] {
  const { rules, commands = [], observed, hiddenBy, reviewed, notes = [] } = known;
  return [
    ...rules.map(convertRuleToFact),
    ...[...commands, ...observed].map((fact) => ({ ...fact, ...judgeByHider(hiddenBy?.get(fact.id)) })),
    ...reviewed.map(({ fact, verdict }) => ({ ...fact, ...verdict })),
    ...notes.map(({ note }) => convertNoteToFact(note)),
  ];
}

function convertNoteToFact({ id, author, created_at, beside, ...note }: Note): ListedFact {
  const data = { author, ...(beside && { beside }) };
  return { id, category: "inferred", kind: "note", ...note, source: author, timestamp: created_at, data };
}

function judgeByHider(hider: string | undefined): Verdict {
  if (!hider) return { status: "current" };
  return { status: "overridden", reason: "A person hid this command.", overridden_by: hider };
}

/** The filter's `path` is from the repository's root. A rule concerns it if it applies to one of `paths` there. */
export function filterFacts(
  known: KnownFacts,
  { category, kind, status, path }: FactFilter,
  paths: readonly string[],
): ListedFact[] {
  const pathsInside = path ? paths.filter((each) => isWithin(each, path)) : [];
  const rulesInside = known.rules.filter((rule) => pathsInside.some((each) => rule.appliesTo(each)));
  const concerns = ({ id, evidence }: ListedFact, place: string) =>
    evidence.some((cited) => isWithin(cited.path, place)) || rulesInside.some((rule) => rule.id === id);

  return listAllFacts(known).filter(
    (fact) =>
      (!category || fact.category === category) &&
      (!kind || fact.kind.toLowerCase() === kind.toLowerCase()) &&
      (status ? fact.status === status : fact.status !== "rejected") &&
      (!path || concerns(fact, path)),
  );
}

function convertRuleToFact({ id, summary, source, created_at, scope }: DeclaredRule): ListedFact {
  return {
    id,
    category: "declared",
    kind: "rule",
    content: summary,
    source,
    timestamp: created_at,
    evidence: [],
    data: { scope },
    status: "current",
  };
}
