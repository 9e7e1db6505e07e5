import type { Command } from "@gromit/fact/contract";
import type { ProofRepo } from "./contract.js";
import { locateTest, type NarrowedTest } from "./narrow-commands.js";

/** Runners that come with a language, so that a project may have tests for one and never name it. */
const BUNDLED = [
  { runner: "unittest", prefix: "python -m unittest", file: /\.py$/, text: /^(?:import|from) unittest\b/m },
  { runner: "node:test", prefix: "node --test", file: /\.[cm]?js$/, text: /["']node:test["']/ },
  { runner: "bun", prefix: "bun test", file: /\.[cm]?[jt]sx?$/, text: /["']bun:test["']/ },
  { runner: "deno", prefix: "deno test", file: /\.m?[jt]sx?$/, text: /\bDeno\.test\b/ },
  { runner: "minitest", prefix: "ruby -Ilib -Itest", file: /\.rb$/, text: /\bMinitest::/ },
  { runner: "bats", prefix: "bats", file: /\.bats$/, text: /^@test /m },
];

/** For a test that no command of the project's covers. */
export async function narrowWithBundledRunner(
  test: string,
  repo: ProofRepo,
): Promise<NarrowedTest | undefined> {
  const text = (await repo.readText(test)) ?? "";
  const bundled = BUNDLED.find((each) => each.file.test(test) && each.text.test(text));
  if (!bundled) return undefined;
  const { runner, prefix } = bundled;
  const command: Command = {
    name: runner,
    kind: "test",
    run: prefix,
    cwd: ".",
    primary: false,
    default: true,
    narrow: { runner, prefix },
    fact_id: "",
    category: "observed",
    source: test,
  };
  const target = await locateTest(command, { test, text }, { repo, files: [] });
  return target && { test, command, target };
}
