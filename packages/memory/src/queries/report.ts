import { join } from "node:path";
import { renderReport } from "@gromit/guide";
import { countChanges } from "@gromit/insights/internal";
import { getArtifacts } from "../derive/artifacts.js";
import { declaredCommands } from "../derive/commands.js";
import { churn } from "../derive/history.js";
import { withSession } from "../derive/session.js";
import { loadRules } from "../doctrine/load-rules.js";
import { inspect } from "../inspect/inspect.js";
import { reviewAllNotes } from "../notes/open-notes.js";
import type { Worktree } from "../worktree/worktree.js";
import { assertReportOutput, writeReportTo } from "./report-output.js";

const REPORT_FILE = "guide/report.html";

/** Writes the page to `output`, which must be absolute, or else into the cell. Resolves to where it is. */
export async function writeReport(
  worktree: Worktree,
  { output, signal }: { output?: string; signal?: AbortSignal },
): Promise<string> {
  const { cell, unsaved } = worktree;
  if (output) assertReportOutput(worktree, output);
  if (!output && unsaved) throw unsaved;

  const rules = await loadRules(worktree);
  const { facts } = await inspect(worktree, { infer: false, signal });
  const html = await withSession(
    worktree,
    async (session) => {
      const artifacts = await getArtifacts(session.run, session);
      const { commits } = await session.run.get(churn);
      const counts = [...countChanges(commits)].filter(([path]) => session.snapshot.file(path));
      const notes = (await reviewAllNotes(session)).map(({ note }) => note);
      const declared = await session.run.get(declaredCommands);
      return renderReport({
        project: cell.name,
        gitSha: session.snapshot.head,
        rules,
        facts,
        notes: notes.filter(({ status }) => status !== "rejected"),
        hiddenCommands: declared.filter(({ kind }) => kind === "hidden"),
        churn: Object.fromEntries(counts),
        ...artifacts,
      });
    },
    { signal },
  );

  if (!output) {
    await worktree.saveDocument(REPORT_FILE, Buffer.from(html));
    return join(cell.dir, REPORT_FILE);
  }
  writeReportTo(worktree, output, html);
  return output;
}
