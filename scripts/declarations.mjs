// Writes every package's type declarations into its `dist`. One compilation is quicker than one for each.
import fs from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { publishedIn } from "./packages.mjs";
import { ROOT } from "./set-up.mjs";

const packages = publishedIn("packages");
const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
const entries = packages.flatMap(({ folder, exports }) =>
  Object.values(exports).flatMap(({ "gromit-source": source }) => (source ? join(folder, source) : [])),
);
const program = ts.createProgram(entries, {
  ...options,
  noEmit: false,
  declaration: true,
  emitDeclarationOnly: true,
});

for (const dist of packages.map(({ folder }) => join(folder, "dist"))) {
  const files = fs.existsSync(dist) ? fs.readdirSync(dist, { recursive: true, encoding: "utf8" }) : [];
  for (const file of files.filter((name) => name.endsWith(".d.ts"))) fs.rmSync(join(dist, file));
}

// It grows with what the declarations import, so that none is written for code that is internal.
const sources = new Set(entries);
for (const source of sources) {
  const { diagnostics } = program.emit(program.getSourceFile(source), (name, text) => {
    const file = name.replace(/(.*packages\/[^/]+)\/src\//, "$1/dist/");
    fs.mkdirSync(dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (fileName.includes("/src/")) throw new Error(`${name} reaches into ${fileName}. State that type.`);
      if (fileName.startsWith(".")) sources.add(join(dirname(source), fileName.replace(/\.js$/, ".ts")));
    }
  });
  for (const { messageText } of diagnostics)
    throw new Error(`${source}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`);
}
