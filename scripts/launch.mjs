// The scripts of package.json: each installs and builds what is needed, then runs it.
// It starts on a fresh clone, so it may import only Node's own modules.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, install, ROOT, runTool } from "./set-up.mjs";

const [task, ...args] = process.argv.slice(2);

const buildApp = (app = "cli") => build(app, ["build", `--filter=@gromit/${app}`]);

await install();

if (task === "start") {
  await buildApp();
  // `gromit plan` and `gromit agent` hand over to other apps.
  const command = args[args[0] === "-C" ? 2 : 0];
  if (command === "plan" || command === "agent") await buildApp(`${command}-cli`);
  const bin = join(ROOT, "apps/cli/dist/bin.js");
  // npm runs scripts in the package's root, but the user means the folder that they were in.
  process.chdir(process.env.INIT_CWD || process.cwd());
  process.argv.splice(1, 2, bin);
  await import(pathToFileURL(bin).href);
} else if (task === "test") {
  // Unit tests read the sources. The tests of the command and of the examples run what was built.
  await build("code", ["build"]);
  // Otherwise the test of `npm start` would write the command anew while other tests run it.
  await buildApp();
  process.exitCode = runTool("vitest/vitest.mjs", ["run", ...args], "inherit").status ?? 1;
} else if (task === "hosts") {
  await buildApp();
  (await import("../live/hosts/install.mjs")).installHosts();
  // In a network namespace of its own, the agents can reach nothing but the mock on loopback.
  const sandbox = ["--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"];
  const vitest = [
    join(ROOT, "node_modules/vitest/vitest.mjs"),
    "run",
    "--config",
    "live/hosts/vitest.config.ts",
  ];
  const { status, error } = spawnSync("bwrap", [...sandbox, process.execPath, ...vitest, ...args], {
    cwd: ROOT,
    stdio: "inherit",
  });
  if (error) process.stderr.write(`This needs Linux and bubblewrap: ${error.message}\n`);
  process.exitCode = status ?? 1;
} else if (task === "live") {
  await build("code", ["build"]);
  const env =
    args[0] === "llama" ? { LLAMA_SERVER: (await import("../live/install.mjs")).llamaServer() } : undefined;
  const run = [
    "run",
    "--config",
    args[0] === "runners" ? "live/runners/vitest.config.ts" : "live/vitest.config.ts",
    ...args,
  ];
  process.exitCode = runTool("vitest/vitest.mjs", run, "inherit", env).status ?? 1;
} else {
  await build("code", ["build"]);
  await import("./declarations.mjs");
  if (task === "api") await import("./api.mjs");
}
