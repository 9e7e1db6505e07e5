// Fails if the work of a regular expression can grow faster than its input. Give it folders or files to check.
// Where the input is bounded, say why on the line above the expression: `// bounded input: <reason>`.
import fs from "node:fs";
import { join, relative, resolve } from "node:path";
import { findSlowSample } from "./regexps/find-slow-sample.mjs";
import { listExpressions } from "./regexps/list-expressions.mjs";
import { ROOT } from "./set-up.mjs";

const SKIPPED_FOLDERS = ["node_modules", "dist", "testing"];
const TYPESCRIPT_FILE = /\.tsx?$/;
/** Tests, their helpers and the build's settings see no text of a user's. */
const DEVELOPMENT_FILE = /(?:\.test|\.config|\btesting)\.tsx?$/;
const EXEMPTION = /\/\/ bounded input: \S/;

/** @type {(path: string) => string[]} */
function listSourceFiles(path) {
  if (!fs.statSync(path).isDirectory())
    return TYPESCRIPT_FILE.test(path) && !DEVELOPMENT_FILE.test(path) ? [path] : [];
  const names = fs.readdirSync(path).filter((name) => !SKIPPED_FOLDERS.includes(name));
  return names.sort().flatMap((name) => listSourceFiles(join(path, name)));
}

/** @type {(file: string, line: number) => boolean} */
function isExempt(file, line) {
  return EXEMPTION.test(fs.readFileSync(file, "utf8").split("\n")[line - 2] ?? "");
}

const files = process.argv.slice(2).flatMap((path) => listSourceFiles(resolve(path)));
const expressions = await listExpressions(ROOT, files);
let failures = 0;
for (const { file, line, expression } of expressions) {
  const sample = findSlowSample(expression);
  if (!sample || isExempt(file, line)) continue;
  failures++;
  const [prefix, repeated, suffix] = Object.values(sample).map((text) => JSON.stringify(text));
  process.stdout.write(`${relative(".", file)}:${line}: ${expression}\n`);
  process.stdout.write(`  It is slow on ${prefix} + ${repeated}.repeat(n) + ${suffix}.\n`);
}
process.stdout.write(
  `${failures} of ${expressions.length} regular expressions grow faster than their input.\n`,
);
if (failures > 0) process.exitCode = 1;
