import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, join } from "node:path";

/** Outside the checkout, so that no runner finds this project's settings above its own. */
const CACHE = process.env.GROMIT_RUNNERS_CACHE ?? join(tmpdir(), "gromit-runners");
export const NODE_MODULES = join(CACHE, "node/node_modules");

const FROM_NPM = {
  jest: "30",
  mocha: "11",
  c8: "10",
  vitest: "3",
  vite: "7",
  "@playwright/test": "1",
  turbo: "2",
  nx: "21",
};
const FROM_PYPI = ["pytest", "pytest-cov", "django", "tox", "uv"];
/** Each is installed only if it isn't on the path. Java comes from the machine. */
const FROM_CONDA_FORGE = [
  { programs: ["bun", "deno", "mise"], options: [] },
  { programs: ["gradle", "sbt"], options: ["--no-deps"] },
];

const home = join(CACHE, "home");

/** Every runner keeps what it downloads and builds in the cache, and not in the user's home. */
export const ENVIRONMENT: Record<string, string> = {
  PATH: [
    join(CACHE, "python/bin"),
    process.env.PATH,
    ...FROM_CONDA_FORGE.map((_, at) => join(CACHE, `conda-${at}/bin`)),
  ].join(delimiter),
  HOME: home,
  RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), ".rustup"),
  CARGO_HOME: join(home, ".cargo"),
  GRADLE_USER_HOME: join(home, ".gradle"),
  GRADLE_OPTS: "-Dorg.gradle.daemon=false",
  MAVEN_OPTS: `-Duser.home=${home} -XX:TieredStopAtLevel=1`,
  SBT_OPTS: `-Duser.home=${home}`,
  MISE_YES: "1",
  MISE_OFFLINE: "1",
  NX_DAEMON: "false",
  NX_NO_CLOUD: "true",
  DO_NOT_TRACK: "1",
  DENO_NO_UPDATE_CHECK: "1",
  COMPOSER_ALLOW_SUPERUSER: "1",
  // The source changes within the second, and keeps its size.
  PYTHONDONTWRITEBYTECODE: "1",
  npm_config_update_notifier: "false",
};

export function isInstalled(program: string): boolean {
  return (
    spawnSync("sh", ["-c", 'command -v "$0"', program], { env: { PATH: ENVIRONMENT.PATH } }).status === 0
  );
}

/** Installs what a registry has. The toolchains, and the runners of Ruby, PHP, Elixir and Lua, are the machine's. */
export function installRunners(): void {
  mkdirSync(home, { recursive: true });
  if (!existsSync(NODE_MODULES)) {
    const cwd = join(CACHE, "node");
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, "package.json"), JSON.stringify({ dependencies: FROM_NPM }));
    install(["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund"], cwd);
  }
  if (!existsSync(join(CACHE, "python/bin/pytest")) && isInstalled("python3")) {
    install(["python3", "-m", "venv", "python"]);
    install(["python/bin/pip", "install", "--quiet", ...FROM_PYPI]);
  }
  for (const [at, { programs, options }] of FROM_CONDA_FORGE.entries()) {
    const missing = programs.filter((program) => !isInstalled(program));
    const create = [
      "micromamba",
      "create",
      "-y",
      "-q",
      "-p",
      join(CACHE, `conda-${at}`),
      "--override-channels",
      "-c",
      "conda-forge",
    ];
    if (missing.length > 0 && isInstalled("micromamba")) install([...create, ...options, ...missing]);
  }
}

function install([program = "", ...args]: readonly string[], cwd = CACHE): void {
  execFileSync(program, args, { cwd, stdio: "inherit" });
}
