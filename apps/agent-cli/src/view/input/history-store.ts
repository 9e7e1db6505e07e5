import type { Artifact, ArtifactStore } from "@gromit/artifact";
import type { Memory } from "@gromit/memory";
import * as z from "zod";

const MAX_PROMPTS = 500;
/** A longer prompt isn't saved, since a part of it would be recalled as if it were the whole. */
const MAX_PROMPT_LENGTH = 10_000;

const HISTORY: Artifact<{ prompts: string[] }> = {
  name: "history",
  folder: "agent",
  version: 1,
  rebuildable: true,
  schema: z.object({ prompts: z.array(z.string()) }),
};

/** The prompts of every agent in a project, oldest first. */
export interface HistoryStore {
  read(): Promise<readonly string[]>;
  add(prompt: string): Promise<void>;
}

interface HistoryStoreOptions {
  readonly artifacts: ArtifactStore;
  readonly cell: Memory["cell"];
  redact(text: string, path: string): string;
}

export function createHistoryStore({ artifacts, cell, redact }: HistoryStoreOptions): HistoryStore {
  return {
    read: async () => (await artifacts.read(cell, HISTORY))?.prompts ?? [],
    async add(prompt) {
      if (prompt.length > MAX_PROMPT_LENGTH) return;
      const redacted = redact(prompt, "");
      // The update holds the cell's lock, so what another agent has added meanwhile is kept.
      await artifacts.update(cell, HISTORY, (old) => ({
        prompts: appendPrompt(old?.prompts ?? [], redacted).slice(-MAX_PROMPTS),
      }));
    },
  };
}

/** A prompt that is repeated moves to the end. */
export function appendPrompt(prompts: readonly string[], prompt: string): string[] {
  return [...prompts.filter((earlier) => earlier !== prompt), prompt];
}
