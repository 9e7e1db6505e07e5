import type { Artifact, ArtifactStore } from "@gromit/artifact/contract";
import { isGromitError } from "@gromit/errors";
import type { CommandRun } from "@gromit/fact/contract";
import * as z from "zod";
import type { CommandStore, DeclaredCommand } from "../contract.js";

const MAX_RUNS = 200;

// Schemas are slow to build, and most cells have neither file.
const DECLARED: Artifact<{ readonly commands: readonly DeclaredCommand[] }> = {
  name: "declared",
  folder: "commands",
  version: 1,
  checksum: true,
  schema: z.lazy(() =>
    z.object({
      commands: z.array(
        z.object({
          id: z.string(),
          kind: z.enum(["test", "lint", "build", "hidden"]),
          run: z.string(),
          cwd: z.string(),
          scope: z.array(z.string()),
          source: z.string(),
          overrules: z.array(z.string()).optional(),
        }),
      ),
    }),
  ),
};

/** The next run of a command tells the same again. */
const RUNS: Artifact<{ readonly runs: readonly CommandRun[] }> = {
  name: "runs",
  folder: "commands",
  version: 1,
  checksum: true,
  rebuildable: true,
  schema: z.lazy(() =>
    z.object({
      runs: z.array(
        z.object({
          run: z.string(),
          cwd: z.string(),
          outcome: z.enum(["passed", "failed", "did_not_start"]),
          by: z.string(),
          git_sha: z.string().nullable(),
        }),
      ),
    }),
  ),
};

export function createCommandStore({ artifacts }: { artifacts: ArtifactStore }): CommandStore {
  return {
    load: async (cell) => (await artifacts.read(cell, DECLARED))?.commands ?? [],
    async update(cell, change) {
      await artifacts.update(cell, DECLARED, (old) => ({ commands: change(old?.commands ?? []) }));
    },
    async loadRuns(cell) {
      try {
        return (await artifacts.read(cell, RUNS))?.runs ?? [];
      } catch (error) {
        if (isGromitError(error, "DATA_DAMAGED")) return [];
        throw error;
      }
    },
    async recordRun(cell, latest) {
      await artifacts.update(cell, RUNS, (old) => {
        const others = (old?.runs ?? []).filter(({ run, cwd }) => run !== latest.run || cwd !== latest.cwd);
        return { runs: [...others, latest].slice(-MAX_RUNS) };
      });
    },
  };
}
