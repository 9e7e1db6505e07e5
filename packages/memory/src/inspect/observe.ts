import {
  createInsightExtractors,
  createModuleGraphExtractor,
  type Extraction,
  runExtractors,
} from "@gromit/extract";
import type { Commit } from "@gromit/repo";
import { definitionsIn } from "../analysis/payload.js";
import { describeOutlines } from "../refresh/search-index.js";
import type { Session } from "../refresh/session.js";
import { FACTS } from "../worktree/layout.js";

/** The extractions that were last made, if that was for the state which `key` names. */
export function savedExtractions({ worktree }: Session, key: string): readonly Extraction[] | undefined {
  const saved = worktree.load<{ key: string; extractions: Extraction[] }>(FACTS);
  return saved?.key === key ? saved.extractions : undefined;
}

/** Whatever state they were made for. */
export function lastExtractions({ worktree }: Session): readonly Extraction[] {
  return worktree.load<{ extractions: Extraction[] }>(FACTS)?.extractions ?? [];
}

/** Runs the extractors whose inputs changed, and then those that build on their facts, the code's outlines and the history. */
export async function observe(
  session: Session,
  { key, history }: { key: string; history: readonly Commit[] },
): Promise<{ all: Extraction[]; rerun: Extraction[] }> {
  const { worktree, snapshot, signal } = session;
  const { outliner } = worktree.parts;
  const previous = lastExtractions(session);
  const options = { repo: snapshot, previous, signal };

  const first = await runExtractors(await session.extractors(), options);
  const [graph, index] = [await session.graph(), await session.index()];
  const version = describeOutlines(outliner, index);
  const moduleGraph = createModuleGraphExtractor({
    facts: first.flatMap(({ facts }) => facts),
    graph,
    graphVersion: version,
  });
  const definitionsOf = (path: string) => definitionsIn(index.payloadOf(path));
  const insights = createInsightExtractors({ graph, definitionsOf, version }, history);
  const all = [...first, ...(await runExtractors([moduleGraph, ...insights], options))];
  worktree.save(FACTS, { key, extractions: all });
  return { all, rerun: all.filter((extraction) => !previous.includes(extraction)) };
}
