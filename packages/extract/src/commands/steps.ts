import { posix } from "node:path";
import { splitShell } from "@gromit/text/internal";
import { findEffects } from "./effects.js";
import {
  type Environment,
  FINDS_CODE,
  formatAssignments,
  keepCiVariables,
  readAssignments,
} from "./environment.js";
import { fromProgram, withoutLaunchers } from "./launchers.js";
import { describeShellTests, type TestDetails } from "./narrow/describe-tests.js";
import { enterFolder, type ProjectFiles } from "./project-files.js";
import { isSliver } from "./slivers.js";
import type { Effects } from "./tools.js";

export interface Step extends TestDetails {
  readonly run: string;
  readonly cwd: string;
  readonly effects: Effects;
  /** It tests only some folders. */
  readonly partial?: boolean;
}

/** `variables` are those that the script is started with. */
type ReadSteps = (script: string, folder: string, variables?: Iterable<[string, unknown]>) => Promise<Step[]>;

/** Templates, and what a reader is meant to fill in. */
const UNFILLED = /\{\{|\[\[|(?:^| )\[[\w .-]+\]|(?:^| )(?:\.\.\.|…)|\bpath\/to\b|\b(?:[Yy]our|[Mm]y)[-_A-Z]/;
const BUILD_FOLDER = /(?:^|\/)(?:_?build[\w-]*|out|dist|target|tmp)(?:\/|$)/;
/** Go keeps tests beside their code, so this is the proof of whatever else is in those folders. */
const TESTS_OWN_FOLDERS = /^go test(?: -(?:v|race|count=1))*(?: \.\/[\w/-]+\/\.\.\.)+$/;
const CONFIGURES = /^cmake (?!--build|--install|-E|-P|--version)/;

/**
 * Reads the scripts of one CI job or one page in order, and gives the commands in each
 * that can be run as they stand in a fresh checkout, and cover more than a sliver of it.
 */
export function createStepReader(project: ProjectFiles): ReadSteps {
  const made = new Set<string>();
  // CMake's steps work only after the earlier ones, so each is given with them.
  let cmake: string[] = [];

  function withPrerequisites(run: string, command: string, isRunnable: boolean): string | undefined {
    const stage = [CONFIGURES, /^cmake --build\b/, /^ctest\b/].findIndex((each) => each.test(command));
    if (stage === -1) return isRunnable ? run : undefined;
    const isReady = isRunnable && cmake.length >= stage;
    cmake = isReady ? [...cmake.slice(0, stage), run] : cmake.slice(0, stage);
    return isReady ? cmake.join(" && ") : undefined;
  }

  return async (script, folder, given = []) => {
    const steps: Step[] = [];
    const variables = [...given];
    let cwd = enterFolder(".", folder);
    for (const { words, written, dynamic } of splitShell(script)) {
      if (cwd === undefined) break;
      const here = cwd;
      if (words[0] === "cd" || words[0] === "pushd") cwd = enterFolder(here, words[1] ?? "~");
      if (words[0] === "popd") cwd = enterFolder(".", folder);
      if (words[0] === "export") variables.push(...readAssignments(words.slice(1)));
      if (words[0] === "mkdir") for (const word of words.slice(1)) made.add(posix.join(here, word, "."));

      const bare = withoutLaunchers(words);
      const program = fromProgram(words)[0] ?? "";
      // An earlier step made or downloaded it, so a checkout doesn't have it.
      const isMissing =
        made.has(here) ||
        BUILD_FOLDER.test(here) ||
        BUILD_FOLDER.test(posix.dirname(program)) ||
        (/^(?:\.\/)?(?:bin|scripts?)\/[^/]+$/.test(program) && !project.has(here, program));
      const text = written.join(" ");
      const run = withPrerequisites(text, bare.join(" "), !dynamic && !isMissing && !UNFILLED.test(text));
      const partial = TESTS_OWN_FOLDERS.test(bare.join(" "));
      if (!run || (isSliver(run, bare) && !partial)) continue;
      const step = {
        run,
        cwd: here,
        effects: await findEffects(run, project, here),
        ...(partial && { partial }),
      };
      steps.push(
        step.effects.includes("test")
          ? await addTestDetails(step, keepCiVariables(variables), project)
          : step,
      );
    }
    return steps;
  };
}

async function addTestDetails(step: Step, environment: Environment, project: ProjectFiles): Promise<Step> {
  const run = [...formatAssignments(environment), step.run].join(" ");
  const { narrow, sets_up, ...details } = await describeShellTests(run, step.cwd, project);
  // A job sets many variables that its tests can do without.
  const isNeeded =
    sets_up && (environment.size === 0 || [...environment.keys()].some((name) => FINDS_CODE.test(name)));
  // The project's command for all its tests narrows to these as well.
  return { ...step, run, ...details, ...(isNeeded && { sets_up }), ...(!step.partial && { narrow }) };
}
