import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { Bindings, BindingsView } from "@gromit/fact/internal";
import type { LocatedImportGraph } from "@gromit/graph";
import type { BindableCode, BoundFile } from "@gromit/graph/internal";
import { createLanguageTable, type FileTree, type LanguagePack } from "@gromit/outline";
import {
  type BindingReader,
  findFormat,
  loadBindingReader,
  viewBindings,
} from "@gromit/outline/internal/bindings";
import type { RepoFile } from "@gromit/repo";
import { mayHoldWords } from "@gromit/repo/internal";
import { compareText, memoize } from "@gromit/text/internal";
import type { Session } from "../derive/context.js";
import { imports } from "../derive/graph.js";
import { openBindingStore } from "./binding-store.js";

/** The code as it would be if the files that a change deleted were still there, and empty. */
export interface RestoredCode {
  readonly deleted: ReadonlySet<string>;
  readonly tree: FileTree;
  readonly graph: LocatedImportGraph;
}

const NO_BINDINGS: Bindings = { scopes: [{ kind: "namespace" }], names: new Map() };
/** Lets signals through while many files are read. */
const FILES_PER_YIELD = 50;
const NO_LISTENER = { onLookup() {}, onSharedLookup() {}, onGroup() {} };

/** Lends a session's code to a question about uses, and then keeps the bindings that were read for it. */
export async function withBindableCode<Answer>(
  session: Session,
  ask: (code: BindableCode) => Promise<Answer>,
  restored?: RestoredCode,
): Promise<Answer> {
  const { snapshot, languages, readText, signal } = session;
  const { index, definitionsOf, scopeOf, createResolver } = await session.analysis();
  const graph = restored?.graph ?? (await session.run.get(imports));
  const has = (path: string) => snapshot.file(path) !== undefined;
  const resolver = createResolver(
    restored?.tree ?? { paths: snapshot.paths, has, readText, scopeOf },
    NO_LISTENER,
  );
  const store = openBindingStore(session);
  const failed = new Set<string>();
  const loadReader = memoize((pack: LanguagePack) => loadBindingReader(pack));
  const getOutline = memoize(definitionsOf);
  const getFormat = memoize((path: string) => findFormat(languages.table.findPack(path)));
  let filesRead = 0;

  async function readBindings(path: string, reader: BindingReader): Promise<BindingsView | undefined> {
    if (restored?.deleted.has(path)) return viewBindings(NO_BINDINGS);
    const stored = reader.open ? undefined : store.get(path);
    const text = stored ? undefined : await readText(path);
    if (text === undefined) return stored;
    if (++filesRead % FILES_PER_YIELD === 0) await yieldToEventLoop(undefined, { signal });
    try {
      if (reader.open) return reader.open(text, getOutline(path));
      const bindings = await reader.read(text, path);
      store.add(path, bindings);
      return viewBindings(bindings);
    } catch {
      // Whatever the cause, the answer names the file, and takes each line of it with the word for a possible use.
      failed.add(path);
      return undefined;
    }
  }

  /** A script's first line chooses its pack, and its outline records that. */
  function findPack(path: string): LanguagePack | undefined {
    const named = languages.table.findPack(path);
    const extension = named ? undefined : scopeOf(path)?.extension;
    return extension === undefined ? named : createLanguageTable().findPack(`script.${extension}`);
  }

  const openBindings = memoize(async (path: string): Promise<BoundFile | undefined> => {
    const pack = findPack(path);
    const reader = pack && (await loadReader(pack));
    const view = reader && (await readBindings(path, reader));
    return view && { ...view, path, dialect: reader.dialect };
  });
  const resolveFrom = memoize((from: string) =>
    memoize((specifier: string) => resolver.resolve(from, { specifier, line: 0 })),
  );

  function listUnread(words: readonly string[]): string[] {
    const searched = snapshot.files.filter((file) => {
      if (!file.skipped || /link/.test(file.skipped)) return false;
      const isCode = languages.table.findPack(file.path) !== undefined && !getFormat(file.path);
      return isCode || isDenseText(file);
    });
    const holders = searched.filter((file) => mayHoldWords(session.worktree.repo.root, file, words));
    return [...failed, ...holders.map(({ path }) => path)].sort(compareText);
  }

  try {
    return await ask({
      paths: snapshot.paths,
      has,
      file: snapshot.file,
      readText,
      definitionsOf: getOutline,
      importsOf: graph.importsOf,
      importersOf: graph.importersOf,
      listFilesWithWord: memoize(index.listFilesWithWord),
      listDefiners: memoize((name: string) => index.listDefiners(name).filter((path) => !getFormat(path))),
      findFormat: getFormat,
      getFamily: memoize(async (path: string) => {
        const pack = findPack(path);
        return pack && ((await loadReader(pack))?.dialect.family ?? pack.name);
      }),
      openBindings,
      listUnread,
      resolveImport: (from, specifier) => resolveFrom(from)(specifier),
    });
  } finally {
    await store.close();
  }
}

/** Such as a template on one line. Data, images and what a build made aren't worth reading for each question. */
function isDenseText({ path, skipped, role }: RepoFile): boolean {
  return skipped === "minified" && !/^(?:data|generated|vendored)$/.test(role) && !path.endsWith(".svg");
}
