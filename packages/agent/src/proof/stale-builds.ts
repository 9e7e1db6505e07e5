import { join } from "node:path";
import { matchAny } from "@gromit/text/internal";
import { statIfPossible } from "../checkpoints/file-version.js";
import { listIgnoredFiles, type Project } from "../checkpoints/git-objects.js";

/** Reports, and caches whose tools notice by themselves that a source has changed. */
const HARMLESS = matchAny([
  /(?:^|\/)(?:__pycache__|\.\w+_cache|\.cache|\.hypothesis|\.tox|\.nox|\.gradle|target)\//,
  /(?:^|\/)(?:\.vite(?:-temp)?|\.turbo|\.nyc_output|coverage|htmlcov|\.idea|\.vscode)\//,
  /(?:\.log|\.lock|\.tsbuildinfo|\.coverage|\.DS_Store)$/,
]);

/**
 * What was built or installed from the agent's changes is in a copy too, where git ignores it.
 * Call this before a run in the copy. What it gives tells whether any of that outlasted the run.
 */
export async function watchStaleBuilds(project: Project, { copy, since }: { copy: string; since: number }) {
  const readTime = (root: string, path: string) => statIfPossible(join(root, path))?.ctimeMs;
  const built = (await listIgnoredFiles(project)).filter(
    (path) => !HARMLESS.test(path) && (readTime(project.memory.root, path) ?? 0) >= since,
  );
  const copiedAt = built.map((path) => readTime(copy, path));
  return () => built.some((path, at) => copiedAt[at] !== undefined && readTime(copy, path) === copiedAt[at]);
}
