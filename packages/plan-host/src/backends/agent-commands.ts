import { randomUUID } from "node:crypto";
import { GromitError } from "@gromit/errors";
import { parseLooseJson } from "@gromit/text/internal";
import type { AgentCommand, AgentTurn, Machine } from "../contract.js";

const TIMEOUT_MS = 30 * 60_000;
const MAX_OUTPUT = 16 * 1024 * 1024;
const MAX_QUOTED = 600;

type AgentHost = Machine & { readonly root: string };

function failure(name: string, said: string, { redact }: Machine): GromitError {
  const words = (redact?.(said, "") ?? said).trim().slice(-MAX_QUOTED);
  return new GromitError("COMMAND_FAILED", `${name} failed: ${words}`, {
    remedy: `Check that ${name} works by itself.`,
  });
}

async function runAgent(
  host: AgentHost,
  command: readonly string[],
  turn: { input?: string; env?: Machine["env"]; signal?: AbortSignal },
  /** Tells from its output that the agent has answered, whatever its exit code. */
  hasAnswered?: (stdout: string) => boolean,
) {
  // Some go by PWD, and not by the folder that they are started in.
  const env = { ...host.env, PWD: host.root, ...turn.env };
  const { code, timedOut, stdout, output } = await host.run(command, {
    ...turn,
    cwd: host.root,
    env,
    timeoutMs: TIMEOUT_MS,
    maxOutput: MAX_OUTPUT,
  });
  if (code !== 0 && !hasAnswered?.(stdout))
    throw failure(command[0] ?? "", timedOut ? "it ran for too long." : output, host);
  return stdout;
}

const parseEvents = (stdout: string) => stdout.split("\n").map((line) => Object(parseLooseJson(line)));
const findDoneEvent = (stdout: string) => parseEvents(stdout).findLast(({ type }) => type === "done");
const flag = (name: string, value?: string) => (value ? [name, value] : []);
const mcpConfig = ([command, ...args]: readonly string[] = []) =>
  JSON.stringify({ mcpServers: command ? { plan: { command, args } } : {} });

/** Adds our settings to any that the user gives in the same variable, such as a provider or a denied folder. */
function extendOpenCodeConfig(given = "{}", tools?: readonly string[]) {
  const { permission = {}, mcp, ...rest } = Object(parseLooseJson(given));
  // The last rule that matches wins, so ours must come after the user's.
  const {
    edit: _edit,
    bash: _bash,
    ...rules
  } = typeof permission === "string" ? { "*": permission } : Object(permission);
  return {
    ...rest,
    permission: { ...rules, edit: "deny", bash: "deny" },
    mcp: { ...mcp, ...(tools && { plan: { type: "local", command: tools } }) },
  };
}

/** It may read the repository, but is denied edits and commands. */
export function createOpenCodeAgent(
  host: AgentHost,
  program: readonly string[] = ["opencode"],
): AgentCommand {
  let version: Promise<string> | undefined;
  return {
    name: "opencode",
    takesTools: true,
    async ask({ prompt, model, session, tools, signal }) {
      version ??= runAgent(host, [...program, "--version"], {});
      // From version 2 it would use its background service, which doesn't see our settings.
      const alone = /^\D*[01]\./.test(await version) ? [] : ["--standalone"];
      const config = extendOpenCodeConfig(host.env.OPENCODE_CONFIG_CONTENT, tools);
      const command = [
        ...program,
        "run",
        ...alone,
        "--format",
        "json",
        ...flag("--model", model),
        ...flag("--session", session),
      ];
      const env = { OPENCODE_CONFIG_CONTENT: JSON.stringify(config) };
      const events = parseEvents(await runAgent(host, command, { input: prompt, env, signal }));

      const error = events.find(({ type }) => type === "error");
      if (error) throw failure("opencode", JSON.stringify(error.error), host);
      const lastStep = events.slice(
        Math.max(
          0,
          events.findLastIndex(({ type }) => type === "step_start"),
        ),
      );
      return {
        text: lastStep.flatMap(({ type, part }) => (type === "text" ? String(part?.text) : [])).join("\n"),
        session: events.find(({ sessionID }) => sessionID)?.sessionID,
      };
    },
  };
}

/** Our own, in its read-only mode. */
export function createGromitAgent(
  host: AgentHost,
  program: readonly string[] = ["gromit-agent"],
): AgentCommand {
  return {
    name: "gromit-agent",
    takesTools: true,
    async ask({ prompt, model, session, tools, signal }) {
      const how = tools ? ["--mcp-config", mcpConfig(tools), "--allow", "mcp__plan__*"] : ["--incognito"];
      const command = [
        ...program,
        "--json",
        "--permission",
        "plan",
        ...how,
        ...flag("--model", model),
        ...flag("--resume", session),
      ];
      // It exits with 1 after a refused edit, which is no failure of a turn that may only read.
      const hasAnswered = (stdout: string) => findDoneEvent(stdout)?.stop === "done";
      const done = findDoneEvent(await runAgent(host, command, { input: prompt, signal }, hasAnswered));
      return { text: done?.text ?? "", session: done?.session };
    },
  };
}

/** Any other, whose answer is all that it prints. The prompt is its input, unless the template has `{prompt}`. */
export function createTemplateAgent(
  host: AgentHost,
  { start, resume = start }: { start: readonly string[]; resume?: readonly string[] },
): AgentCommand {
  const has = (name: string, template = start) => template.some((word) => word.includes(`{${name}}`));
  return {
    name: start.join(" "),
    takesTools: has("mcp_config"),
    async ask({ prompt, model = "", tools, signal, ...turn }: AgentTurn) {
      const { session = randomUUID() } = turn;
      const template = turn.session ? resume : start;
      if (!model && has("model", template))
        throw new GromitError(
          "MODEL_NOT_CONFIGURED",
          "The agent's command has {model}, and none is chosen.",
          { remedy: "Run `gromit-plan setup`." },
        );
      const values: Record<string, string> = { prompt, model, session, mcp_config: mcpConfig(tools) };
      // In one pass, and with no shell, so that a prompt stays text.
      const command = template.map((word) =>
        word.replace(/\{(prompt|model|session|mcp_config)\}/g, (_, name) => values[name] ?? ""),
      );
      return {
        text: await runAgent(host, command, { input: has("prompt", template) ? undefined : prompt, signal }),
        session,
      };
    },
  };
}
