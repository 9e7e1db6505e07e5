import { availableParallelism } from "node:os";
import { isGromitError } from "@gromit/errors";
import { createEngine, type Engine } from "@gromit/provenance/engine";
import { combineLanguages } from "../analysis/languages.js";
import { openAnalysis } from "../analysis/open-analysis.js";
import { startScanHelper } from "../analysis/scan-helper.js";
import { openWorkers } from "../analysis/workers.js";
import { loadPluginPacks } from "../plugins/load-plugins.js";
import { EXPORT } from "../worktree/layout.js";
import type { Worktree } from "../worktree/worktree.js";
import type { Analysis, Session } from "./context.js";

export interface SessionOptions {
  readonly signal?: AbortSignal;
  /** For a caller that reports on files itself, or must leave them to be reported as new by the next. */
  readonly quiet?: boolean;
  /** A project is inspected on first use. After that, a query derives only what it shows. */
  readonly inspectsIfNew?: boolean;
}

/** Enough for twenty processes that edit files and take turns at the lock. */
const MAX_ATTEMPTS = 20;

const engines = new WeakMap<Worktree, Engine<Session>>();

/** Runs `use` on a fresh snapshot, and again if a file changes under it or the cache proves damaged. */
export async function withSession<T>(
  worktree: Worktree,
  use: (session: Session) => Promise<T>,
  options: SessionOptions = {},
): Promise<T> {
  let hasWaitedForWriters = false;
  for (let attempt = 1; ; attempt++) {
    const workers = openWorkers(worktree.repo.root);
    try {
      return await runSession({ worktree, workers }, use, options);
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || !isGromitError(error, "REPO_CHANGED", "CACHE_DAMAGED")) throw error;
      if (error.code === "REPO_CHANGED") continue;
      if (!hasWaitedForWriters) {
        // A cache that another process is emptying looks damaged until that has finished.
        hasWaitedForWriters = true;
        await worktree.exclusively(async () => {}, options.signal);
        continue;
      }
      worktree.parts.warn({ code: "DATA_REBUILT", message: `${error.message} The cache is being rebuilt.` });
      await clearCache(worktree, options.signal);
    } finally {
      workers.close();
    }
  }
}

export function clearCache(worktree: Worktree, signal?: AbortSignal): Promise<void> {
  engines.delete(worktree);
  worktree.scans.forget();
  return worktree.exclusively(async () => worktree.cache.remove(""), signal);
}

async function runSession<T>(
  { worktree, workers }: Pick<Session, "worktree" | "workers">,
  use: (session: Session) => Promise<T>,
  { signal, quiet = false, inspectsIfNew = false }: SessionOptions,
): Promise<T> {
  signal?.throwIfAborted();
  const { outliner, languages: givenPacks = [] } = worktree.parts;
  const hosted = await loadPluginPacks(worktree, signal);
  const languages = combineLanguages(outliner, [...hosted.map(({ pack }) => pack), ...givenPacks]);
  const canHelp = worktree.parts.mayUseWorkers && languages.added.length === 0 && availableParallelism() > 1;
  const snapshot = await worktree.repo.snapshot({
    previous: worktree.scans.load,
    languages: languages.table,
    startHelper: canHelp ? (paths) => startScanHelper(workers, paths) : undefined,
    signal,
  });
  worktree.prune();
  worktree.scans.save(snapshot.state);
  if (!quiet) for (const { warning } of snapshot.changed) if (warning) worktree.parts.warn(warning);

  const engine = engines.get(worktree) ?? createEngine<Session>(worktree.results);
  engines.set(worktree, engine);
  const started = new Map<unknown, Promise<unknown>>();
  let run: Session["run"] | undefined;
  let analysis: Promise<Analysis> | undefined;
  let openedAnalysis: Analysis | undefined;
  const texts = new Map<string, Promise<string | undefined>>();
  async function readText(path: string): Promise<string | undefined> {
    // Reading a file is no reason to wait for the analysis, which may have to index all the others.
    return snapshot.readText(path, { redactedLines: openedAnalysis?.redactedLinesOf(path) });
  }
  const session: Session = {
    worktree,
    snapshot,
    languages,
    workers,
    signal,
    isQuiet: quiet,
    get run() {
      run ??= engine.start(session);
      return run;
    },
    async analysis() {
      analysis ??= openAnalysis(session);
      openedAnalysis = await analysis;
      return openedAnalysis;
    },
    readText(path) {
      const text = texts.get(path) ?? readText(path);
      texts.set(path, text);
      return text;
    },
    once<Value>(start: (session: Session) => Promise<Value>) {
      if (!started.has(start)) started.set(start, start(session));
      return started.get(start) as Promise<Value>;
    },
  };

  try {
    if (inspectsIfNew && !worktree.results.has(EXPORT))
      await (await import("./export.js")).inspectNewProject(session);
    return await use(session);
  } finally {
    for (const { close } of hosted) close();
    // Each result holds for the inputs that it names, so it is worth keeping even if the query failed.
    run?.finish();
    // A failure to open it has already reached `use`.
    (await analysis?.catch(() => undefined))?.close();
  }
}
