// The runners whose configuration can only leave files out.
import { posix } from "node:path";
import { getTable, getTexts } from "@gromit/text/internal";
import { parseJson } from "../../formats/json.js";
import { parseYaml } from "../../formats/yaml.js";
import { listOptionValues, type RunnerCall } from "../narrow/runner-call.js";
import type { ProjectFiles } from "../project-files.js";
import { readJsConfig } from "./js-config.js";
import type { TestConfig } from "./test-config.js";

export async function readMochaConfig(
  call: RunnerCall,
  cwd: string,
  files: ProjectFiles,
): Promise<TestConfig> {
  const script = await readJsConfig([".mocharc", ".mocharc.jsonc"], cwd, files);
  const yaml = await files.readFirst(cwd, [".mocharc.yml", ".mocharc.yaml"], parseYaml);
  const settings =
    script?.objects[0] ?? yaml ?? getTable(await files.readFirst(cwd, ["package.json"], parseJson), "mocha");
  const ignored = getTexts([
    settings.ignore,
    settings.exclude,
    listOptionValues(call, /^--(?:ignore|exclude)$/),
  ]);
  return {
    ...excludeGlobs(ignored),
    // It refuses to be given both kinds of filter.
    ...(settings.fgrep !== undefined && { filters: true, added: ["--fgrep", "''", "--no-invert"] }),
    // An empty pattern would leave the configuration's in place.
    ...(settings.grep !== undefined && { filters: true, added: ["--grep", "'/.*/'", "--no-invert"] }),
  };
}

export async function readDenoConfig(
  call: RunnerCall,
  cwd: string,
  files: ProjectFiles,
): Promise<TestConfig> {
  const settings = await files.readFirst(cwd, ["deno.json", "deno.jsonc"], parseJson);
  const ignored = listOptionValues(call, /^--ignore$/).flatMap((list) => list.split(","));
  return excludeGlobs([
    ...getTexts(settings, "exclude"),
    ...getTexts(settings, "test", "exclude"),
    ...ignored,
  ]);
}

function excludeGlobs(globs: readonly string[]): TestConfig {
  const exclude = globs
    .filter((glob) => !glob.startsWith("!"))
    .flatMap((glob) => [posix.join(glob, "."), posix.join(glob, "**")]);
  return exclude.length > 0 ? { suites: [{ exclude }] } : {};
}
