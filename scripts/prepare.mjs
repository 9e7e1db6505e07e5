// npm runs this when it installs the commands from git. It builds them.
import { execSync } from "node:child_process";
import fs from "node:fs";
import { basename, join } from "node:path";
import { publishedIn } from "./packages.mjs";
import { build, ENV, install, ROOT } from "./set-up.mjs";

const { env } = process;
const manifestIn = (/** @type {string} */ folder) =>
  JSON.parse(fs.readFileSync(join(folder, "package.json"), "utf8"));

// npm calls this twice in a temporary clone, and marks the first call. The pnpm that we start calls it too.
const isFromPnpm = env.npm_config_user_agent?.startsWith("pnpm/");
if (basename(ROOT).startsWith("git-clone") && !env._PACOTE_NO_PREPARE_ && !isFromPnpm) {
  await install();
  await build("commands", ["build", "--filter=./apps/*"]);
  includeDependencies();
  if (env.npm_config_global === "true") unlinkClone();
}

/** They are packed beside the commands. As the root's own, they would be lost with the link below. */
function includeDependencies() {
  const needed = publishedIn("apps").flatMap(({ folder }) =>
    Object.keys(manifestIn(folder).dependencies).map((name) => [
      name,
      manifestIn(join(folder, "node_modules", name)).version,
    ]),
  );
  const apps = join(ROOT, "apps");
  fs.writeFileSync(join(apps, "package.json"), JSON.stringify({ dependencies: Object.fromEntries(needed) }));
  execSync("npm install --ignore-scripts --no-package-lock --no-audit", {
    cwd: apps,
    env: ENV,
    stdio: "inherit",
  });
}

/** A global install leaves its own folder as a link to this clone, which it is about to delete. */
function unlinkClone() {
  const modules = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const installed = join(env.npm_config_global_prefix ?? "", modules, manifestIn(ROOT).name);
  const isLink = fs.lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || fs.realpathSync(installed) !== fs.realpathSync(ROOT)) return;
  fs.unlinkSync(installed);
  fs.mkdirSync(installed);
}
