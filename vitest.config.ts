import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** These start programs, and take longest. One that began last would run alone. */
const SLOW_FOLDERS = ["bench/src/faults/", "apps/agent-cli/", "scripts/", "apps/"];

class SlowFirstSequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const { root } = this.ctx.config;
    const rank = ({ moduleId }: TestSpecification) =>
      [...SLOW_FOLDERS, ""].findIndex((folder) => moduleId.startsWith(`${root}/${folder}`));
    return (await super.sort(files)).sort((left, right) => rank(left) - rank(right));
  }
}

export default defineConfig({
  // Packages import each other's sources, so unit tests need no build.
  ssr: { resolve: { conditions: ["gromit-source", "node"] } },
  test: {
    include: ["{packages/*,apps/*,bench}/src/**/*.test.ts", "{scripts,examples/*}/*.test.ts"],
    setupFiles: ["packages/testing/src/setup.ts"],
    // Tests often wait for a process or a screen, which would leave a core idle.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowFirstSequencer },
    // Test files share a process and what it has loaded, so a test that spies on a module must restore it.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The apps are tested as built processes, which this can't see into.
    coverage: {
      include: ["packages/*/src/**/*.ts"],
      exclude: ["packages/{testing,terminal}/**", "**/{contract,testing}.ts"],
      reporter: ["text-summary", "html", "json-summary"],
      reportOnFailure: true,
    },
  },
});
