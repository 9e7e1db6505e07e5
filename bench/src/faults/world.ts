// A small repository, and a workspace with every kind of stored data for it.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createSessionStore } from "@gromit/agent/sessions";
import { createJsonStore } from "@gromit/artifact";
import { type MemoryOptions, openMemory } from "@gromit/memory";
import { createPlanStore } from "@gromit/plan-host";
import { createPlanServer } from "@gromit/plan-server";
import { runProcess } from "@gromit/process";

/** Resolves to what it did, in words. */
export type Trial = (options: {
  isShort: boolean;
  random(): number;
  fail(problem: string): void;
}) => Promise<string>;

export interface TrialFolders {
  readonly repo: string;
  readonly home: string;
}

export const TASK = "retry never stops";
/** Past this, a command counts as hanging. */
const PATIENCE_MS = 120_000;

const FILES = {
  "package.json": '{"name": "shop", "description": "Sells things.", "scripts": {"test": "node --test"}}\n',
  "AGENTS.md": "Write small commits.\n",
  "src/retry.js": "export async function retry(call) {\n  for (;;) await call();\n}\n",
  "src/invoice.js": 'import { retry } from "./retry.js";\n\nexport const send = (mail) => retry(mail);\n',
  "test/retry.test.js": 'import "../src/retry.js";\n',
};
const CLAIMS = [1, 2, 3].map((line) => ({
  kind: "risk",
  subject: `line${line}`,
  content: `Danger number ${line}`,
  evidence: [{ path: "src/retry.js", start_line: line }],
}));

const locateBin = (app: string) => fileURLToPath(new URL(`../../apps/${app}/dist/bin.js`, import.meta.url));

export function write(folder: string, files: Readonly<Record<string, string | Uint8Array>>): void {
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), content);
  }
}

export function listFiles(folder: string): string[] {
  const paths = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => fs.statSync(join(folder, path), { throwIfNoEntry: false })?.isFile()).sort();
}

const createEnv = ({ home }: TrialFolders) => ({
  PATH: process.env.PATH,
  HOME: join(home, "../user"),
  GROMIT_HOME: home,
});

export async function openParts(place: TrialFolders, more?: MemoryOptions) {
  const memory = await openMemory({ ...place, env: createEnv(place), ...more });
  const stores = { cell: memory.cell, artifacts: createJsonStore() };
  return {
    memory,
    plans: createPlanServer({ store: createPlanStore(stores) }),
    sessions: createSessionStore(stores),
  };
}

export type World = ReturnType<typeof createWorld>;

function createWorld(folder: string) {
  const place = { repo: join(folder, "shop"), home: join(folder, "home") };
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", ...args], {
      cwd: place.repo,
      env: createEnv(place),
      stdio: "pipe",
    });
  /** `before` starts the command line, as a wrapper does. */
  const run = (
    app: string,
    args: readonly string[],
    { before = [], env, input }: { before?: readonly string[]; env?: object; input?: string } = {},
  ) =>
    runProcess([...before, process.execPath, locateBin(app), ...args], {
      cwd: place.repo,
      env: { ...createEnv(place), ...env },
      input,
      timeoutMs: PATIENCE_MS,
      maxOutput: 2 ** 26,
    });
  return { ...place, place, folder, git, run };
}

/** Lends a repository, with `files` beside the usual ones, and an empty workspace. */
export async function withWorld<T>(use: (world: World) => Promise<T>, files = {}): Promise<T> {
  const world = createWorld(fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "gromit-faults-"))));
  try {
    write(world.repo, { ...FILES, ...files });
    for (const step of ["init --template=", "add --all", "commit --message=First"])
      world.git(...step.split(" "));
    return await use(world);
  } finally {
    fs.rmSync(world.folder, { recursive: true, force: true });
  }
}

/** Stores a rule, a command, a note, inferred facts, a decision, a plan and a session. Resolves to the facts' ids. */
export async function furnish(place: TrialFolders): Promise<string[]> {
  const { memory, plans, sessions } = await openParts(place, {
    inferrer: { name: "script", version: "1", infer: async () => CLAIMS as never },
  });
  await memory.doctrine.add({ summary: "Never retry a payment", scope: ["src"] });
  await memory.commands.set("lint", "./lint.sh");
  await memory.remember("The gateway counts a timeout as a charge", { cite: "src/retry.js:2" });
  await memory.inspect();
  const ids = (await memory.facts.list({ category: "inferred" })).map(({ id }) => id);
  await memory.facts.reject(ids[0] ?? "");
  await plans.call("task/start", { objective: TASK, taskId: "plan" });
  const usage = { input: 1, cached: 0, output: 1 };
  const messages = [{ role: "user", text: TASK }] as const;
  await sessions.save({
    id: "talk",
    title: TASK,
    task: TASK,
    updated_at: "",
    revision: 0,
    messages,
    files: [],
    unproven: [],
    usage,
  });
  await memory.guide();
  await memory.brief(TASK);
  return ids;
}
