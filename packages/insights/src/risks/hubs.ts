import type { Finding, ListedFile } from "@gromit/fact/contract";
import { appliesTo, isProductCode } from "@gromit/fact/internal/drafts";
import type { ImportGraph } from "@gromit/graph/contract";
import { getFolder, inlineCode, isWithin, plural, tally } from "@gromit/text/internal";

const LEAST = { importers: 8, share: 0.04 };

/** The files, or where a language imports folders, the folders, that most other code depends on. */
export function findHubs(files: readonly ListedFile[], graph: ImportGraph): Finding[] {
  const paths = files.filter(isProductCode).map(({ path }) => path);
  const targets = paths.flatMap((path) =>
    graph.importsOf(path).flatMap((target) => (isParentModule(target, path) ? [] : target)),
  );
  return tally(targets, (target) => target)
    .filter(([, importers]) => importers >= Math.max(LEAST.importers, paths.length * LEAST.share))
    .flatMap(([target, importers]) => {
      const isFile = paths.includes(target);
      const members = isFile ? [target] : paths.filter((path) => getFolder(path) === target);
      if (!members[0]) return [];
      return {
        content: `${inlineCode(isFile ? target : `${target}/`)} is used by ${plural(importers, "source file")}`,
        source: target,
        evidence: [{ path: members[0], start_line: 1 }],
        ...appliesTo({ paths: members }),
      };
    });
}

/** A Rust module opens with `use super::*` as a habit, whatever it needs. */
function isParentModule(target: string, importer: string): boolean {
  return target.endsWith(".rs") && isWithin(importer, target.replace(/(?:\/(?:lib|main|mod))?\.rs$/, ""));
}
