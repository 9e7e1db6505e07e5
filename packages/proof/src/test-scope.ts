import { posix } from "node:path";
import type { Command, TestScope } from "@gromit/fact/contract";
import { createGlobMatcher } from "@gromit/files/glob";
import { isWithin } from "@gromit/text/internal";
import { RUNNERS } from "./runners/index.js";

/** None of the runners that can be narrowed takes these. */
const CYPRESS_TEST = /\.cy\.[cm]?[jt]sx?$/;

/** Whether a command can be pointed at a test, as far as paths tell. */
export function canNarrowTo(command: Command, test: string): boolean {
  const { narrow, partial } = command;
  if (!narrow || (partial && !narrow.include) || !isForItsRunner(command, test)) return false;
  return isInScope(narrow, posix.relative(getNarrowFolder(command), test)) && isInSuite(command, test);
}

/** Whether a command, run whole, is known to leave a test out. */
export function leavesOut(command: Command, test: string): boolean {
  const runsCompiledCopies = command.selects?.some((glob) => /^(?:dist|build|out|lib)\b/.test(glob));
  if (command.selects && !isSelected(command, test)) return !runsCompiledCopies;
  if (CYPRESS_TEST.test(test) && command.narrow && !command.runs_more) return true;
  const isConfigured = command.narrow?.suites !== undefined && !command.runs_more;
  return isConfigured && isForItsRunner(command, test) && !isInSuite(command, test);
}

export function isSelected({ selects, cwd }: Command, path: string): boolean {
  return selects !== undefined && createGlobMatcher(selects)(posix.relative(cwd, path));
}

export function getNarrowFolder({ narrow, cwd }: Command): string {
  return narrow?.cwd ?? cwd;
}

function isForItsRunner(command: Command, test: string): boolean {
  return (
    isWithin(test, getNarrowFolder(command)) &&
    RUNNERS[command.narrow?.runner ?? ""]?.files.test(test) === true
  );
}

function isInSuite(command: Command, test: string): boolean {
  const { runner = "", suites = [{}] } = command.narrow ?? {};
  const path = posix.relative(getNarrowFolder(command), test);
  const hasUsualName = RUNNERS[runner]?.usualNames?.test(path) ?? true;
  return suites.some(
    (suite: TestScope) => isInScope(suite, path) && (suite.include !== undefined || hasUsualName),
  );
}

function isInScope({ include, exclude = [] }: TestScope, path: string): boolean {
  return (!include || createGlobMatcher(include)(path)) && !createGlobMatcher(exclude)(path);
}
