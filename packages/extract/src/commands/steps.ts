import { posix } from "node:path";
import { splitShell } from "@gromit/text/internal";
import { findEffects } from "./effects.js";
import { fromProgram, withoutLaunchers } from "./launchers.js";
import { enterFolder, type ProjectFiles } from "./project-files.js";
import { isSliver } from "./slivers.js";
import type { Effects } from "./tools.js";

export interface Step {
  readonly run: string;
  readonly cwd: string;
  readonly effects: Effects;
}

/** Templates, and what a reader is meant to fill in. */
const UNFILLED = /\{\{|\[\[|(?:^| )\[[\w .-]+\]|(?:^| )(?:\.\.\.|…)|\bpath\/to\b|\b(?:[Yy]our|[Mm]y)[-_A-Z]/;
const BUILD_FOLDER = /(?:^|\/)(?:_?build[\w-]*|out|dist|target|tmp)(?:\/|$)/;
const CONFIGURES = /^cmake (?!--build|--install|-E|-P|--version)/;

/**
 * Reads the scripts of one CI job or one page in order, and gives the commands in each
 * that can be run as they stand in a fresh checkout, and cover more than a sliver of it.
 */
export function createStepReader(project: ProjectFiles): (script: string, folder: string) => Promise<Step[]> {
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

  return async (script, folder) => {
    const steps: Step[] = [];
    let cwd = enterFolder(".", folder);
    for (const { words, written, dynamic } of splitShell(script)) {
      if (cwd === undefined) break;
      const here = cwd;
      if (words[0] === "cd" || words[0] === "pushd") cwd = enterFolder(here, words[1] ?? "~");
      if (words[0] === "popd") cwd = enterFolder(".", folder);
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
      if (!run || isSliver(run, bare)) continue;
      steps.push({
        run,
        cwd: here,
        effects: await findEffects(run, project, here),
      });
    }
    return steps;
  };
}
