// Compares each package's built public types with its snapshot in `api/`. With --write, it updates them.
import fs from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "./set-up.mjs";

const HASH = /-[\w-]{8}(?=\.(?:js|d\.ts))/g;

/** @param {string} folder */
function apiOf(folder) {
  const { exports = {}, private: isPrivate } = JSON.parse(
    fs.readFileSync(join(folder, "package.json"), "utf8"),
  );
  if (isPrivate) return undefined;
  const files = new Set(Object.values(exports).map(({ types }) => types.replace("./dist/", "")));
  const parts = [];
  // It grows as the shared chunks are met.
  for (const file of files) {
    const source = ts.createSourceFile(
      file,
      fs.readFileSync(join(folder, "dist", file), "utf8"),
      ts.ScriptTarget.Latest,
    );
    const text = ts.createPrinter({ removeComments: true }).printFile(source);
    for (const [, chunk] of text.matchAll(/ ['"]\.\/([\w-]+)\.js['"]/g)) files.add(`${chunk}.d.ts`);
    parts.push(`// ${file}\n${text}`.replace(HASH, "-shared"));
  }
  return parts.join("\n");
}

const changed = fs.readdirSync(join(ROOT, "packages")).filter((name) => {
  const [api, file] = [apiOf(join(ROOT, "packages", name)), join(ROOT, "api", `${name}.txt`)];
  if (api === undefined || (fs.existsSync(file) && fs.readFileSync(file, "utf8") === api)) return false;
  if (!process.argv.includes("--write")) return true;
  fs.writeFileSync(file, api);
  return false;
});
if (changed.length > 0) {
  process.stderr.write(
    `The public types of ${changed.join(", ")} have changed.\nRun \`npm run api -- --write\`, and check that the diff breaks no program.\n`,
  );
  process.exitCode = 1;
}
