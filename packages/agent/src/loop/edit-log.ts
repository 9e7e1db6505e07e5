export type EditLog = ReturnType<typeof createEditLog>;

/** Which of a task's edits were refused and never made good. An agent and its sub-agents share one. */
export function createEditLog() {
  /** Only a change to that very file makes up for one of these. */
  const deniedPaths = new Set<string>();
  /** An edit that didn't fit, or a command. What it was meant to do isn't known, so any later change may have done it. */
  const attempts = new Set<string>();

  return {
    noteDeniedPath: (path: string) => void deniedPaths.add(path),
    noteFailedAttempt: (pathOrCommand: string) => void attempts.add(pathOrCommand),

    noteChanges(paths: readonly string[]): void {
      for (const path of paths) deniedPaths.delete(path);
      if (paths.length > 0) attempts.clear();
    },

    listRefused: () => [...new Set([...deniedPaths, ...attempts])],

    clear(): void {
      deniedPaths.clear();
      attempts.clear();
    },
  };
}
