// Compares each package's built public types with its snapshot in `api/`. With --write, it updates them.
import fs from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import ts from "typescript";
import { publishedIn } from "./packages.mjs";
import { ROOT } from "./set-up.mjs";

const isPublic = (/** @type {string} */ entry) => !entry.startsWith("./internal");
const packages = publishedIn("packages").map((manifest) => ({
  ...manifest,
  exports: Object.fromEntries(
    Object.entries(manifest.exports).filter(([entry, { types }]) => types && isPublic(entry)),
  ),
}));
const entries = packages.flatMap(({ folder, exports }) =>
  Object.values(exports).map(({ types = "" }) => join(folder, types)),
);
const program = ts.createProgram(entries, { module: ts.ModuleKind.NodeNext, types: [] });
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

/** @param {ts.Symbol | undefined} symbol */
const declarationsOf = (symbol) =>
  (symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)?.declarations ??
  [];

/** Each entry's names, and then every declaration that they lead to. @param {(typeof packages)[number]} manifest */
function apiOf({ folder, name, exports }) {
  /** @type {Map<ts.Node, string>} */
  const found = new Map();
  /** @param {ts.Node} node */
  function visit(node) {
    for (const declaration of ts.isIdentifier(node)
      ? declarationsOf(checker.getSymbolAtLocation(node))
      : []) {
      const file = declaration.getSourceFile();
      const isTopLevel = declaration.parent === file || ts.isVariableDeclaration(declaration);
      if (
        found.has(declaration) ||
        !isTopLevel ||
        !resolve(file.fileName).startsWith(join(folder, "dist") + sep)
      )
        continue;
      found.set(
        declaration,
        printer.printNode(ts.EmitHint.Unspecified, declaration, file).replace(/^(?:export |declare )+/, ""),
      );
      visit(declaration);
    }
    ts.forEachChild(node, visit);
  }

  const heads = Object.entries(exports).map(([path, { types = "" }]) => {
    const module = checker.getSymbolAtLocation(
      /** @type {ts.SourceFile} */ (program.getSourceFile(join(folder, types))),
    );
    const symbols = module ? checker.getExportsOfModule(module) : [];
    for (const declaration of symbols.flatMap(declarationsOf)) visit(declaration);
    return `${name}${path.slice(1)}\n${symbols
      .map((symbol) => `  ${symbol.name}\n`)
      .sort()
      .join("")}`;
  });
  return `${[...heads, ...[...found.values()].sort()].join("\n")}\n`;
}

const changed = [];
for (const manifest of packages) {
  const [api, file] = [apiOf(manifest), join(ROOT, "api", `${basename(manifest.folder)}.txt`)];
  if (process.argv.includes("--write")) fs.writeFileSync(file, api);
  else if (!fs.existsSync(file) || fs.readFileSync(file, "utf8") !== api) changed.push(manifest.name);
}
if (changed.length > 0) {
  process.stderr.write(
    `The public types of ${changed.join(", ")} have changed.\nRun \`npm run api -- --write\`, and check that the diff breaks no documented use.\n`,
  );
  process.exitCode = 1;
}
