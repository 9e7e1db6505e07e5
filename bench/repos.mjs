// Scores what the built command says about real repositories against labelled cases.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { FIELDS } from "./repo-fields.mjs";

const BIN = fileURLToPath(new URL("../apps/cli/dist/bin.js", import.meta.url));

const [casesFile, clones] = process.argv.slice(2);
if (!casesFile || !clones) {
  process.stderr.write("Usage: node bench/repos.mjs <cases.json> <folder of clones>\n");
  process.exit(2);
}

/** @type {import("./repo-fields.mjs").Case[]} */
const cases = JSON.parse(readFileSync(casesFile, "utf8"));
const home = mkdtempSync(join(tmpdir(), "gromit-bench-"));
let right = 0;
try {
  for (const [index, each] of cases.entries()) {
    process.stdout.write(`${each.repo}\n`);
    right += score(each, resolve(clones, basename(each.repo)), `case-${index}`);
  }
} finally {
  rmSync(home, { recursive: true, force: true });
}
const total = cases.length * Object.keys(FIELDS).length;
process.stdout.write(`\nScore: ${right} of ${total}\n`);
process.exitCode = right === total ? 0 : 1;

/**
 * Prints a line for each field, and counts the right ones.
 * @param {import("./repo-fields.mjs").Case} expected
 * @param {string} folder
 * @param {string} name
 */
function score(expected, folder, name) {
  const head = existsSync(join(folder, ".git")) && run("git", ["-C", folder, "rev-parse", "HEAD"]).trim();
  if (head !== expected.commit) {
    process.stdout.write(`  wrong  ${folder} is not a clone at ${expected.commit}\n`);
    return 0;
  }
  const answers = inspect(folder, name);
  const results = Object.entries(FIELDS).map(([field, check]) => ({
    field,
    faults: check(expected, answers),
  }));
  for (const { field, faults } of results)
    process.stdout.write(
      faults.length > 0 ? `  wrong  ${field}: ${faults.join("; ")}\n` : `  right  ${field}\n`,
    );
  return results.filter(({ faults }) => faults.length === 0).length;
}

/**
 * @param {string} folder
 * @param {string} name
 * @returns {import("./repo-fields.mjs").Answers}
 */
function inspect(folder, name) {
  /** @param {string[]} args */
  const gromit = (...args) => run(process.execPath, [BIN, "-C", folder, ...args]);
  /** @param {string} artifact */
  const read = (artifact) =>
    JSON.parse(readFileSync(join(home, "projects", name, "artifacts", `${artifact}.json`), "utf8"));
  gromit("project", "attach", ".", "--name", name);
  gromit("project", "inspect", name);
  const { overview, modules } = read("architecture");
  return {
    overview,
    modules,
    commands: read("validation").commands,
    show: (path) => JSON.parse(gromit("show", path, "--json")),
  };
}

/**
 * @param {string} program
 * @param {string[]} args
 */
function run(program, args) {
  return execFileSync(program, args, {
    encoding: "utf8",
    stdio: "pipe",
    env: { ...process.env, GROMIT_HOME: home },
  });
}
