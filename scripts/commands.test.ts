import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CHECKOUT, createTestRepo, run, SHOP, startModelServer, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";

const APPS = { gromit: "cli", "gromit-plan": "plan-cli", "gromit-agent": "agent-cli" };

/** With the three commands on the path. */
function place(files = SHOP) {
  const bin = tempFolder();
  for (const [name, app] of Object.entries(APPS))
    symlinkSync(join(CHECKOUT, "apps", app, "dist/bin.js"), join(bin, name));
  const repo = createTestRepo(files);
  return {
    cwd: repo.root,
    env: { PATH: `${bin}:${process.env.PATH}`, GROMIT_HOME: tempFolder(), HOME: tempFolder() },
  };
}

it.each(Object.keys(APPS))("gives %s a version, and each of its commands an example", async (program) => {
  const where = place();
  async function visit(words) {
    const { stdout } = await run([...words, "--help"], where);
    expect(stdout.split("\nExample:\n")[1]).toContain(words.join(" "));
    const inner =
      stdout
        .split("\nCommands:\n")[1]
        ?.split("\n\n")[0]
        .match(/(?<=^ {2})(?!help|plan\b|agent\b)\w+/gm) ?? [];
    for (const name of inner) await visit([...words, name]);
    return inner;
  }
  expect(await visit([program])).toContain("completion");
  expect((await run([program, "--version"], where)).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

it.each([
  ["gromit breif", "brief"],
  ["gromit project inspet", "inspect"],
  ["gromit-plan verfiy", "verify"],
  ["gromit agent plugins list", "plugin"],
])("for `%s`, suggests %s", async (line, meant) => {
  expect(await run(line.split(" "), place())).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`Did you mean ${meant}?`),
  });
});

it.each(["plan", "agent"])("gives the whole of the help for `gromit help %s`", async (name) => {
  const where = place();
  expect(await run(["gromit", "help", name], where)).toEqual(await run([`gromit-${name}`, "--help"], where));
});

/** Each prints what its shell would offer for the line in `LINE`. */
const ASKING = {
  bash: 'source <(gromit completion bash); COMP_WORDS=($LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _gromit; printf "%s\\n" "${COMPREPLY[@]}"',
  zsh: "compdef() {}; compadd() { print -l -- ${(P)2} }; source <(gromit completion zsh); words=(${=LINE}); CURRENT=$#words; _gromit",
  fish: 'gromit completion fish | source; complete -C "$LINE"',
};

it.each(Object.keys(ASKING).filter((shell) => spawnSync(shell, ["-c", "true"]).status === 0))(
  "completes in %s",
  async (shell) => {
    const where = place();
    const offers = async (LINE) =>
      (await run([shell, "-c", ASKING[shell]], { ...where, env: { ...where.env, LINE } })).stdout
        .trim()
        .split("\n")
        .sort();
    expect(await offers("gromit doc")).toEqual(["doctor", "doctrine"]);
    expect(await offers("gromit -C facts project inspect --d")).toEqual(["--dry-run"]);
    expect(await offers("gromit help bri")).toEqual(["brief"]);
    // Bash splits a word at "=" before it asks.
    const [line, offer] =
      shell === "bash" ? ["gromit brief --format = j", "json"] : ["gromit brief --format=j", "--format=json"];
    expect(await offers(line)).toEqual([offer]);
    expect(await offers("gromit setup c")).toEqual(["claude", "codex", "copilot", "cursor"]);
    expect(await offers("gromit agent --permission a")).toEqual(["accept_edits", "auto"]);
  },
);

it("loads a provider's code only when a model is used", async () => {
  const { url: ANTHROPIC_BASE_URL } = await startModelServer(() => ({ status: 401 }));
  async function loadsProviders(line) {
    const [where, NODE_V8_COVERAGE] = [place(), tempFolder()];
    await run(line.split(" "), {
      ...where,
      env: { ...where.env, NODE_V8_COVERAGE, ANTHROPIC_BASE_URL, ANTHROPIC_API_KEY: "k" },
    });
    const scripts = readdirSync(NODE_V8_COVERAGE).flatMap(
      (file) => JSON.parse(readFileSync(join(NODE_V8_COVERAGE, file), "utf8")).result,
    );
    return scripts.some(
      ({ url }) =>
        url.includes("/apps/") && readFileSync(fileURLToPath(url), "utf8").includes("vercel.ai.error"),
    );
  }
  for (const line of ["gromit brief retry", "gromit project inspect", "gromit-plan list"])
    expect(await loadsProviders(line)).toBe(false);
  expect(await loadsProviders("gromit project inspect --infer --provider anthropic")).toBe(true);
});

const README = readFileSync(join(CHECKOUT, "README.md"), "utf8");

it("prints the packet that the README shows", async () => {
  const [, args, shown] = /npm start -- (brief .*)\n[\s\S]*?````markdown\n([\s\S]*?)````/.exec(README);
  const { stdout } = await run(["sh", "-c", `gromit ${args}`], { ...place(), cwd: CHECKOUT });
  expect(stdout.split("\n")).toEqual(expect.arrayContaining(shown.split("\n")));
  const dropRules = (text) => text.replace(/^## Conventions$.*?(?=^## Proof)/ms, "");
  expect(dropRules(stdout.slice(stdout.indexOf("## Code")))).toBe(dropRules(shown));
});

it("runs the README's other commands, and its program", async () => {
  const where = place({
    ...SHOP,
    "src/net/retry.ts": `export const retry = [\n${"  1,\n".repeat(20)}];\n`,
    "specs/tasks.md": "- [ ] T003 Stop the retries\n",
  });
  // Those that need a model have tests of their own.
  const lines = README.match(/^gromit (?!plan|agent|.*--infer).*/gm);
  expect(lines.length).toBeGreaterThan(5);
  for (const line of lines) expect([line, (await run(["sh", "-c", line], where)).code]).toEqual([line, 0]);

  const input = /```js\n([\s\S]*?)```/
    .exec(README)[1]
    .replace("@gromit/memory", join(CHECKOUT, "packages/memory/dist/index.js"));
  expect((await run(["node", "--input-type=module"], { ...where, input })).stdout).toContain(
    "function retry",
  );
});
