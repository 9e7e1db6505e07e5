import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../scripts/set-up.mjs";

const INSTALLERS = ["micromamba", "mamba", "conda"];
/** @param {string} program */
const runs = (program) => spawnSync(program, ["--version"]).error === undefined;

/** The `llama-server` on the path, or else conda-forge's, which is installed into the checkout. */
export function llamaServer() {
  if (runs("llama-server")) return "llama-server";
  const prefix = join(ROOT, "node_modules/.cache/llama.cpp");
  const program = join(prefix, "bin/llama-server");
  if (existsSync(program)) return program;

  const installer = INSTALLERS.find(runs);
  if (!installer) {
    process.stderr.write(
      `This needs llama-server on the path, or one of ${INSTALLERS.join(", ")} to install it.\n`,
    );
    process.exit(1);
  }
  process.stderr.write(`Installing llama.cpp with ${installer}, which takes about 1 GB.\n`);
  const channel = ["--override-channels", "-c", "conda-forge"];
  execFileSync(installer, ["create", "-y", "-q", "-p", prefix, ...channel, "llama.cpp=*=cpu*"], {
    stdio: "inherit",
  });
  return program;
}
