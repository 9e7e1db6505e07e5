import { createInMemoryStore } from "@gromit/artifact";
import { GromitError } from "@gromit/errors";
import pLimit from "p-limit";
import { assertArguments, COMMANDS, checking, DOCTRINE, FACTS, OPENING, QUERIES } from "./arguments.js";
import type { Abortable, DoctrineBook, Memory, MemoryOptions } from "./contract.js";
import type { Session } from "./derive/context.js";
import { wireParts } from "./parts.js";
import { attachForQueries, openCell } from "./projects/attach.js";
import { createPathResolver } from "./queries/paths.js";
import { openWorktree } from "./worktree/worktree.js";

/** A command uses one of these, and would spend longer loading the others than working. */
const load = {
  context: async () => (await import("./queries/context.js")).buildContext,
  find: async () => (await import("./queries/find.js")).find,
  show: async () => (await import("./queries/show.js")).show,
  refs: async () => (await import("./uses/refs.js")).refs,
  impact: async () => (await import("./uses/impact.js")).impact,
  proof: async () => (await import("./queries/proof.js")).proof,
  checkWork: async () => (await import("./queries/check-work.js")).checkWork,
  checkDraft: async () => (await import("./uses/check-draft.js")).checkDraft,
  counter: async () => (await import("./queries/token-counter.js")).openTokenCounter,
  guide: async () => (await import("./queries/guide.js")).guide,
  status: async () => (await import("./queries/status.js")).status,
  report: async () => (await import("./queries/report.js")).writeReport,
  inspect: async () => (await import("./inspect/inspect.js")).inspect,
  preview: async () => (await import("./inference/passes.js")).previewInference,
  facts: () => import("./inference/fact-book.js"),
  notes: () => import("./notes/note-book.js"),
  commands: () => import("./commands/command-book.js"),
  share: async () => (await import("./team/share.js")).share,
  doctrine: async () => (await import("./doctrine/book.js")).openDoctrineBook,
};

/** Opens the memory of the repository around `repo`, or of a named project. Nothing is inspected until it is asked for. */
export async function openMemory(options: MemoryOptions = {}): Promise<Memory> {
  assertArguments("openMemory", OPENING, [options]);
  const parts = wireParts(options);
  const { repo: from = ".", project } = options;
  const attaching =
    project === undefined
      ? attachForQueries(parts, from)
      : parts.cells.get(project).then((cell) => openCell(parts, cell));
  // The code for queries is loaded while git finds the repository.
  const [attached, { withSession }] = await Promise.all([attaching, import("./derive/session.js")]);
  // A workspace that refused the cell may refuse to be read, too.
  const worktree = openWorktree(
    attached.unsaved ? wireParts({ ...options, artifacts: createInMemoryStore() }, parts.warn) : parts,
    attached,
  );
  const paths = createPathResolver({ root: attached.repo.root, from });

  let closed = false;
  const oneAtATime = pLimit(1);
  /** Calls take turns, so that each finds the work of the one before already done. */
  async function inTurn<T>(call: () => Promise<T>): Promise<T> {
    if (closed) throw new GromitError("MEMORY_CLOSED", "This memory is closed.", { remedy: "Open another." });
    return oneAtATime(async () => {
      await worktree.assertAttached();
      const result = await call();
      // The cell may have changed hands while it was being read.
      await worktree.assertAttached();
      return result;
    });
  }

  const query = <T>(use: (session: Session) => Promise<T>, { signal }: Abortable = {}) =>
    inTurn(() => withSession(worktree, use, { signal }));

  const queryInspected = <T>(use: (session: Session) => Promise<T>, { signal }: Abortable = {}) =>
    inTurn(() => withSession(worktree, use, { signal, inspectsIfNew: true }));

  const decide = (id: string, decision: "accepted" | "rejected") =>
    inTurn(async () => {
      const facts = await load.facts();
      const wholeId = await withSession(worktree, (session) => facts.decide(session, id, decision));
      return withSession(worktree, (session) => facts.get(session, wholeId));
    });

  const context: Memory["context"] = (level, how = {}) =>
    inTurn(async () => (await load.context())({ worktree, paths }, level, how));
  const withDoctrine = <T>(use: (book: DoctrineBook) => Promise<T>) =>
    inTurn(async () => use((await load.doctrine())(worktree, paths)));

  return checking<Memory>(QUERIES, {
    project: attached.cell.name,
    root: attached.repo.root,
    cell: attached.cell,
    assertAttached: worktree.assertAttached,
    context,
    brief: (task, how) => context("task", { ...how, task, spec: undefined }),
    briefChanged: ({ base, ...how } = {}) =>
      inTurn(async () => (await load.context())({ worktree, paths }, "task", { ...how, changed: { base } })),
    find: (task, how = {}) =>
      queryInspected(async (session) => (await load.find())(session, task, { ...how, paths }), how),
    show: <Shown>(target: string, how: Abortable = {}) =>
      queryInspected(async (session) => (await load.show())(session, target, paths) as Promise<Shown>, how),
    refs: (target, how = {}) =>
      queryInspected(async (session) => (await load.refs())(session, target, { ...how, paths }), how),
    impact: (target, how = {}) =>
      queryInspected(async (session) => (await load.impact())(session, target, { ...how, paths }), how),
    proof: (files, how) => queryInspected(async (session) => (await load.proof())(session, files), how),
    checkWork: (how = {}) => queryInspected(async (session) => (await load.checkWork())(session, how), how),
    checkDraft: (files, how) =>
      queryInspected(async (session) => (await load.checkDraft())(session, files), how),
    remember: (note, how = {}) =>
      query(async (session) => (await load.notes()).remember(session, note, { ...how, paths }), how),
    recall: (words = "", how = {}) =>
      query(async (session) => (await load.notes()).recall(session, words, { ...how, paths }), how),
    forget: (id, how) => query(async (session) => (await load.notes()).forget(session, id, how)),
    share: () => inTurn(async () => (await load.share())(worktree)),
    files: (how) => query(async ({ snapshot }) => snapshot.paths, how),
    hashes: (how) =>
      query(
        async ({ snapshot }) =>
          new Map(snapshot.files.map(({ path, hash, skipped }) => [path, skipped ? null : hash])),
        how,
      ),
    countTokens: async (text) => (await load.counter())(parts)(text),
    guide: (how = {}) => queryInspected(async (session) => (await load.guide())(session, how), how),
    status: (how = {}) => query(async (session) => (await load.status())(session), how),
    report: ({ output, signal } = {}) =>
      inTurn(async () => ({
        path: await (await load.report())(worktree, { output: output && paths.absolute(output)[0], signal }),
      })),
    inspect: (how) => inTurn(async () => (await load.inspect())(worktree, how)),
    previewInference: (how = {}) => query(async (session) => (await load.preview())(session, how), how),
    facts: checking<Memory["facts"]>(FACTS, {
      list: (filter) => query(async (session) => (await load.facts()).list(session, { ...filter, paths })),
      why: (id) => query(async (session) => (await load.facts()).why(session, id)),
      accept: (id) => decide(id, "accepted"),
      reject: (id) => decide(id, "rejected"),
    }),
    commands: checking<Memory["commands"]>(COMMANDS, {
      list: () => query(async (session) => (await load.commands()).list(session)),
      set: (kind, run, place) =>
        query(async (session) => (await load.commands()).set(session, { ...place, kind, run, paths })),
      hide: (run) => query(async (session) => (await load.commands()).hide(session, run)),
      unset: (id) => query(async (session) => (await load.commands()).unset(session, id)),
      recordRun: (run) => inTurn(async () => (await load.commands()).recordRun(worktree, run)),
    }),
    doctrine: checking<Memory["doctrine"]>(DOCTRINE, {
      list: () => withDoctrine((book) => book.list()),
      add: (rule) => withDoctrine((book) => book.add(rule)),
      edit: (id, change) => withDoctrine((book) => book.edit(id, change)),
      remove: (id) => withDoctrine((book) => book.remove(id)),
      replace: (basis, rules) => withDoctrine((book) => book.replace(basis, rules)),
      export: (format) => withDoctrine((book) => book.export(format)),
      import: (text, how) => withDoctrine((book) => book.import(text, how)),
    }),
    async close() {
      closed = true;
      await oneAtATime(() => {});
    },
  });
}
