import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GROMIT, run, SHOP, tempFolder } from "@gromit/testing";
import { describe, expect, it } from "vitest";
import { openSetup } from "../../packages/hosts/src/setup.js";
import { SUB_TASK, setUpHost } from "./conversation.js";
import { DRIVERS } from "./drivers.js";
import { HOSTS_FOLDER } from "./install.mjs";

const FILES = {
  ...SHOP,
  "AGENTS.md": "ROOT_RULE",
  "src/net/AGENTS.md": "NET_RULE",
  "src/billing/AGENTS.md": "",
  "src/billing/CLAUDE.md": "BILLING_RULE for a Promise<Reply>",
  "src/ui/GEMINI.md": "UI_RULE",
  "lib/AGENTS.md": "LIB_RULE",
  "lib/a.js": "export const a = 1;\n",
  ".claude/rules/tests.md": "---\npaths: test/**\n---\nTEST_RULE",
  ".gromit/memory.yaml": "rules:\n- GENERAL_RULE\n- { summary: SCOPED_RULE, scope: src/net }\n",
};
const TASK = "retries never stop in the retry loop";
const GUIDE = "Agent guide";
const CODE = "export async function retry";

const count = (body, text) => body.split(text).length - 1;
/** Each marker as often as the request has it. */
const listRules = (body) => (body.match(/[A-Z]+(?=_RULE)/g) ?? []).sort().join(" ");

async function open(host) {
  const opened = await setUpHost(host, FILES);
  await opened.trustHooks();
  return { ...opened, at: (path) => join(opened.root, path) };
}

describe.each(Object.keys(DRIVERS))("%s", (host) => {
  it("gets the guide and a packet with the first prompt, and each rule once, when it touches its files", async () => {
    const { converse, driver, at, root } = await open(host);
    const { main } = await converse(TASK, [
      driver.read(at("src/net/retry.js")),
      driver.shell("cat src/billing/invoice.js | head -2 && ls"),
      driver.shell("sed -i s/teal/teal/ src/ui/theme.js"),
      driver.shell("cat test/retry.test.js && false"),
      driver.shell("cat lib/a.js"),
      driver.shell("awk 1 backoff.js", at("src/net")),
      driver.shell(`cat ${root}/src/net/retry.js`),
    ]);
    expect([count(main[0], GUIDE), count(main[0], CODE)]).toEqual([1, 1]);
    expect(main[2]).toMatch(/BILLING_RULE for a Promise[<‹]Reply/);
  });

  it("gets nothing twice from MCP, and no packet for a greeting", async () => {
    const { converse, driver, at } = await open(host);
    const { main } = await converse("hi", [
      driver.mcp("brief", { task: TASK }),
      driver.mcp("brief", { task: `${TASK}, still` }),
      driver.mcp("guide", {}),
      driver.shell("awk 1 src/net/backoff.js"),
      driver.mcp("rules", { file: at("src/net/retry.js") }),
    ]);
    expect(main.map((body) => count(body, CODE))).toEqual([0, 1, 1, 1, 1, 1]);
    expect(listRules(main[1])).toContain("SCOPED");
    expect(listRules(main.at(-1)).replace("BILLING ", "")).toBe("GENERAL NET ROOT SCOPED");
    if (host === "claude" || host === "codex") expect(main[0]).toContain("Gromit knows this repository");
  });

  it("gives a sub-agent and its parent the rules, each for itself", async () => {
    const { converse, driver } = await open(host);
    const read = driver.shell("awk 1 src/net/retry.js");
    const { main, sub } = await converse("hi", [driver.delegate(SUB_TASK), read], { subSteps: [read] });
    expect([listRules(sub.at(-1)), count(sub.at(-1), GUIDE)]).toEqual(["GENERAL NET ROOT SCOPED", 1]);
    expect(listRules(main[1])).not.toContain("NET");
    expect(listRules(main[2])).toBe("GENERAL NET ROOT SCOPED");
  });

  it("gets all again after a compaction, once", async () => {
    const { converse, driver, home } = await open(host);
    const read = driver.shell("awk 1 src/net/retry.js");
    const filler = [driver.shell("seq 5000"), { ...driver.shell("echo full"), isLarge: true }];
    let { main } = await converse("hi", [
      read,
      ...filler,
      driver.shell("sleep 1"),
      read,
      driver.shell("cat src/net/backoff.js | cat"),
    ]);
    if (host === "gemini") {
      // It compresses only between prompts.
      const file = join(home, ".gemini/settings.json");
      writeFileSync(
        file,
        JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), model: { compressionThreshold: 0.001 } }),
      );
      ({ main } = await converse("go on", [read], { isResumed: true }));
    }
    expect(main.at(-1)).toContain("A summary.");
    expect([listRules(main.at(-1)), count(main.at(-1), GUIDE)]).toEqual(["GENERAL NET ROOT SCOPED", 1]);
  });

  it("gets a sibling's rules when started in a subfolder", async () => {
    const { converse, driver, at } = await open(host);
    const reads = ["test/retry.test.js", "src/net/retry.js"].map((path) => driver.shell(`cat ${at(path)}`));
    const { main } = await converse("hi", reads, { cwd: at("lib") });
    expect(listRules(main.at(-1)).replace("LIB ", "")).toBe("GENERAL NET ROOT SCOPED TEST");
  });

  it("gets the guide, a packet and the rules in a new worktree", async () => {
    const { converse, driver, git, gromit, root } = await open(host);
    await gromit("project", "inspect");
    const linked = join(root, "../linked");
    git("worktree", "add", linked);
    const how = host === "claude" ? { flags: ["--worktree", "new"] } : { cwd: linked };
    const { main } = await converse(TASK, [driver.shell("awk 1 src/net/retry.js")], how);
    expect([count(main[0], GUIDE), count(main[0], CODE), listRules(main[1])]).toEqual([
      1,
      1,
      "GENERAL NET ROOT SCOPED",
    ]);
  });

  it("is told once, before it stops, of a leftover and of the proof", async () => {
    const { converse, driver, startOpenCodeServer } = await open(host);
    const flags = host === "opencode" ? await startOpenCodeServer() : [];
    const { main } = await converse("hi", [driver.shell("sed -i s/backoff/pause/ src/net/backoff.js")], {
      flags,
    });
    await expect.poll(() => main.length, { timeout: 10_000 }).toBeGreaterThan(2);
    expect(main.map((body) => body.includes("Gromit checked the change"))).toEqual([false, false, true]);
    expect(main[2]).toMatch(/src\/net\/retry.js:\d+` still uses `backoff`.*npm test -- test\/retry.test.js/);
  });

  it("works on when Gromit's Node is gone", async () => {
    const { converse, driver, home, trustHooks } = await setUpHost(host, FILES);
    openSetup(host, { command: ["/gone/node", GROMIT], env: { HOME: home }, brief: true }).write();
    await trustHooks();
    const { main } = await converse(TASK, [driver.shell("cat src/ui/theme.js")]);
    expect([main.length, main[1].includes("teal"), /\/gone\/node: /.test(main[1])]).toEqual([2, true, false]);
  });
});

it("has doctor say whether Codex trusts the hooks", async () => {
  const { gromit, trustHooks } = await setUpHost("codex", FILES);
  expect((await gromit("doctor")).stdout).toMatch(/codex: .* doesn't trust/);
  await trustHooks();
  expect((await gromit("doctor")).stdout).toMatch(/ok +codex: Set up/);
});

it.each(["my tools", "it's $5"])("writes a hook that PowerShell runs, from the folder %j", async (name) => {
  const folder = join(tempFolder(), name);
  mkdirSync(folder);
  symlinkSync(process.execPath, join(folder, "node"));
  const cwd = tempFolder({ ".git": "", "HAWK.md": "HAWK_RULE" });
  const env = { HOME: folder, GROMIT_HOME: join(folder, "data"), DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1" };
  const { hookCommand } = openSetup("gemini", { command: [join(folder, "node"), GROMIT], env });
  const input = JSON.stringify({
    session_id: "s",
    cwd,
    hook_event_name: "AfterTool",
    tool_name: "read_file",
    tool_input: { file_path: "a" },
  });
  const pwsh = [
    "env",
    `PATH=${HOSTS_FOLDER}/pwsh/bin:/usr/bin:/bin`,
    "pwsh",
    "-NoProfile",
    "-Command",
    hookCommand,
  ];
  expect((await run(pwsh, { input, env })).stdout).toContain("HAWK_RULE");
  expect(readdirSync(env.GROMIT_HOME)).toContain("hosts");

  rmSync(join(folder, "node"));
  expect(await run(pwsh, { input, env })).toMatchObject({ code: 0, stdout: "{}\n" });
});
