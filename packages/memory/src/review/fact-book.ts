import { type Rule, ruleApplies } from "@gromit/doctrine";
import { GromitError } from "@gromit/errors";
import { isWithin, listSome } from "@gromit/text";
import type { Explanation, FactFilter, ListedFact } from "../contract.js";
import type { Session } from "../derive/context.js";
import { DECISIONS, type Decision, INFERRED } from "../inference/stored.js";
import { loadKnowledge } from "../inspect/knowledge.js";
import type { PathResolver } from "../queries/paths.js";
import type { Worktree } from "../worktree/worktree.js";
import { explain } from "./explain.js";

/** Fewer characters than this would name a fact by accident. */
const MIN_PREFIX = 6;

async function everything(session: Session) {
  const { parts, cell } = session.worktree;
  const { rules } = await parts.doctrine.load(cell);
  const { observed, beliefs } = await loadKnowledge(session);
  const all: ListedFact[] = [
    ...rules.map(asFact),
    ...observed.map((fact) => ({ ...fact, status: "current" as const })),
    ...beliefs.map(({ fact, verdict }) => ({ ...fact, ...verdict })),
  ];
  return { all, rules, beliefs };
}

function asFact({ id, summary, source, created_at, scope }: Rule): ListedFact {
  const said = { category: "declared", kind: "rule", content: summary, source } as const;
  return { id, ...said, timestamp: created_at, evidence: [], data: { scope }, status: "current" };
}

export async function list(
  session: Session,
  { category, kind, status, path, paths }: FactFilter & { paths: PathResolver },
): Promise<ListedFact[]> {
  const { all, rules } = await everything(session);
  // A stale fact may cite a file that is gone.
  const known = [...session.snapshot.files, ...all.flatMap(({ evidence }) => evidence)];
  const place = path === undefined ? undefined : paths.among(path, known);
  const files = place ? known.map((file) => file.path).filter((file) => isWithin(file, place)) : [];
  const concerns = ({ id, evidence }: ListedFact, folder: string) =>
    evidence.some((cited) => isWithin(cited.path, folder)) ||
    rules.some((rule) => rule.id === id && files.some((file) => ruleApplies(rule, file)));

  return all.filter(
    (fact) =>
      (!category || fact.category === category) &&
      (!kind || fact.kind.toLowerCase() === kind.toLowerCase()) &&
      (status ? fact.status === status : fact.status !== "rejected") &&
      (!place || concerns(fact, place)),
  );
}

export async function why(session: Session, id: string): Promise<Explanation> {
  const { all, beliefs } = await everything(session);
  const fact = withId(all, id);
  return explain(session, fact, { all, belief: beliefs.find((each) => each.fact.id === fact.id) });
}

/** Resolves to the fact's whole id. Only a later session sees the decision. */
export async function decide(session: Session, id: string, decision: Decision["decision"]): Promise<string> {
  const { parts, cell, assertWritable } = session.worktree;
  const { id: fact_id, category, status, reason } = withId((await everything(session)).all, id);
  if (category !== "inferred") {
    throw new GromitError(
      "INVALID_ARGUMENT",
      `${fact_id} is ${category}. Only an inferred fact can be ${decision}.`,
      {
        remedy:
          category === "declared"
            ? `Use \`gromit doctrine edit\` or \`gromit doctrine remove\`.`
            : "Change the file that it comes from, or say what is right with `gromit doctrine add`.",
      },
    );
  }
  if (decision === "accepted" && status === "stale") {
    throw new GromitError("INVALID_ARGUMENT", `${fact_id} is stale, and can't be accepted. ${reason}`, {
      remedy:
        "Infer it again with `gromit project inspect --infer`, or declare it with `gromit doctrine add`.",
    });
  }

  await assertWritable();
  await parts.artifacts.update(cell, DECISIONS, (old) => {
    const decisions = old?.decisions ?? [];
    if (decisions.some((each) => each.fact_id === fact_id && each.decision === decision))
      return { decisions };
    const others = decisions.filter((each) => each.fact_id !== fact_id);
    return { decisions: [...others, { fact_id, decision, decided_at: new Date().toISOString() }] };
  });
  return fact_id;
}

export async function get(session: Session, id: string): Promise<ListedFact> {
  return withId((await everything(session)).all, id);
}

/** The whole id of each, for a rule that overrides them. */
export async function inferredIds({ parts, cell }: Worktree, ids: readonly string[]): Promise<string[]> {
  const { facts = [] } = (await parts.artifacts.read(cell, INFERRED)) ?? {};
  return ids.map((id) => withId(facts, id, "inferred fact").id);
}

function withId<T extends { id: string }>(facts: readonly T[], typed: string, noun = "fact"): T {
  const start = typed
    .trim()
    .toLowerCase()
    .replace(/^(?=[\da-f]{4,}$)/, "f-");
  const exact = facts.find(({ id }) => id.toLowerCase() === typed.trim().toLowerCase());
  const found = exact
    ? [exact]
    : facts.filter(({ id }) => start.length >= MIN_PREFIX && id.startsWith(start));
  if (found[0] && found.length === 1) return found[0];
  const ids = found.map(({ id }) => id);
  throw new GromitError(
    "FACT_NOT_FOUND",
    `There is no ${found.length > 0 ? "single " : ""}${noun} "${typed}".`,
    {
      remedy: found.length > 0 ? `Use one of ${listSome(ids, 5)}.` : "`gromit facts list` gives the ids.",
    },
  );
}
