import { isGromitError } from "@gromit/errors";
import type { Extractor, ImportGraph } from "@gromit/extract";
import { recentChurn } from "@gromit/extract/history";
import type { Commit, ScanState, Snapshot } from "@gromit/repo";
import type { SearchIndex } from "@gromit/search";
import { loadPlugins } from "../plugins/load-plugins.js";
import type { Worktree } from "../worktree/worktree.js";
import { openResolver, refreshGraph } from "./graph.js";
import { refreshHistory } from "./history.js";
import { refreshIndex } from "./search-index.js";

/** The work tree at one moment. Each thing derived from it is refreshed when it is first asked for. */
export interface Session {
  readonly worktree: Worktree;
  readonly snapshot: Snapshot;
  readonly signal?: AbortSignal;
  index(): Promise<SearchIndex>;
  /** The built-in ones, then the user's plugins. */
  extractors(): Promise<readonly Extractor[]>;
  graph(): Promise<ImportGraph>;
  /** For a few files, this is far quicker than the graph. */
  importsOf(path: string): Promise<string[]>;
  history(): Promise<readonly Commit[]>;
  churn(): ReturnType<typeof recentChurn>;
}

export interface SessionOptions {
  readonly signal?: AbortSignal;
  /** For a caller that reports on files itself, or must leave them to be reported as new by the next. */
  readonly quiet?: boolean;
}

/** Enough for twenty processes that edit files and take turns at the lock. */
const MAX_ATTEMPTS = 20;

/** Runs `use` on a fresh snapshot, and again if a file changes under it or the cache proves damaged. */
export async function withSession<T>(
  worktree: Worktree,
  use: (session: Session) => Promise<T>,
  options: SessionOptions = {},
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await runSession(worktree, use, options);
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || !isGromitError(error, "REPO_CHANGED", "CACHE_DAMAGED")) throw error;
      if (error.code === "REPO_CHANGED") continue;
      worktree.parts.warn({ code: "DATA_REBUILT", message: `${error.message} The cache is being rebuilt.` });
      await clearCache(worktree, options.signal);
    }
  }
}

export function clearCache(worktree: Worktree, signal?: AbortSignal): Promise<void> {
  return worktree.exclusively(async () => worktree.cache.remove(""), signal);
}

async function runSession<T>(
  worktree: Worktree,
  use: (session: Session) => Promise<T>,
  { signal, quiet }: SessionOptions,
) {
  signal?.throwIfAborted();
  const previous = worktree.load<ScanState>("scan");
  const snapshot = await worktree.repo.snapshot({ previous, signal });
  worktree.prune();
  if (snapshot.state !== previous) worktree.save("scan", snapshot.state);
  if (!quiet) for (const { warning } of snapshot.changed) if (warning) worktree.parts.warn(warning);

  let index: Promise<SearchIndex> | undefined;

  const resolver = once(() => openResolver(session));
  const importsOf = async (path: string) => (await (await resolver())(path)).map(([target]) => target);
  const session: Session = {
    worktree,
    snapshot,
    signal,
    index: () => (index ??= refreshIndex(session, { readHistory: session.history, importsOf })),
    extractors: once(async () => [
      ...(await worktree.parts.extractors()),
      ...(await loadPlugins(worktree, signal)),
    ]),
    graph: once(() => refreshGraph(session)),
    importsOf,
    history: once(() => refreshHistory(session)),
    churn: once(async () => recentChurn(await session.history(), snapshot)),
  };
  try {
    return await use(session);
  } finally {
    // A failure to open it has already reached `use`.
    (await index?.catch(() => undefined))?.close();
  }
}

function once<T>(start: () => Promise<T>): () => Promise<T> {
  let started: Promise<T> | undefined;
  return () => (started ??= start());
}
