import { createDoctrineBook, type DoctrineBook } from "@gromit/doctrine/internal";
import { redactSecrets } from "@gromit/repo/internal";
import type { PathResolver } from "../queries/paths.js";
import type { Worktree } from "../worktree/worktree.js";
import { resolveTypedScope } from "./typed-scope.js";

export function openDoctrineBook(worktree: Worktree, paths: PathResolver): DoctrineBook {
  const { parts, cell, repo, unsaved } = worktree;
  return createDoctrineBook({
    store: parts.doctrine,
    cell,
    warn: parts.warn,
    redact: redactSecrets,
    listShared: async () => (await parts.readTeamFile(repo.root)).rules,
    listFiles: () => repo.listAllFiles(),
    assertStored() {
      if (unsaved) throw unsaved;
    },
    resolveScope: (glob) => resolveTypedScope(glob, paths),
    expandFactIds: async (ids) =>
      (await import("../inference/fact-book.js")).expandInferredIds(worktree, ids),
  });
}
