import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { GromitError, isGromitError } from "@gromit/errors";
import { revealSkippedTests } from "@gromit/fact";
import type { RepositorySource } from "@gromit/plan";
import { abbreviate } from "@gromit/text/internal";
import type { Machine, SourceOptions } from "../contract.js";
import { withTempFolder } from "../temp-folder.js";
import { findBrokenUses } from "./broken-uses.js";
import { readExactly } from "./files.js";
import { createGit } from "./git.js";
import { assertNotHidden } from "./hidden-files.js";
import { lookUp } from "./look-up.js";
import { compilePacket } from "./packet.js";

export function createRepositorySource(options: SourceOptions): RepositorySource {
  const { memory, rules, redact } = options;
  return {
    redact,
    read: (path) => readExactly(memory.root, path),
    assertVisible: (path) => assertNotHidden(memory, path),
    packet: (request) => compilePacket(request, options),
    lookUp: (request) => lookUp(request, options),
    findBrokenUses: (changes, { signal }) => findBrokenUses(memory, changes, signal),
    check: (diff, file) => checkWithGit(diff, file, options),

    async rulesFor(path) {
      const { doctrine = [], rules: files = [] } = (await rules?.rulesFor(path, { from: memory.root })) ?? {};
      return [
        ...doctrine.map(
          ({ id, summary }) => `${abbreviate(redact?.(summary, "") ?? summary, 500)} (rule ${id})`,
        ),
        ...files.map((file) => `Follow the rules in ${file.path}.`),
      ];
    },

    async proofFor(paths) {
      const { commands } = await memory.proof(paths);
      return commands
        .filter(({ kind }) => kind === "test")
        .map(({ run, cwd }) => ({ run: revealSkippedTests(run), cwd }));
    },

    recordRun: ({ run, cwd }, outcome) => memory.commands.recordRun({ run, cwd, outcome, by: "the planner" }),
  };
}

/** On a copy of the one file, so that none of the repository's filters runs. */
async function checkWithGit(
  diff: string,
  { path, before }: { path: string; before?: string },
  machine: Machine,
) {
  await withTempFolder("check", machine, async (folder) => {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    if (before !== undefined) await writeFile(join(folder, path), before);
    const git = createGit(folder, machine, { env: { GIT_CEILING_DIRECTORIES: dirname(folder) } });
    await git(["-c", "core.autocrlf=false", "apply", "--check", "--whitespace=nowarn"], diff);
  }).catch((error) => {
    throw isGromitError(error, "GIT_FAILED") ? new GromitError("PATCH_INVALID", error.message, error) : error;
  });
}
