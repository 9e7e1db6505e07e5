import type { Inferrer } from "@gromit/infer";
import type { Extractors, Memory, MemoryOptions, Projects, Rules, RulesOptions } from "@gromit/memory";
import { fromStart, showProgress, tell, warn } from "@gromit/terminal";
import type { Command } from "commander";

let hasIndexed = false;
let answeredQuery: string | undefined;

const OPTIONS = {
  env: process.env,
  onWarning: warn,
  onProgress(progress) {
    hasIndexed = true;
    showProgress(progress);
  },
} satisfies MemoryOptions;

/** The kind of query that a project's memory has answered, if any. Those of one kind run much the same code. */
export const getAnsweredQuery = () => answeredQuery;

/** Loaded late, so that help and usage errors needn't wait for it. */
export const loadMemory = () => import("@gromit/memory");

export async function projects(): Promise<Projects> {
  return (await loadMemory()).openProjects(OPTIONS);
}

export async function rules(options?: RulesOptions): Promise<Rules> {
  return (await import("@gromit/memory/rules")).openRules({ ...OPTIONS, ...options });
}

export async function extractors(command: Command): Promise<Extractors> {
  return (await loadMemory()).openExtractors({ ...OPTIONS, repo: fromStart(command) });
}

/** The user's model. The providers' code is loaded only here. */
export async function openInferrer(choice: { provider?: string; model?: string }): Promise<Inferrer> {
  const [{ createModelInferrer }, { openModel }, { createResolver, loadProviderSettings }] =
    await Promise.all([
      import("@gromit/infer"),
      import("@gromit/models"),
      import("@gromit/workspace/internal"),
    ]);
  const model = await openModel({
    ...choice,
    env: process.env,
    settings: await loadProviderSettings(createResolver({ env: process.env }).resolve()),
    onRetry: ({ reason, waitMs }) => tell(`${reason} Trying again in ${Math.ceil(waitMs / 1000)} s.`),
  });
  return createModelInferrer({ model });
}

/** Lends the memory of the named project, or else of the repository around the starting folder. */
export async function withMemory<T>(
  command: Command,
  options: Pick<MemoryOptions, "project" | "inferrer">,
  use: (memory: Memory) => Promise<T>,
): Promise<T> {
  const memory = await (await loadMemory()).openMemory({ ...OPTIONS, repo: fromStart(command), ...options });
  try {
    const answer = await use(memory);
    answeredQuery = hasIndexed ? `${command.name()}, indexing` : command.name();
    return answer;
  } finally {
    await memory.close();
  }
}
