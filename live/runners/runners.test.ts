import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createTestRepo, GROMIT, RUNNER_PROJECTS, run, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { ENVIRONMENT, installRunners, isInstalled, NODE_MODULES } from "./tools.js";

installRunners();
// npm tells its scripts of this project, and the runners must not hear of it.
for (const name of Object.keys(process.env))
  if (/^(?:npm_|VITEST|NODE_ENV)/.test(name)) delete process.env[name];

/** The test commands of the packet for a file, each after a `cd` if it needs one. */
async function readPrintedCommands(root, source) {
  const env = { GROMIT_HOME: tempFolder() };
  const { stdout } = await run([process.execPath, GROMIT, "brief", "The fare is wrong", "--file", source], {
    cwd: root,
    env,
  });
  return [...stdout.matchAll(/^- test: `(.+?)`(?: in `(.+?)`)? \(/gm)].map(([, command, cwd]) =>
    cwd ? `cd ${cwd} && ${command}` : command,
  );
}

for (const { name, needs, files, source, prints, prepare } of RUNNER_PROJECTS) {
  it.skipIf(!needs.every(isInstalled))(name, async () => {
    const { root, write } = createTestRepo({ ...files, ".gitignore": "node_modules\ndist\n" });
    const runInShell = async (script) => {
      const { code, stdout, stderr } = await run(["sh", "-c", script], { cwd: root, env: ENVIRONMENT });
      return { code, output: `${script}\n${stdout}${stderr}` };
    };
    if (needs.includes("npm")) symlinkSync(NODE_MODULES, join(root, "node_modules"));
    if (prepare) await runInShell(prepare);

    const commands = await readPrintedCommands(root, source);
    expect(commands).toEqual(prints);
    const script = commands.map((command) => `(${command})`).join(" && ");
    const broken = await runInShell(script);
    expect(broken.code, broken.output).not.toBe(0);
    // So it failed for the fare, and not because the runner couldn't start.
    write({ [source]: readFileSync(join(root, source), "utf8").replace("41", "42") });
    const mended = await runInShell(script);
    expect(mended.code, mended.output).toBe(0);
  });
}
