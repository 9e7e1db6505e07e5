// npm runs this when it installs the commands from git. It builds them.
import fs from "node:fs";
import { basename, join } from "node:path";
import { build, install, ROOT } from "./set-up.mjs";

const { env } = process;
const isTemporaryClone = basename(ROOT).startsWith("git-clone");

if (isTemporaryClone && !env.npm_config_user_agent?.startsWith("pnpm/")) {
  await install();
  await build("commands", ["build", "--filter=./apps/*"]);
  // npm calls this twice, and marks the first call.
  if (env.npm_config_global === "true" && !env._PACOTE_NO_PREPARE_) unlinkClone();
}

/** A global install leaves its own folder as a link to this clone, which it is about to delete. */
function unlinkClone() {
  const { name } = JSON.parse(fs.readFileSync(join(ROOT, "package.json"), "utf8"));
  const modules = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const installed = join(env.npm_config_global_prefix ?? "", modules, name);
  const isLink = fs.lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || fs.realpathSync(installed) !== fs.realpathSync(ROOT)) return;
  fs.unlinkSync(installed);
  fs.mkdirSync(installed);
}
