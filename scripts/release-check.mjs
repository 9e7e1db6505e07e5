// Uses the packages as their users would: packed, and installed outside the checkout.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { publishedIn } from "./packages.mjs";
import { ROOT } from "./set-up.mjs";

const scratch = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "gromit-release-")));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));
const at = (/** @type {string[]} */ ...parts) => join(scratch, ...parts);
const tool = (/** @type {string} */ name) => join(ROOT, "node_modules/.bin", name);

/**
 * Gives all that a program printed, and throws unless it succeeds.
 * @param {string[]} command
 * @param {{cwd?: string, input?: string, env?: object}} [options]
 */
function run([program = "", ...args], { cwd = scratch, input, env } = {}) {
  const own = { GROMIT_HOME: at("home"), npm_config_loglevel: "error", ...env };
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    input,
    env: { ...process.env, ...own },
    encoding: "utf8",
  });
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout + stderr;
}

/** @param {string} name @param {() => void} act */
function check(name, act) {
  process.stdout.write(`${name}\n`);
  act();
}

const manifests = [...publishedIn("packages"), ...publishedIn("apps")];
const tarballOf = (/** @type {string} */ name) => at("packed", `${name.replace("@gromit/", "")}.tgz`);

/** Installs into an empty folder, with our tarballs in the place of a registry's. @param {string} name @param {string[]} wanted */
function installAlone(name, wanted) {
  const specs = (/** @type {string[]} */ names) =>
    Object.fromEntries(names.map((each) => [each, `file:${tarballOf(each)}`]));
  const manifest = {
    type: "module",
    dependencies: specs(wanted.map((each) => `@gromit/${each}`)),
    overrides: specs(manifests.map((each) => each.name)),
  };
  fs.mkdirSync(at(name));
  fs.writeFileSync(at(name, "package.json"), JSON.stringify(manifest));
  run(["npm", "install", "--no-audit", "--no-fund"], { cwd: at(name) });
  return JSON.parse(fs.readFileSync(at(name, "package-lock.json"), "utf8")).packages;
}

/** @param {string} bin The folder of the installed commands. */
function useCommands(bin) {
  const how = {
    cwd: at("repo"),
    env: { PATH: bin + delimiter + process.env.PATH, GROMIT_HOME: fs.mkdtempSync(at("home-")) },
  };
  // Enough new content for the workers to start. Had they failed, a warning would say so.
  assert.match(
    run(["gromit", "brief", "shellQuote"], how),
    /^# Task packet.*function shellQuote(?!.*^warning)/ms,
  );
  assert.match(
    run(["gromit", "show", "sample.c"], how) + run(["gromit-next", "show", "Sample.kt"], how),
    /in_c.*inKotlin/s,
  );
  assert.match(run(["gromit", "refs", "shellQuote"], how), /Resolved uses/);
  assert.match(
    run(["gromit", "plan", "serve"], { ...how, input: '{"jsonrpc":"2.0","id":1,"method":"initialize"}' }),
    /protocolVersion/,
  );
  assert.match(run(["gromit-plan", "setup", "--backend", "ollama"], how), /now uses ollama/);
  assert.match(run(["gromit-agent", "--provider", "anthropic", "/skills"], how), /no skills/);
  assert.match(run(["gromit", "extractor", "run", at("lone.cjs")], how), /A lone fact.*It printed/s);
  useClaudeSetup(how);
}

/**
 * Sets Claude Code up in an empty home, and runs what was written there as Claude Code would.
 * @param {{cwd: string, env: object}} how
 */
function useClaudeSetup({ cwd, env }) {
  const home = fs.mkdtempSync(at("user-"));
  const user = { HOME: home, USERPROFILE: home, CLAUDE_CONFIG_DIR: undefined };
  const readJson = (/** @type {string} */ path) => JSON.parse(fs.readFileSync(join(home, path), "utf8"));
  run(["gromit", "setup", "claude", "--write"], { cwd, env: { ...env, ...user } });

  // The host's PATH may lack the commands' folder.
  const asHost = { cwd, env: { ...env, ...user, PATH: process.env.PATH } };
  const [{ command: hook }] = readJson(".claude/settings.json").hooks.SessionStart[0].hooks;
  assert.ok(hook.includes(scratch) && !hook.includes(ROOT), hook);
  const event = { session_id: home, cwd, hook_event_name: "SessionStart", source: "startup" };
  assert.match(
    run(["sh", "-c", hook], { ...asHost, input: JSON.stringify(event) }),
    /additionalContext.*npm test/,
  );

  const { command, args } = readJson(".claude.json").mcpServers.gromit;
  const params = {
    protocolVersion: "2025-11-25",
    capabilities: {},
    clientInfo: { name: "check", version: "1" },
  };
  const input = `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params })}\n`;
  assert.match(run([command, ...args], { ...asHost, input }), /"serverInfo":\{"name":"gromit"/);
}

check("Each package packs whole, and passes publint and are-the-types-wrong", () => {
  for (const { folder, name, bin, engines, license } of manifests) {
    const tarball = tarballOf(name);
    run([tool("pnpm"), "pack", "--out", tarball], { cwd: folder });
    const files = run(["tar", "-tzf", tarball]);
    for (const file of ["LICENSE", "README.md", bin ? "dist/bin.js" : "dist/index.d.ts"])
      assert.ok(files.includes(`package/${file}\n`), `${name} lacks ${file}`);
    assert.ok(engines && license, `${name} lacks its engines or its licence`);
    run([tool("publint"), "run", "--strict", tarball]);
    if (!bin) run([tool("attw"), tarball, "--profile", "esm-only", "--no-definitely-typed"]);
  }
});

run(["git", "clone", "--quiet", ROOT, at("repo")]);
fs.writeFileSync(at("repo/sample.c"), "int in_c(void) { return 0; }\n");
fs.writeFileSync(at("repo/Sample.kt"), "fun inKotlin() = 0\n");
fs.writeFileSync(
  at("lone.cjs"),
  `module.exports = require("@gromit/extract").defineExtractor({ name: "lone", version: "1", inputs: ["sample.c"], extract() {
  console.log("It printed");
  return [{ kind: "note", content: "A lone fact", evidence: [{ path: "sample.c" }] }];
} });`,
);

check("The command alone brings no React and no install script", () => {
  for (const [path, { hasInstallScript }] of Object.entries(installAlone("cli", ["cli"])))
    assert.ok(!hasInstallScript && !/\/(?:react|ink)$/.test(path), path);
});

check("The three commands work from their tarballs, and their views load", () => {
  installAlone("commands", ["cli", "plan-cli", "agent-cli"]);
  useCommands(at("commands/node_modules/.bin"));
  // Not asked of the install from git, since a release commits its new version only afterwards.
  assert.equal(run([at("commands/node_modules/.bin/gromit"), "--version"]).trim(), manifests[0]?.version);
  for (const dist of ["plan-cli", "agent-cli"].map((app) => at("commands/node_modules/@gromit", app, "dist")))
    run(["node", join(dist, fs.readdirSync(dist).find((file) => file.startsWith("show-view")) ?? "no view")]);
});

check("A consumer of @gromit/memory type-checks and runs, with the example extractor", () => {
  installAlone("consumer", ["memory", "extract"]);
  fs.cpSync(join(ROOT, "examples/openapi-routes/index.js"), at("consumer/extractor.js"));
  const program = `import { openExtractors, openMemory, type Packet, renderPacket } from "@gromit/memory";
const memory = await openMemory({ repo: "../repo" });
const packet: Packet = await memory.brief("shellQuote", { budget: 500 });
// @ts-expect-error: were the types lost, anything would pass.
packet.nothing;
console.log(renderPacket(packet), await memory.show("sample.c"), await openExtractors().add("./extractor.js"));
await memory.close();`;
  fs.writeFileSync(at("consumer/main.ts"), program);
  const types = ["--types", "node", "--typeRoots", join(ROOT, "node_modules/@types")];
  run([tool("tsc"), "--strict", "--module", "nodenext", "--target", "es2023", ...types, "main.ts"], {
    cwd: at("consumer"),
  });
  assert.match(
    run(["node", "main.js"], { cwd: at("consumer") }),
    /function shellQuote.*in_c.*extractor\.js/s,
  );
});

check("@gromit/artifact-sqlite keeps a note with no install script, and the team file's schema loads", () => {
  const installed = installAlone("sqlite", ["artifact-sqlite", "doctrine", "memory"]);
  for (const [path, { hasInstallScript }] of Object.entries(installed)) assert.ok(!hasInstallScript, path);
  const input = `import { createRequire } from "node:module";
import { createSqliteStore } from "@gromit/artifact-sqlite";
import { openMemory } from "@gromit/memory";
const artifacts = createSqliteStore("memory.db");
const memory = await openMemory({ repo: "../repo", artifacts });
await memory.remember("A timeout counts as a charge");
await memory.close();
await artifacts.close();
console.log(createRequire(import.meta.url)("@gromit/doctrine/memory.schema.json").$schema);`;
  assert.match(run(["node", "--input-type=module"], { cwd: at("sqlite"), input }), /json-schema\.org/);
  assert.ok(fs.readFileSync(at("sqlite/memory.db")).includes("A timeout counts as a charge"));
});

check("@gromit/conventions works alone", () => {
  const installed = Object.keys(installAlone("conventions", ["conventions"]));
  assert.ok(!installed.some((path) => /memory|zod|tree-sitter/.test(path)), installed.join(" "));
  const input = `import { RuleDiscoverer } from "@gromit/conventions";
console.log(await new RuleDiscoverer({ root: ${JSON.stringify(at("repo"))} }).discover("README.md"));`;
  assert.match(run(["node", "--input-type=module"], { cwd: at("conventions"), input }), /Working on Gromit/);
});

check("A global install from git, of the last commit, gives working commands", () => {
  run(["npm", "install", "--global", "--prefix", at("global"), `git+${pathToFileURL(ROOT).href}`]);
  useCommands(at("global/bin"));
});
