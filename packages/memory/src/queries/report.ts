import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileBackend } from "@gromit/artifact";
import { GromitError, messageOf } from "@gromit/errors";
import { renderReport } from "@gromit/guide";
import { pathWithin } from "@gromit/text";
import { inspect } from "../inspect/inspect.js";
import { freshArtifacts } from "../inspect/knowledge.js";
import { ARTIFACT_NAMES } from "../inspect/stored-artifacts.js";
import { realPath } from "../projects/placement.js";
import { withSession } from "../refresh/session.js";
import type { Worktree } from "../worktree/worktree.js";

const REPORT_FILE = "guide/report.html";

/** Writes the page to `output`, which must be absolute, or else into the cell. Resolves to where it is. */
export async function writeReport(
  worktree: Worktree,
  { output, signal }: { output?: string; signal?: AbortSignal },
): Promise<string> {
  const { parts, cell, repo, unsaved } = worktree;
  if (
    output &&
    [repo.root, repo.commonDir, cell.repoPath].some((folder) => pathWithin(folder, realPath(output)))
  ) {
    throw new GromitError(
      "INVALID_ARGUMENT",
      `${output} is inside the repository, which Gromit never writes to.`,
      {
        remedy: "Give a path outside it, or none.",
      },
    );
  }
  if (!output && unsaved) throw unsaved;

  const { rules } = await parts.doctrine.load(cell);
  const { facts } = await inspect(worktree, { infer: false, signal });
  const html = await withSession(
    worktree,
    async (session) => {
      const artifacts = await freshArtifacts(session, ARTIFACT_NAMES);
      const churn = [...(await session.churn()).counts].filter(([path]) => session.snapshot.file(path));
      return renderReport({
        project: cell.name,
        gitSha: session.snapshot.head,
        rules,
        facts,
        churn: Object.fromEntries(churn),
        ...artifacts,
      });
    },
    { signal },
  );

  if (!output) {
    await fileBackend.exclusively(cell, () => fileBackend.put(cell, REPORT_FILE, Buffer.from(html)));
    return join(cell.dir, REPORT_FILE);
  }
  try {
    await mkdir(dirname(output), { recursive: true });
    await writeFile(output, html);
    return output;
  } catch (error) {
    throw new GromitError("FILE_UNWRITABLE", `${output} can't be written: ${messageOf(error)}`, {
      remedy: "Give another path.",
      cause: error,
    });
  }
}
