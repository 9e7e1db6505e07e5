import { isGromitError } from "@gromit/errors";
import { abbreviate, parseLooseJson } from "@gromit/text/internal";
import type { AgentOptions, Hook, HookEvent } from "../contract.js";
import { matchesWildcard } from "../permissions/rules.js";

const TIMEOUT_MS = 30_000;
const DENIES = 2;
const MAX_OUTPUT = 8 * 1024 * 1024;

type Payload = {
  readonly tool_name?: string;
  readonly tool_input?: unknown;
  readonly [more: string]: unknown;
};

/** Runs an event's hooks in order, until one denies. `input` is the tool's, as they have left it. */
export type RunHooks = (
  event: HookEvent,
  payload: Payload,
  signal?: AbortSignal,
) => Promise<{ denial?: string; input?: unknown }>;

export function createHookRunner(
  { hooks = [], memory, run, env, redact }: AgentOptions,
  sessionId: () => string,
): RunHooks {
  async function runHook(
    { name, exec, timeout = TIMEOUT_MS, fail_open }: Hook,
    payload: object,
    signal?: AbortSignal,
  ) {
    const options = {
      cwd: memory.root,
      env,
      input: JSON.stringify(payload),
      timeoutMs: timeout,
      maxOutput: MAX_OUTPUT,
      signal,
    };
    const { code, timedOut, stdout, output } = await run(exec, options).catch((error) =>
      isGromitError(error)
        ? { code: null, timedOut: false, stdout: "", output: error.message }
        : Promise.reject(error),
    );
    const said = abbreviate(redact?.(output, "") ?? output, 2000);
    if (code === DENIES) return { denial: `The hook "${name}" denies it: ${said}` };
    const answer = stdout.trimStart().startsWith("{") ? parseLooseJson(stdout) : {};
    if (code === 0 && !timedOut && answer) return { input: Object(answer).tool_input };
    // A guard that is broken mustn't let everything through.
    return fail_open
      ? {}
      : { denial: `The hook "${name}" ${timedOut ? "ran out of time" : "failed"}. ${said}`.trim() };
  }

  return async (event, payload, signal) => {
    let input = payload.tool_input;
    const { tool_name: tool } = payload;
    for (const hook of hooks) {
      if (hook.event !== event || (tool && !matchesTool(hook.tool_pattern, tool))) continue;
      const result = await runHook(
        hook,
        { event, session_id: sessionId(), cwd: memory.root, ...payload, tool_input: input },
        signal,
      );
      if (result.denial) return result;
      input = result.input ?? input;
    }
    return { input };
  };
}

/** `*` is any text. `{edit,write}` and `edit|write` are either. Case is ignored, since a guard that misses is silent. */
function matchesTool(pattern = "*", tool: string): boolean {
  const [, before = "", choices = pattern, after = ""] = /^([^{}]*)\{([^{}]*)\}([^{}]*)$/.exec(pattern) ?? [];
  return choices
    .split(/[,|]/)
    .some((choice) =>
      matchesWildcard(
        `${before}${choice.trim()}${after}`.replaceAll("?", "*").toLowerCase(),
        tool.toLowerCase(),
      ),
    );
}
