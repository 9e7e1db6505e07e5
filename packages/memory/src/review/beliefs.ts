import { type Rule, ruleApplies } from "@gromit/doctrine";
import type { Fact } from "@gromit/fact";
import { definesSubjectOf, isRewording, subjectKey } from "@gromit/infer/review";
import { listSome } from "@gromit/text";
import type { ListedFact } from "../contract.js";
import type { Session } from "../derive/context.js";
import { DECISIONS, type Decision, INFERRED } from "../inference/stored.js";
import type { Worktree } from "../worktree/worktree.js";
import { type Located, locate } from "./locate.js";

type Verdict = Pick<ListedFact, "status" | "reason" | "overridden_by">;

/** An inferred fact, and what is now made of it. */
export interface Belief extends Located {
  readonly verdict: Verdict;
  readonly decision?: Decision;
  /** A person rejected or overrode this very fact, so its rewordings share its fate. */
  readonly isDenied: boolean;
}

export function stands({ verdict }: Belief): boolean {
  return verdict.status === "current" || verdict.status === "accepted";
}

/** Judged by the work tree and by people. `besideObserved` completes that. */
export async function loadBeliefs({ worktree, snapshot }: Session): Promise<Belief[]> {
  const stored = await worktree.parts.artifacts.read(worktree.cell, INFERRED);
  if (!stored) return [];
  return judge(worktree, await Promise.all(stored.facts.map((fact) => locate(fact, snapshot))));
}

export async function judge({ parts, cell }: Worktree, facts: readonly Located[]): Promise<Belief[]> {
  const { rules } = await parts.doctrine.load(cell);
  const { decisions = [] } = (await parts.artifacts.read(cell, DECISIONS)) ?? {};
  const decided = new Map(decisions.map((each) => [each.fact_id, each]));

  const beliefs = facts.map((located): Belief => {
    const decision = decided.get(located.fact.id);
    const denial = denialOf(located.fact, decision, rules);
    const verdict = denial ?? verdictOn(located, decision, rules);
    return { ...located, decision, verdict, isDenied: denial !== undefined };
  });
  const denied = beliefs.filter(({ isDenied, lost }) => isDenied && lost.length === 0);
  return beliefs.map((belief) => {
    const original =
      belief.verdict.status === "current" && denied.find(({ fact }) => isRewording(fact, belief.fact));
    if (!original) return belief;
    const reason = `It rewords ${original.fact.id}, which is ${original.verdict.status}.`;
    return { ...belief, verdict: { ...original.verdict, reason } };
  });
}

function denialOf({ id }: Fact, decision: Decision | undefined, rules: readonly Rule[]): Verdict | undefined {
  if (decision?.decision === "rejected") return { status: "rejected", reason: "A person rejected it." };
  const names = (text: string) => text.toLowerCase().includes(id);
  const rule = rules.find(({ summary, overrides }) => names(summary) || overrides?.some(names));
  return rule && overridden(rule.id, `The rule ${rule.id} overrides it.`);
}

function verdictOn({ fact, lost }: Located, decision: Decision | undefined, rules: readonly Rule[]): Verdict {
  const rule = rules.find(
    (each) => definesSubjectOf(each, fact) && fact.evidence.some(({ path }) => ruleApplies(each, path)),
  );
  if (rule) return overridden(rule.id, `The rule ${rule.id} defines the same subject.`);
  if (lost.length === 0) return { status: decision ? "accepted" : "current" };
  const places = lost.map(({ path, start_line, end_line }) => `${path}:${start_line}-${end_line}`);
  return { status: "stale", reason: `What it cites has changed: ${listSome(places, 3)}.` };
}

/** An observed fact beats an inferred one on the same subject. */
export function besideObserved(beliefs: readonly Belief[], observed: readonly Fact[]): Belief[] {
  if (beliefs.length === 0) return [];
  const measured = new Map(observed.toReversed().map((fact) => [subjectKey(fact), fact]));
  measured.delete(undefined);
  return beliefs.map((belief) => {
    const winner = stands(belief) && measured.get(subjectKey(belief.fact));
    if (!winner) return belief;
    return {
      ...belief,
      verdict: overridden(winner.id, `The observed fact ${winner.id} has the same subject.`),
    };
  });
}

function overridden(by: string, reason: string): Verdict {
  return { status: "overridden", reason, overridden_by: by };
}
