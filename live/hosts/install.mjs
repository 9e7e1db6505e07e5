// Installs the makers' own agents, and the Node that they need, in a scratch folder.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

/** Outside the checkout, so that no agent finds this project's rule files above its own. */
export const HOSTS_FOLDER = process.env.AGENTS_CACHE ?? join(tmpdir(), "gromit-hosts");

const VERSIONS = {
  "@anthropic-ai/claude-code": "2.1.358",
  "@github/copilot": "1.0.102",
  "@google/gemini-cli": "0.72.0",
  "@openai/codex": "0.177.3",
  "opencode-ai": "1.19.5",
};
const FROM_CONDA_FORGE = { node: "nodejs>=22", pwsh: "powershell" };

export function installHosts() {
  mkdirSync(HOSTS_FOLDER, { recursive: true });
  for (const [program, spec] of Object.entries(FROM_CONDA_FORGE)) {
    const prefix = join(HOSTS_FOLDER, program);
    const create = ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", spec];
    if (!existsSync(join(prefix, "bin", program))) execFileSync("micromamba", create, { stdio: "inherit" });
  }

  const isInstalled = (/** @type {[string, string]} */ [name, version]) => {
    const manifest = join(HOSTS_FOLDER, "node_modules", name, "package.json");
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version === version;
  };
  if (Object.entries(VERSIONS).every(isInstalled)) return;
  process.stderr.write(`Installing the agents in ${HOSTS_FOLDER}, which takes about 1.5 GB.\n`);
  writeFileSync(join(HOSTS_FOLDER, "package.json"), JSON.stringify({ dependencies: VERSIONS }));
  execFileSync("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund"], {
    cwd: HOSTS_FOLDER,
    env: { ...process.env, PATH: `${join(HOSTS_FOLDER, "node/bin")}${delimiter}${process.env.PATH}` },
    stdio: "inherit",
  });
}
