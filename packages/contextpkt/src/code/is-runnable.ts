import type { ProjectView } from "../contract.js";

/** Whether a runner would find tests in a file of test code. One that the view doesn't show has none. */
export function isRunnable(view: ProjectView, path: string): boolean {
  if (view.file(path)?.role !== "test") return false;
  return view.isTest?.(path) ?? view.testsFor(path)[0]?.path === path;
}
