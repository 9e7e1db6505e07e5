// npm runs this when it installs the commands from git. It builds them.
import { execSync } from "node:child_process";
import fs from "node:fs";
import { basename, join } from "node:path";
import { build, ENV, install, ROOT } from "./set-up.mjs";

const { env } = process;
const isTemporaryClone = basename(ROOT).startsWith("git-clone");

if (isTemporaryClone && !env.npm_config_user_agent?.startsWith("pnpm/")) {
  await install();
  await build("commands", ["build", "--filter=./apps/*"]);
  // npm calls this twice, and marks the first call.
  if (env.npm_config_global === "true" && !env._PACOTE_NO_PREPARE_) restoreFolder();
}

/**
 * A global install replaces its own folder, dependencies and all, with a link to this clone,
 * which it is about to delete.
 */
function restoreFolder() {
  const { name, dependencies } = JSON.parse(fs.readFileSync(join(ROOT, "package.json"), "utf8"));
  const modules = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const installed = join(env.npm_config_global_prefix ?? "", modules, name);
  const isLink = fs.lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || fs.realpathSync(installed) !== fs.realpathSync(ROOT)) return;
  fs.unlinkSync(installed);
  fs.mkdirSync(installed);
  const manifest = join(installed, "package.json");
  fs.writeFileSync(manifest, JSON.stringify({ dependencies }));
  execSync("npm install --ignore-scripts --no-package-lock --no-audit", { cwd: installed, env: ENV });
  fs.rmSync(manifest);
}
