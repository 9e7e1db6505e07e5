import { getErrorMessage, isGromitError } from "@gromit/errors/internal";
import { createImportResolver } from "@gromit/outline";
import { collectLinks, resolveThroughLinks } from "@gromit/outline/internal";
import type { Analysis, Session } from "../derive/context.js";

/** An added pack's resolver may fail. That costs the imports that it fails on, and one warning for the pack. */
export function createResolverGuard({
  languages,
  worktree,
  snapshot,
  signal,
}: Session): Pick<Analysis, "createResolver" | "hasLostEdges"> {
  const failedPacks = new Set<string | undefined>();

  function reportFailure(path: string, error: unknown): void {
    const name = languages.table.findPack(path)?.name;
    if (failedPacks.has(name)) return;
    failedPacks.add(name);
    worktree.parts.warn({
      code: "FILE_SKIPPED",
      message: `This answer may lack imports, since the language pack "${name}" failed on those of ${path}: ${getErrorMessage(error)}`,
    });
  }

  return {
    hasLostEdges: () => failedPacks.size > 0,
    createResolver(tree, listener) {
      const resolver = resolveThroughLinks(tree, collectLinks(snapshot.files), (linkedTree) =>
        createImportResolver(linkedTree, { listener, languages: languages.added }),
      );
      if (languages.added.length === 0) return resolver;
      return {
        resolve: (from, imported) =>
          resolver.resolve(from, imported).catch((error) => {
            const isInterrupted = signal?.aborted || isGromitError(error, "REPO_CHANGED", "CACHE_DAMAGED");
            if (isInterrupted || !languages.isAdded(from)) throw error;
            reportFailure(from, error);
            return [];
          }),
      };
    },
  };
}
