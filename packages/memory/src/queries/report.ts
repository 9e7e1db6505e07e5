import { join } from "node:path";
import { renderReport } from "@gromit/guide";
import { countChanges } from "@gromit/insights/internal";
import { churn } from "../derive/history.js";
import { getArtifacts } from "../derive/knowledge.js";
import { withSession } from "../derive/session.js";
import { inspect } from "../inspect/inspect.js";
import type { Worktree } from "../worktree/worktree.js";
import { assertReportOutput, writeReportTo } from "./report-output.js";

const REPORT_FILE = "guide/report.html";

/** Writes the page to `output`, which must be absolute, or else into the cell. Resolves to where it is. */
export async function writeReport(
  worktree: Worktree,
  { output, signal }: { output?: string; signal?: AbortSignal },
): Promise<string> {
  const { parts, cell, unsaved } = worktree;
  if (output) assertReportOutput(worktree, output);
  if (!output && unsaved) throw unsaved;

  const { rules } = await parts.doctrine.load(cell);
  const { facts } = await inspect(worktree, { infer: false, signal });
  const html = await withSession(
    worktree,
    async (session) => {
      const artifacts = await getArtifacts(session.run, session);
      const { commits } = await session.run.get(churn);
      const counts = [...countChanges(commits)].filter(([path]) => session.snapshot.file(path));
      return renderReport({
        project: cell.name,
        gitSha: session.snapshot.head,
        rules,
        facts,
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
