import { createModuleGraphExtractor, type Extraction, runExtractors } from "@gromit/extract";
import type { Session } from "../refresh/session.js";

const SAVED_AS = "facts";

/** The extractions that were last made, if that was for the state which `key` names. */
export function savedExtractions({ worktree }: Session, key: string): readonly Extraction[] | undefined {
  const saved = worktree.load<{ key: string; extractions: Extraction[] }>(SAVED_AS);
  return saved?.key === key ? saved.extractions : undefined;
}

/** Runs the extractors whose inputs changed, and then the module graph, which builds on the packages that they found. */
export async function observe(
  session: Session,
  key: string,
): Promise<{ all: Extraction[]; rerun: Extraction[] }> {
  const { worktree, snapshot, signal } = session;
  const { extractors, outliner } = worktree.parts;
  const previous = worktree.load<{ extractions: Extraction[] }>(SAVED_AS)?.extractions ?? [];
  const options = { repo: snapshot, previous, signal };

  const first = await runExtractors(extractors, options);
  const moduleGraph = createModuleGraphExtractor({
    facts: first.flatMap(({ facts }) => facts),
    graph: await session.graph(),
    graphVersion: outliner.version,
  });
  const all = [...first, ...(await runExtractors([moduleGraph], options))];
  worktree.save(SAVED_AS, { key, extractions: all });
  return { all, rerun: all.filter((extraction) => !previous.includes(extraction)) };
}
