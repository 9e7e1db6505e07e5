/**
 * A small project whose source says 41 where its test expects 42. The command that Gromit prints must fail on it,
 * and pass once the source says 42.
 */
export interface RunnerProject {
  readonly name: string;
  /** The programs that running it takes. Without them, only the command's text is checked. */
  readonly needs: readonly string[];
  readonly files: Readonly<Record<string, string | object>>;
  readonly source: string;
  /** Those that cover the source. */
  readonly tests: readonly string[];
  /** The test commands, each after a `cd` if it needs one. */
  readonly prints: readonly string[];
  /** A command that makes the checkout what a contributor would have. */
  readonly prepare?: string;
}

export function formatFiles({ files }: Pick<RunnerProject, "files">): Record<string, string> {
  const format = (content: string | object) =>
    typeof content === "string" ? content : JSON.stringify(content, null, 2);
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [path, format(content)]));
}

export function createWorkflow(job: string): Record<string, string> {
  return { ".github/workflows/ci.yml": `on: push\njobs:\n  test:\n${job.replace(/^/gm, "    ")}\n` };
}
