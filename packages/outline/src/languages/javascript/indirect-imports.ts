// The ways in which a script depends on a file without `import` or a plain `require`.

import { posix } from "node:path";
import type { Captured, Import, SyntaxNode } from "../../contract.js";
import { fieldText } from "../references.js";
import { evaluatePath, listArguments, readProperties, readString } from "./literals.js";

/** A specifier that starts with one of these is looked up in a way of its own. */
export const MARKS = {
  /** A path from the importer's folder, to which no extension is added. */
  file: "file!",
  /** Globs, one on each line. */
  glob: "glob!",
  /** A module that a test replaces with its manual mock. */
  mock: "mock!",
  amd: "amd!",
} as const;

type ReadCall = (args: readonly SyntaxNode[]) => string[];

const readModule: ReadCall = ([first]) => {
  const specifier = readString(first);
  return specifier === undefined ? readOwnPath(first) : [specifier];
};

const readAmdModules: ReadCall = (args) => {
  const list = args.slice(0, 2).find(({ type }) => type === "array")?.namedChildren ?? [];
  const ids = list.flatMap((item) => readString(item) ?? []);
  return ids.filter((id) => !/^(?:require|exports|module)$/.test(id)).map((id) => MARKS.amd + id);
};

/** A plain string is the work of the main query. */
const readRequire: ReadCall = (args) => {
  const [first] = args;
  if (!first || first.type === "string") return [];
  if (first.type === "array") return readAmdModules(args);
  const found = readModule(args);
  return found.length > 0 ? found : readVariablePath(first);
};

const readScript: ReadCall = ([first]) => {
  const path = readString(first);
  return path === undefined ? readOwnPath(first) : [MARKS.file + path];
};

/** With a factory, neither the module nor its manual mock is loaded. */
const readMock: ReadCall = ([first, second]) => {
  const specifier = readString(first?.type === "call_expression" ? listArguments(first)[0] : first);
  return specifier === undefined || (second && second.type !== "object") ? [] : [MARKS.mock + specifier];
};

const readGlobs: ReadCall = ([first, options]) => {
  const globs = (first?.type === "array" ? first.namedChildren : [first]).flatMap(
    (each) => readString(each) ?? [],
  );
  const base = readString(readProperties(options).get("base"));
  const fromBase = (glob: string) => (base ? glob.replace(/^(!?)\.\//, (_, not) => `${not}${base}/`) : glob);
  return globs.length > 0 ? [MARKS.glob + globs.map(fromBase).join("\n")] : [];
};

/** webpack's `require.context(folder, isRecursive, pattern)`. */
const readContext: ReadCall = ([first, isRecursive, pattern]) => {
  const folder = readString(first);
  const names = pattern ? convertToGlob(pattern.text) : "*";
  if (folder === undefined || names === undefined) return [];
  return [`${MARKS.glob}${folder.replace(/\/$/, "")}/${isRecursive?.text === "false" ? "" : "**/"}${names}`];
};

/** Angular's decorator. Its paths are from the component's folder, with or without `./`. */
const readComponent: ReadCall = ([options]) => {
  const properties = readProperties(options);
  const paths = [
    properties.get("templateUrl"),
    properties.get("styleUrl"),
    ...(properties.get("styleUrls")?.namedChildren ?? []),
  ];
  return paths.flatMap((node) => readString(node) ?? []).map((path) => MARKS.file + toRelative(path));
};

/** By the function or constructor that is called. */
const READERS: Readonly<Record<string, ReadCall>> = {
  import: readRequire,
  require: readRequire,
  requirejs: readAmdModules,
  define: readAmdModules,
  "sap.ui.define": readAmdModules,
  "require.resolve": readModule,
  "module.require": readModule,
  "import.meta.resolve": readModule,
  proxyquire: readModule,
  rewire: readModule,
  "jest.requireActual": readModule,
  "jest.createMockFromModule": readModule,
  "vi.importActual": readModule,
  "jest.mock": readMock,
  "jest.doMock": readMock,
  "jest.requireMock": readMock,
  "vi.mock": readMock,
  "vi.doMock": readMock,
  "vi.importMock": readMock,
  "import.meta.glob": readGlobs,
  "import.meta.globEager": readGlobs,
  "Astro.glob": readGlobs,
  "require.context": readContext,
  Component: readComponent,
  Worker: readScript,
  SharedWorker: readScript,
  fork: readScript,
  "cp.fork": readScript,
  "child_process.fork": readScript,
  "childProcess.fork": readScript,
  "navigator.serviceWorker.register": readScript,
  importScripts: (args) => args.flatMap((each) => readScript([each])),
  URL: (args) => (args[1]?.text === "import.meta.url" ? readScript(args) : []),
};

const CALLEES = Object.keys(READERS)
  .map((name) => `"${name}"`)
  .join(" ");

export const INDIRECT_IMPORTS = `
((call_expression function: (_) @callee) @loader (#any-of? @callee ${CALLEES}))
((new_expression constructor: (identifier) @callee) @loader (#any-of? @callee ${CALLEES}))
((comment) @comment (#match? @comment "import|<reference"))
`;

const REFERENCE_PATH = /^\/\/\/\s*<reference\s+path\s*=\s*["']([^"']+)["']/;
/** `@import { A } from "./a.js"`, whose names may fill several lines, and the type `import("./a.js").A`. */
const JSDOC_IMPORT = /(?:@import\s[^@"']*\bfrom\s*|[{<|&,(\s]import\()["']([^"'\n]+)["']/g;

export function readIndirectImports(captured: Captured): Import[] {
  const loaded = captured("loader").flatMap((call) => {
    const read = READERS[fieldText(call, "function") || fieldText(call, "constructor")];
    const line = call.startPosition.row + 1;
    return read?.(listArguments(call)).map((specifier) => ({ specifier, line })) ?? [];
  });
  return [...loaded, ...captured("comment").flatMap(readCommentImports)];
}

function readCommentImports({ text, startPosition }: SyntaxNode): Import[] {
  let line = startPosition.row + 1;
  const path = REFERENCE_PATH.exec(text)?.[1];
  if (path) return [{ specifier: toRelative(path.replaceAll("\\", "/")), line }];
  if (!text.startsWith("/**")) return [];

  const imports: Import[] = [];
  for (const block of text.split(/(?=@\w)/)) {
    // Prose and examples show imports too. Only a tag's type, or `@import` itself, makes one.
    const isTyped = /^@(?:import\s|\w+\s*\{)/.test(block) && !block.startsWith("@example");
    for (const [, specifier = ""] of isTyped ? block.matchAll(JSDOC_IMPORT) : [])
      imports.push({ specifier, line });
    line += block.split("\n").length - 1;
  }
  return imports;
}

/** A path that is built from the file's own folder. Any other depends on where the program is started. */
function readOwnPath(node: SyntaxNode | undefined): string[] {
  const isOwn = node && node.type !== "new_expression" && /__dirname|import\.meta\.dirname/.test(node.text);
  const path = isOwn ? evaluatePath(node) : undefined;
  return path === undefined ? [] : [toRelative(path)];
}

/** Bundlers take `./locales/${name}.js` for every file that it could name. */
function readVariablePath(node: SyntaxNode): string[] {
  const glob = replaceVariables(node);
  // With no folder of its own, as in `./${name}`, it could be anything.
  return /^(?:\.\.?\/)+[^.*/][^*]*\*/.test(glob) ? [MARKS.glob + glob.replace(/\*+/g, "*")] : [];
}

function replaceVariables(node: SyntaxNode, depth = 0): string {
  if (node.type === "string_fragment") return node.text;
  const isJoined = node.type === "template_string" || fieldText(node, "operator") === "+";
  if (!isJoined || depth > 8) return readString(node) ?? "*";
  return node.namedChildren.map((part) => replaceVariables(part, depth + 1)).join("");
}

/** Only for a pattern of how names end, such as `/\.(png|svg)$/` and `/\.tsx?$/`. */
function convertToGlob(pattern: string): string | undefined {
  const source = pattern.slice(1, pattern.lastIndexOf("/")).replace(/^(?:\^\\\.\\\/)?\.[*+]/, "");
  if (!/^(?:[\w()|?-]|\\\.)+\$?$/.test(source) || source.includes("(?")) return undefined;
  const glob = source
    .replaceAll("\\.", ".")
    .replace(/(\w)\?/g, "{$1,}")
    .replace(/[()|]/g, (mark) => ({ "(": "{", ")": "}" })[mark] ?? ",");
  return glob.endsWith("$") ? `*${glob.slice(0, -1)}` : `*${glob}*`;
}

function toRelative(path: string): string {
  const normal = posix.normalize(path);
  return /^\.\.?(?:\/|$)/.test(normal) ? normal : `./${normal}`;
}
