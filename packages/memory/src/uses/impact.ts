import { GromitError } from "@gromit/errors";
import { listNoticingTests, parseTarget, traceReach } from "@gromit/graph/internal";
import { getFolder } from "@gromit/text/internal";
import type { Impact, ImpactOptions } from "../contract.js";
import { commands } from "../derive/commands.js";
import type { Session } from "../derive/context.js";
import { openGraph } from "../derive/graph.js";
import { bindPaths, type PathResolver } from "../queries/paths.js";
import { selectCommands } from "../queries/select-commands.js";
import { findGuardOfTest, openTests } from "../queries/tests.js";
import { noteUnsearched } from "../queries/unsearched.js";
import { withBindableCode } from "./bindable-code.js";

const DEFAULT_DEPTH = 3;
const MAX_DEPTH = 20;
/** With more tests than this, their package's whole command is the shorter proof. */
const MAX_TESTS_NAMED = 30;

export async function impact(
  session: Session,
  typed: string,
  { depth = DEFAULT_DEPTH, paths }: ImpactOptions & { paths: PathResolver },
): Promise<Impact> {
  if (!Number.isInteger(depth) || depth < 1 || depth > MAX_DEPTH) {
    throw new GromitError("INVALID_ARGUMENT", `A depth of ${depth} can't be followed.`, {
      remedy: `Give a whole number from 1 to ${MAX_DEPTH}.`,
    });
  }
  const { snapshot } = session;
  const target = parseTarget(typed, bindPaths(paths, snapshot));
  const graph = await session.once(openGraph);
  const { testsFor: findTests, isTest } = await openTests(session);
  const findImportLine = (importer: string, path: string) =>
    graph.edgesOf(importer).find((edge) => edge.path === path || edge.path === getFolder(path))?.line ?? 1;
  const reach = await withBindableCode(session, (code) =>
    traceReach(code, target, { depth, isTest, findImportLine }),
  );

  const files = [...new Set(target.path ? [target.path] : reach.definitions.map(({ path }) => path))];
  const tests = listNoticingTests({
    files,
    reach,
    findTests,
    isTest,
    paths: snapshot.paths,
    languages: session.languages.table,
  });
  // A test may reach a route by its address, which no use shows.
  const reachesRoute = reach.reached.some(({ relation }) => relation === "route" || relation === "view");
  const unproven = tests.length === 0 || reachesRoute ? files : tests.length > MAX_TESTS_NAMED ? tests : [];
  const known = await session.run.get(commands);
  const selected = await selectCommands(session, known.commands, {
    files,
    tests,
    unproven,
    testsFor: findTests,
  });
  const maySkip = await listGuardedTests(session, tests.slice(0, MAX_TESTS_NAMED));
  return {
    ...reach,
    tests,
    ...(maySkip.length > 0 && { maySkip }),
    commands: selected
      .filter(({ kind }) => kind === "test")
      .map(({ kind, run, cwd }) => ({ kind, run, cwd })),
    ...noteUnsearched(snapshot),
  };
}

async function listGuardedTests(session: Session, tests: readonly string[]) {
  const guarded = [];
  for (const test of tests) {
    const guard = await findGuardOfTest(session, test);
    if (guard) guarded.push({ test, path: guard.path, line: guard.line });
  }
  return guarded;
}
