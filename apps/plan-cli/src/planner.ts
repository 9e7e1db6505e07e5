import { createJsonStore } from "@gromit/artifact";
import { GromitError, type Warn } from "@gromit/errors";
import { openMemory, renderPacket } from "@gromit/memory";
import { openRules } from "@gromit/memory/rules";
import { createDeveloper, createPlanStore, createRepositorySource, createWorkbench } from "@gromit/plan-host";
import { chooseSocketPath, connect, createPlanServer } from "@gromit/plan-server/internal";
import { runProcess } from "@gromit/process";
import { openRepo, redactSecrets } from "@gromit/repo/internal";
import { fromStart, trackTempFolder, warn } from "@gromit/terminal";
import type { Command } from "commander";
import { type BackendFlags, openBackend } from "./backend.js";
import { loadPlanSettings } from "./settings.js";

export type Planner = Awaited<ReturnType<typeof openPlanner>>;

interface Options {
  /** False for a command that needs no model. */
  readonly usesModel?: boolean;
  /** Where an agent's tools will find the plan. */
  readonly socketFor?: (root: string) => Promise<string>;
  readonly onWarning?: Warn;
}

/** Wires the planner for the repository around the starting folder. */
export async function openPlanner(
  command: Command,
  { usesModel = true, socketFor, onWarning = warn }: Options = {},
) {
  const { env } = process;
  const settings = await loadPlanSettings();
  const memory = await openMemory({ repo: fromStart(command), env, onWarning });
  const place = { root: memory.root, run: runProcess, env, redact: redactSecrets, trackTempFolder };
  const store = createPlanStore({
    cell: memory.cell,
    artifacts: createJsonStore({ checkCell: memory.assertAttached }),
    warn: onWarning,
  });
  const source = createRepositorySource({
    ...place,
    memory,
    rules: openRules({ env, onWarning }),
    renderPacket,
  });

  const socket = await socketFor?.(memory.root);
  const tools = socket ? [process.execPath, process.argv[1] ?? "", "mcp", "--connect", socket] : undefined;
  const flags: BackendFlags = command.optsWithGlobals();
  const backend = usesModel
    ? await openBackend(flags, { place, settings, conversations: store.conversations, tools })
    : undefined;
  const server = createPlanServer({ store, source, runtime: backend?.runtime, budget: settings.budget });
  const timeoutMs = settings.verify_timeout_seconds && settings.verify_timeout_seconds * 1000;

  const workbench = createWorkbench({ ...place, server, source, timeoutMs });

  /** The given task, or else the one that changed last. */
  async function taskId(given?: string): Promise<string> {
    if (given !== undefined && !(await store.get(given))) throw refuseUnknownTask(given);
    const id = given ?? (await store.list())[0]?.id;
    if (id !== undefined) return id;
    throw new GromitError("PLAN_NOT_FOUND", "This project has no plan yet.", {
      remedy: 'Start one with `gromit-plan "<objective>"`.',
    });
  }

  return {
    memory,
    store,
    server,
    socket,
    /** Whether the backend is an agent that works through the socket. */
    usesSocket: backend?.drive !== undefined,
    backendName: backend?.name,
    developer: createDeveloper({ client: server, backend, source, budget: settings.budget }),
    workbench,
    taskId,
    openSaved: async (given?: string) => workbench.refresh(await taskId(given), { searchUses: true }),

    async start(objective: string) {
      const basisRevision = (await (await openRepo(memory.root, { env })).head()) ?? "";
      return server.call("task/start", { objective, basisRevision });
    },
  };
}

function refuseUnknownTask(id: string): GromitError {
  // `--open` takes the word after it for its task, even if that is a sentence.
  const remedy = /\s/.test(id)
    ? 'To follow up on the newest plan, write `gromit-plan "<follow-up>" --open`.'
    : "`gromit-plan list` gives the ids.";
  return new GromitError("PLAN_NOT_FOUND", `There is no task "${id}".`, { remedy });
}

/** The repository's own, unless another planner is live on it. */
export async function findFreeSocket(root: string): Promise<string> {
  const usual = chooseSocketPath(root, process.env);
  const other = await connect(usual).catch(() => undefined);
  other?.close();
  return other ? chooseSocketPath(`${root}\n${process.pid}`, process.env) : usual;
}
