import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { createTestRepo, GROMIT, run, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";

/** However busy the machine is, the run counts as short. */
const SHORT_RUN = "--import=data:text/javascript,process.uptime=()=>0";

function setUp() {
  const { root, write } = createTestRepo({ "retry.js": "export function retry() {}\n" });
  const home = tempFolder();
  const gromit = (line, GROMIT_HOME = home) =>
    run([process.execPath, SHORT_RUN, GROMIT, ...line.split(" ")], { cwd: root, env: { GROMIT_HOME } });
  const folder = join(home, "bytecode");
  const listSaved = () =>
    readdirSync(folder).flatMap((name) => (name.startsWith(".") ? [] : join(folder, name)));
  return { root, write, home, folder, gromit, listSaved };
}

it("saves bytecode a few times for each kind of query, and answers the same from it", async () => {
  const { gromit, listSaved, write } = setUp();
  const first = await gromit("find retry");
  for (let count = 0; count < 3; count++) await gromit("find retry");
  const [file] = listSaved();
  const { ctimeMs } = statSync(file);

  expect(await gromit("find retry")).toEqual(first);
  expect(statSync(file).ctimeMs).toBe(ctimeMs);
  // The parser is loaded with `import()`.
  write({ "retry.js": "export function retryLater() {}\n" });
  expect((await gromit("show retry.js")).stdout).toContain("retryLater");
  expect(listSaved().sort()).toEqual([file, file.replace(/find$/, "show")]);
  expect(statSync(file).ctimeMs).toBe(ctimeMs);
});

it("replaces bytecode that is damaged, or that another version left", async () => {
  const { gromit, listSaved, folder } = setUp();
  const first = await gromit("find retry");
  const [file] = listSaved();
  const damaged = readFileSync(file).fill(0xff, 100_000, 200_000);
  writeFileSync(file, damaged);
  writeFileSync(join(folder, "node-18.0.0-x64-1-2-3"), "old");

  expect(await gromit("find retry")).toEqual(first);
  expect(listSaved()).toEqual([file]);
  expect(readFileSync(file).equals(damaged)).toBe(false);
});

it("writes none without a query, nor into the repository", async () => {
  const { gromit, root, folder } = setUp();
  await gromit("--version");
  expect(existsSync(folder)).toBe(false);

  expect((await gromit("find retry", join(root, "home"))).stderr).toContain("inside the repository");
  expect(existsSync(join(root, "home"))).toBe(false);
});

it("runs a rebuilt bundle that has the length and the modification time of the last", async () => {
  const dist = tempFolder({ "package.json": "{}" });
  const [bin, main] = [join(dist, "bin.js"), join(dist, "main.js")];
  const env = { GROMIT_HOME: tempFolder() };
  copyFileSync(GROMIT, bin);
  for (const word of ["old", "new"]) {
    writeFileSync(
      main,
      `(function (module) { module.exports = { main() { console.log("${word}"); return "find"; } }; })`,
    );
    utimesSync(main, 1000, 1000);
    expect((await run([process.execPath, SHORT_RUN, bin], { env })).stdout).toBe(`${word}\n`);
    expect(existsSync(join(env.GROMIT_HOME, "bytecode"))).toBe(true);
  }
});

it("answers the same where the folder of bytecode can't be used", async () => {
  const { gromit, folder } = setUp();
  symlinkSync(folder, folder);
  expect(await gromit("find retry")).toEqual(await gromit("find retry", tempFolder()));
});

it("runs a command that needs no workspace where none can be located", async () => {
  const script = 'rmdir "$PWD" && exec "$0" "$1" --version';
  const options = { cwd: tempFolder(), env: { GROMIT_HOME: "relative" } };
  const { stdout } = await run(["sh", "-c", script, process.execPath, GROMIT], options);
  expect(stdout).toMatch(/^\d+\.\d+\.\d+/);
});

it("saves a hook's bytecode once it has answered, and answers the same from it", async () => {
  const { root, write, home, folder, listSaved } = setUp();
  const read = async (session_id) => {
    const call = { tool_name: "Read", tool_input: { file_path: join(root, "net/retry.js") } };
    const input = JSON.stringify({ hook_event_name: "PostToolUse", session_id, cwd: root, ...call });
    const command = [process.execPath, SHORT_RUN, GROMIT, "hook", "codex", "--home", home];
    return (await run(command, { cwd: root, input })).stdout;
  };
  expect(await read("first")).toBe("{}\n");
  expect(existsSync(folder)).toBe(false);

  write({ "net/AGENTS.md": "Every request needs a timeout.\n" });
  const answer = await read("second");
  expect(answer).toContain("needs a timeout");
  expect(listSaved()).toEqual([expect.stringContaining("hook-")]);
  expect(await read("third")).toBe(answer);
});
