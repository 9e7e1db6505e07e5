import type { Evidence } from "@gromit/fact";
import { cutText, splitLines } from "@gromit/text";
import type { Explanation, ListedFact } from "../contract.js";
import type { Session } from "../derive/context.js";
import type { Belief } from "./beliefs.js";

const MAX_LINES = 40;
const MAX_LINE_LENGTH = 400;

/** `belief` is given for an inferred fact. `all` are the facts that it may relate to. */
export async function explain(
  session: Session,
  fact: ListedFact,
  { all, belief }: { all: readonly ListedFact[]; belief?: Belief },
): Promise<Explanation> {
  const relate = (relation: Explanation["related"][number]["relation"], ids: unknown) =>
    [ids]
      .flat()
      .filter((id) => typeof id === "string")
      .map((id) => ({ relation, id, content: all.find((each) => each.id === id)?.content ?? null }));
  const beaten = all.filter(({ overridden_by }) => overridden_by === fact.id).map(({ id }) => id);

  return {
    ...fact,
    evidence: await Promise.all(
      fact.evidence.map(async (cited) => ({
        ...cited,
        text: await linesOf(session, cited),
        changed: belief?.lost.includes(cited) ?? false,
      })),
    ),
    provenance: await provenanceOf(session, fact, belief),
    ...(belief?.decision && { decided_at: belief.decision.decided_at }),
    related: [
      ...relate("based_on", belief?.fact.data?.based_on),
      ...relate("overridden_by", fact.overridden_by),
      ...relate("overrides", beaten),
    ],
  };
}

async function linesOf({ snapshot }: Session, { path, start_line, end_line }: Evidence) {
  const text = await snapshot.readText(path);
  if (text === undefined) return null;
  return splitLines(text)
    .slice(start_line - 1, Math.min(end_line, start_line - 1 + MAX_LINES))
    .map((line) => (line.length > MAX_LINE_LENGTH ? `${cutText(line, MAX_LINE_LENGTH)}…` : line))
    .join("\n");
}

async function provenanceOf({ worktree }: Session, { id }: ListedFact, belief?: Belief) {
  if (belief) {
    const { inferrer, prompt_version, module: _, ...rest } = belief.stored.origin;
    return { extractor: inferrer, extractor_version: prompt_version, ...rest };
  }
  const record = await worktree.tracker.check(id);
  if (record?.subject !== "fact") return null;
  const { extractor, extractor_version, git_sha, input_hashes } = record;
  return { extractor, extractor_version, git_sha, input_hashes };
}
