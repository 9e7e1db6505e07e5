import { folderOf } from "@gromit/text";
import type { IndexView } from "../contract.js";
import type { Past } from "../history/past.js";
import { add, noScores, type Scope, type Scores } from "../rank/scope.js";

/** Added to a file's commits, so that one shared commit of one isn't a habit. */
const DOUBT = 3;

/**
 * A request describes where a fault shows, and the cause is often next door. `leads` are the
 * likeliest files so far, each with its likelihood.
 */
export async function neighbourSignals(
  scope: Scope,
  {
    leads,
    candidates,
    past,
    importsOf,
  }: { leads: ReadonlyMap<number, number>; candidates: readonly number[]; past: Past } & Pick<
    IndexView,
    "importsOf"
  >,
): Promise<Record<"imported" | "changedWith" | "sameFolder", Scores>> {
  const { corpus } = scope;
  const [imported, changedWith, sameFolder] = [noScores(scope), noScores(scope), noScores(scope)];
  const pathOf = (file: number) => corpus.files[file]?.path ?? "";
  const folders = candidates.map((file) => folderOf(pathOf(file)));

  for (const [lead, likelihood] of leads) {
    const targets = new Set(await importsOf?.(pathOf(lead)));
    const ownFolder = folderOf(pathOf(lead));
    for (const [at, file] of candidates.entries()) {
      if (file === lead) continue;
      if (folders[at] === ownFolder) add(sameFolder, file, likelihood);
      if (targets.has(pathOf(file)) || targets.has(folders[at] ?? ""))
        add(imported, file, likelihood / Math.sqrt(targets.size));
    }
  }

  const doubted = (file: number) => (past.churn[file] ?? 0) + DOUBT;
  for (const files of past.changed) {
    for (const lead of files.filter((file) => leads.has(file))) {
      for (const file of files.filter((other) => other !== lead)) {
        add(
          changedWith,
          file,
          (leads.get(lead) ?? 0) / Math.sqrt(files.length * doubted(lead) * doubted(file)),
        );
      }
    }
  }
  return { imported, changedWith, sameFolder };
}
