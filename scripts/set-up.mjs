import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
const STAMPS = join(ROOT, "node_modules/.cache/gromit");
const LOCK = join(ROOT, ".turbo/set-up.lock");
/** No step takes this long, so an older lock's process id has passed to another program. */
const LOCK_LIFE_MS = 30 * 60 * 1000;

const PACKAGES = [...["packages", "apps", "examples"].flatMap((group) => listFiles(group, false)), "bench"];
const MANIFESTS = [
  "package.json",
  "pnpm-lock.yaml",
  "pnpm-workspace.yaml",
  ".pnpmfile.cjs",
  ...PACKAGES.map((folder) => `${folder}/package.json`),
];

export const ENV = {
  // These would point the inner npm at this checkout, or keep it as silent as .npmrc keeps the outer one.
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(?:path|npm_config_(?:prefix|local_prefix|loglevel|global|location|force))$/i.test(name),
    ),
  ),
  PATH: [join(ROOT, "node_modules/.bin"), process.env.PATH].join(delimiter),
  npm_config_loglevel: "error",
  TURBO_TELEMETRY_DISABLED: "1",
};

export function install() {
  const { packageManager } = JSON.parse(fs.readFileSync(join(ROOT, "package.json"), "utf8"));
  const command = `npx --yes ${packageManager} install --frozen-lockfile --prod=false --reporter=append-only`;
  // Without CI, pnpm may stop to ask a question that nobody sees.
  const attempt = () =>
    spawnSync(command, {
      cwd: ROOT,
      env: { ...ENV, CI: "true" },
      shell: true,
      stdio: ["ignore", "pipe", "pipe"],
    });
  return step(
    "install",
    "Installing dependencies",
    () => MANIFESTS,
    () => {
      // When its settings change, pnpm clears node_modules, and so deletes the copy of itself that is running.
      const first = attempt();
      return first.status === 0 ? first : attempt();
    },
  );
}

/**
 * @param {string} name
 * @param {string[]} tasks What to pass to `turbo run`.
 */
export function build(name, tasks) {
  const built = PACKAGES.includes(`apps/${name}`) ? [`apps/${name}`] : PACKAGES;
  const files = () => [
    ...MANIFESTS,
    ...[
      "tsconfig.json",
      "tsup.config.ts",
      "turbo.json",
      "apps/cli/tsup.config.ts",
      "apps/cli/tsup.join-chunks.ts",
    ],
    ...PACKAGES.flatMap((folder) => listFiles(`${folder}/src`)).filter((path) => !path.endsWith(".test.ts")),
    // With these, a deleted or damaged build is made again.
    ...built.flatMap((folder) => listFiles(`${folder}/dist`)).filter((path) => !path.endsWith(".d.ts")),
  ];
  return step(name, "Building", files, () =>
    runTool("turbo/bin/turbo", ["run", ...tasks, "--output-logs=errors-only"], "pipe"),
  );
}

/**
 * @param {string} script Its path in node_modules.
 * @param {string[]} args
 * @param {"inherit" | "pipe"} stdio
 * @param {Record<string, string>} [env]
 */
export function runTool(script, args, stdio, env) {
  return spawnSync(process.execPath, [join(ROOT, "node_modules", script), ...args], {
    cwd: ROOT,
    env: { ...ENV, ...env },
    stdio,
  });
}

/**
 * Runs a step unless its files are as they were after its last success. Says nothing on stdout.
 * @param {string} name
 * @param {string} description
 * @param {() => string[]} files
 * @param {() => import("node:child_process").SpawnSyncReturns<Buffer>} run
 */
async function step(name, description, files, run) {
  const stamp = join(STAMPS, name);
  const isDone = () => fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === fingerprint(files());
  if (isDone()) return;
  await takeLock();
  if (!isDone()) {
    process.stderr.write(`${description}…\n`);
    const { status, stdout, stderr, error } = run();
    if (status !== 0) {
      process.stderr.write(`${stdout ?? ""}${stderr ?? ""}${error?.message ?? ""}\n${description} failed.\n`);
      fs.rmSync(LOCK, { force: true });
      process.exit(1);
    }
    fs.mkdirSync(STAMPS, { recursive: true });
    fs.writeFileSync(stamp, fingerprint(files()));
  }
  fs.rmSync(LOCK, { force: true });
}

/** Agents run commands side by side, and two installs in one folder spoil each other. */
async function takeLock() {
  fs.mkdirSync(join(LOCK, ".."), { recursive: true });
  for (;;) {
    try {
      return fs.writeFileSync(LOCK, String(process.pid), { flag: "wx" });
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
    }
    await sleep(200);
    try {
      process.kill(Number(fs.readFileSync(LOCK, "utf8")) || Number.NaN, 0);
      if (Date.now() - fs.statSync(LOCK).mtimeMs > LOCK_LIFE_MS) fs.rmSync(LOCK, { force: true });
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "ENOENT") fs.rmSync(LOCK, { force: true });
    }
  }
}

/** @param {string[]} paths */
function fingerprint(paths) {
  const hash = createHash("sha256").update(ROOT);
  for (const path of paths) {
    const isFile = fs.statSync(join(ROOT, path), { throwIfNoEntry: false })?.isFile();
    if (isFile) hash.update(`${path}\0`).update(fs.readFileSync(join(ROOT, path)));
  }
  return hash.digest("hex");
}

/** @param {string} folder */
function listFiles(folder, recursive = true) {
  if (!fs.statSync(join(ROOT, folder), { throwIfNoEntry: false })?.isDirectory()) return [];
  return fs
    .readdirSync(join(ROOT, folder), { recursive, encoding: "utf8" })
    .sort()
    .map((name) => `${folder}/${name}`);
}
