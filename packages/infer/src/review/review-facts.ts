import type { Evidence, Fact } from "@gromit/fact/contract";
import { listSome } from "@gromit/text/internal";
import type {
  Decision,
  DeclaredRule,
  InferenceStore,
  LocatedFact,
  ReviewedFact,
  SourceTree,
  Verdict,
} from "../contract.js";
import { locateFact } from "./locate.js";
import { definesSubjectOf, isRewording, subjectKey } from "./subjects.js";

/** Whether a fact may reach guides and packets. */
export function isActive({ verdict }: ReviewedFact): boolean {
  return verdict.status === "current" || verdict.status === "accepted";
}

/** The stored facts, judged by the work tree and by people. `overrideByObserved` completes the review. */
export async function loadReviewedFacts(store: InferenceStore, tree: SourceTree): Promise<ReviewedFact[]> {
  const { facts } = await store.readInference();
  if (facts.length === 0) return [];
  return reviewFacts(store, await Promise.all(facts.map((fact) => locateFact(fact, tree))));
}

/** Judges facts by the rules and decisions that the store holds now. */
export async function reviewFacts(
  store: InferenceStore,
  facts: readonly LocatedFact[],
): Promise<ReviewedFact[]> {
  const rules = await store.readRules();
  const decisions = new Map((await store.readDecisions()).map((each) => [each.fact_id, each]));

  const reviewed = facts.map((located): ReviewedFact => {
    const decision = decisions.get(located.fact.id);
    const denial = findDenial(located.fact.id, decision?.decision, rules);
    const verdict = denial ?? judgeFact(located, decision, rules);
    return { ...located, decision, verdict, isDenied: denial !== undefined };
  });
  return denyRewordings(reviewed);
}

/** An observed fact beats an inferred one on the same subject. */
export function overrideByObserved(
  reviewed: readonly ReviewedFact[],
  observed: readonly Fact[],
): ReviewedFact[] {
  if (reviewed.length === 0) return [];
  const firstBySubject = new Map(observed.toReversed().map((fact) => [subjectKey(fact), fact]));
  firstBySubject.delete(undefined);
  return reviewed.map((each) => {
    const winner = isActive(each) && firstBySubject.get(subjectKey(each.fact));
    if (!winner) return each;
    return {
      ...each,
      verdict: overrideWith(winner.id, `The observed fact ${winner.id} has the same subject.`),
    };
  });
}

/** The verdict on a fact that a person rejected, or named in a rule. */
export function findDenial(
  id: string,
  decision: Decision["decision"] | undefined,
  rules: readonly Pick<DeclaredRule, "id" | "summary" | "overrides">[],
): Verdict | undefined {
  if (decision === "rejected") return { status: "rejected", reason: "A person rejected it." };
  const namesFact = (text: string) => text.toLowerCase().includes(id);
  const rule = rules.find(({ summary, overrides }) => namesFact(summary) || overrides?.some(namesFact));
  return rule && overrideWith(rule.id, `The rule ${rule.id} overrides it.`);
}

function judgeFact(
  { fact, lostEvidence }: LocatedFact,
  decision: Decision | undefined,
  rules: readonly DeclaredRule[],
): Verdict {
  const rule = rules.find(
    (each) => definesSubjectOf(each, fact) && fact.evidence.some(({ path }) => each.appliesTo(path)),
  );
  if (rule) return overrideWith(rule.id, `The rule ${rule.id} defines the same subject.`);
  return judgeByEvidence(lostEvidence, decision !== undefined);
}

export function judgeByEvidence(lostEvidence: readonly Evidence[], isAccepted: boolean): Verdict {
  if (lostEvidence.length === 0) return { status: isAccepted ? "accepted" : "current" };
  const places = lostEvidence.map(({ path, start_line, end_line }) => `${path}:${start_line}-${end_line}`);
  return { status: "stale", reason: `What it cites has changed: ${listSome(places, 3)}.` };
}

function denyRewordings(reviewed: readonly ReviewedFact[]): ReviewedFact[] {
  const denied = reviewed.filter(({ isDenied, lostEvidence }) => isDenied && lostEvidence.length === 0);
  return reviewed.map((each) => {
    if (each.verdict.status !== "current") return each;
    const original = denied.find(({ fact }) => isRewording(fact, each.fact));
    if (!original) return each;
    const reason = `It rewords ${original.fact.id}, which is ${original.verdict.status}.`;
    return { ...each, verdict: { ...original.verdict, reason } };
  });
}

function overrideWith(winnerId: string, reason: string): Verdict {
  return { status: "overridden", reason, overridden_by: winnerId };
}
