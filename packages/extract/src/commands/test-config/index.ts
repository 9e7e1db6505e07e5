import { findGlobProblem } from "@gromit/files/glob";
import { getTexts } from "@gromit/text/internal";
import type { RunnerCall } from "../narrow/runner-call.js";
import type { ProjectFiles } from "../project-files.js";
import { readJestConfig } from "./jest.js";
import { readPlaywrightConfig } from "./playwright.js";
import { readPytestConfig } from "./pytest.js";
import { readDenoConfig, readMochaConfig } from "./small-configs.js";
import type { TestConfig } from "./test-config.js";
import { readVitestConfig } from "./vitest.js";

type ReadConfig = (call: RunnerCall, cwd: string, project: ProjectFiles) => Promise<TestConfig | undefined>;

const READERS: Readonly<Record<string, ReadConfig>> = {
  deno: readDenoConfig,
  jest: readJestConfig,
  mocha: readMochaConfig,
  playwright: readPlaywrightConfig,
  pytest: readPytestConfig,
  vitest: readVitestConfig,
};

/** Undefined if only running the configuration could tell which tests it takes. It is read, and never run. */
export async function readTestConfig(
  call: RunnerCall,
  cwd: string,
  project: ProjectFiles,
): Promise<TestConfig | undefined> {
  const read = READERS[call.runner];
  const config = read ? await read(call, cwd, project) : {};
  const globs = getTexts([config?.suites, config?.include, call.include]);
  return globs.some(findGlobProblem) ? undefined : config;
}
