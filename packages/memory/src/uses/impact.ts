import { GromitError } from "@gromit/errors";
import type { Reach } from "@gromit/fact";
import type { CoveringTest } from "@gromit/graph";
import { traceReach } from "@gromit/graph/internal";
import { selectProofCommands } from "@gromit/proof";
import { folderOf } from "@gromit/text/internal";
import type { Impact, ImpactOptions } from "../contract.js";
import type { Session } from "../derive/context.js";
import { openGraph } from "../derive/graph.js";
import { validation } from "../derive/knowledge.js";
import type { PathResolver } from "../queries/paths.js";
import { openTestFinder } from "../queries/tests.js";
import { withBindableCode } from "./bindable-code.js";
import { parseTarget } from "./parse-target.js";

const DEFAULT_DEPTH = 3;
const MAX_DEPTH = 20;
/** With more tests than this, their package's whole command is the shorter proof. */
const MAX_TESTS_NAMED = 30;
/** A test that is named after a file, or is inside it. */
const CLOSE_TIE = 0.8;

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
  const target = parseTarget(typed, paths, snapshot);
  const graph = await session.once(openGraph);
  const findTests = await openTestFinder(session);
  const isTest = (path: string) => snapshot.file(path)?.role === "test" && findTests(path)[0]?.path === path;
  const findImportLine = (importer: string, path: string) =>
    graph.edgesOf(importer).find((edge) => edge.path === path || edge.path === folderOf(path))?.line ?? 1;
  const reach = await withBindableCode(session, (code) =>
    traceReach(code, target, { depth, isTest, findImportLine }),
  );

  const files = [...new Set(target.path ? [target.path] : reach.definitions.map(({ path }) => path))];
  const tests = listNoticingTests({ files, reach, findTests, isTest });
  const unproven = tests.length === 0 ? files : tests.length > MAX_TESTS_NAMED ? tests : [];
  const { commands } = await session.run.get(validation);
  const selected = await selectProofCommands(commands, { files, tests, unproven, repo: snapshot });
  return {
    ...reach,
    tests,
    commands: selected
      .filter(({ kind }) => kind === "test")
      .map(({ kind, run, cwd }) => ({ kind, run, cwd })),
    ...(snapshot.unsearched.length > 0 && { unsearched: snapshot.unsearched }),
  };
}

/** The tests that the change reaches, nearest first, and those that are named after a file that it is in or reaches. */
function listNoticingTests({
  files,
  reach,
  findTests,
  isTest,
}: {
  files: readonly string[];
  reach: Reach;
  findTests(path: string): CoveringTest[];
  isTest(path: string): boolean;
}): string[] {
  const listClose = (path: string) =>
    findTests(path).flatMap((test) => (test.strength >= CLOSE_TIE ? [test.path] : []));
  const sure = reach.reached.filter(({ certainty }) => certainty === "resolved");
  const near = reach.reached.filter(({ depth }) => depth === 1);
  const tests = new Set([
    ...near.filter((each) => sure.includes(each) && isTest(each.path)).map(({ path }) => path),
    ...files.flatMap(listClose),
    ...reach.reached.map(({ path }) => path).filter(isTest),
    ...near.filter((each) => sure.includes(each)).flatMap(({ path }) => listClose(path)),
  ]);
  if (tests.size > 0) return [...tests];
  return [...new Set(files.flatMap((path) => findTests(path).map((test) => test.path)))];
}
