import { posix } from "node:path";
import type { Command, TestScope } from "@gromit/fact/contract";
import { createGlobMatcher } from "@gromit/files/glob";
import { isWithin } from "@gromit/text/internal";
import { RUNNERS } from "./runners/index.js";

/** Whether a command can be pointed at a test, as far as paths tell. */
export function canNarrowTo(command: Command, test: string): boolean {
  const { narrow, partial } = command;
  const runner = narrow && RUNNERS[narrow.runner];
  const cwd = getNarrowFolder(command);
  if (!runner || (partial && !narrow.include) || !isWithin(test, cwd) || !runner.files.test(test))
    return false;

  const path = posix.relative(cwd, test);
  const hasUsualName = runner.usualNames?.test(path) ?? true;
  const isInSuite = (suite: TestScope) =>
    isInScope(suite, path) && (suite.include !== undefined || hasUsualName);
  return isInScope(narrow, path) && (narrow.suites ?? [{}]).some(isInSuite);
}

/** Whether a command, run whole, is known to leave a test out. */
export function leavesOut(command: Command, test: string): boolean {
  const { selects, narrow, cwd } = command;
  if (selects && !isSelected(command, test)) return true;
  const isConfigured = narrow?.suites !== undefined && isWithin(test, narrow.cwd ?? cwd);
  return isConfigured && RUNNERS[narrow.runner]?.files.test(test) === true && !canNarrowTo(command, test);
}

export function isSelected({ selects, cwd }: Command, path: string): boolean {
  return selects !== undefined && createGlobMatcher(selects)(posix.relative(cwd, path));
}

export function getNarrowFolder({ narrow, cwd }: Command): string {
  return narrow?.cwd ?? cwd;
}

function isInScope({ include, exclude = [] }: TestScope, path: string): boolean {
  return (!include || createGlobMatcher(include)(path)) && !createGlobMatcher(exclude)(path);
}
