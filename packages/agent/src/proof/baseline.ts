import { stripVTControlCharacters } from "node:util";
import { getErrorMessage } from "@gromit/errors/internal";
import { namesNewFile } from "@gromit/fact/internal";
import type { Checkpoints } from "../checkpoints/checkpoints.js";
import type { AgentEvent, ScratchCopy } from "../contract.js";
import { COMMAND_LIMITS, runInShell } from "../tools/shell.js";
import type { ToolContext } from "../tools/tool-context.js";
import { watchStaleBuilds } from "./stale-builds.js";

export interface TestCommand {
  readonly run: string;
  readonly cwd: string;
}

interface EarlierRun {
  readonly code: number | null;
  readonly output: string;
}

interface Options {
  readonly toolContext: ToolContext;
  readonly checkpoints: Checkpoints;
  /** The files that the proof is for. */
  readonly unproven: ReadonlySet<string>;
  emit(event: AgentEvent): void;
  readonly signal?: AbortSignal;
}

export type Baseline = ReturnType<typeof createBaseline>;

/** Runs a test command on a copy of the work tree that lacks the agent's unproven changes. It serves one task. */
export function createBaseline({ toolContext, checkpoints, unproven, emit, signal }: Options) {
  const runs = new Map<string, EarlierRun | undefined>();

  async function runInCopy(test: TestCommand, copy: ScratchCopy): Promise<EarlierRun | undefined> {
    const changes = checkpoints.listUnproven();
    const { restored, kept } = await checkpoints.restoreInCopy(changes, copy.root);
    // With one of its changes still there, a failure may be the agent's after all.
    if (kept.some(({ path }) => unproven.has(path))) return undefined;
    const { run, cwd, env, findDoubt } = await copy.prepare(test, restored);
    const hasStaleBuild = await watchStaleBuilds(toolContext, {
      copy: copy.root,
      since: changes[0]?.at ?? 0,
    });
    // Runners word their failures differently in CI, so that must be as it was for the proof.
    const place = { root: copy.root, cwd, env: { ...env, CI: toolContext.env.CI } };
    const { code, timedOut, output } = await runInShell(toolContext, run, {
      ...COMMAND_LIMITS,
      signal,
      place,
    });
    if (timedOut || (code !== 0 && hasStaleBuild()) || (await findDoubt())) return undefined;
    const text = stripVTControlCharacters(output).replaceAll(copy.root, toolContext.memory.root);
    return { code, output: toolContext.redact?.(text, "output.js") ?? text };
  }

  async function runOnce(test: TestCommand): Promise<EarlierRun | undefined> {
    const { withScratchCopy, tools = [] } = toolContext;
    const changes = checkpoints.listUnproven();
    const recorded = new Set(changes.map(({ path }) => path));
    const newFiles = changes.filter(({ before }) => !before).map(({ path }) => path);
    // A server's `bash` may be there to confine commands, and can't reach the copy.
    const canRun = withScratchCopy && !tools.some(({ name }) => name === "bash");
    if (!canRun || namesNewFile(test.run, newFiles) || [...unproven].some((path) => !recorded.has(path)))
      return undefined;

    emit({ type: "notice", text: "Running it again on a copy without the agent's changes." });
    return withScratchCopy((copy) => runInCopy(test, copy), { signal }).catch((error) => {
      signal?.throwIfAborted();
      emit({ type: "notice", text: getErrorMessage(error) });
      return undefined;
    });
  }

  return {
    /** Undefined if that can't be done, or would show nothing. */
    async run(test: TestCommand): Promise<EarlierRun | undefined> {
      const key = JSON.stringify([test.run, test.cwd]);
      if (!runs.has(key)) runs.set(key, await runOnce(test));
      return runs.get(key);
    },
  };
}
