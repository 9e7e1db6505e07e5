import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import ts from "typescript";
import type { Sources } from "./compiler.js";

const FLAT_OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  // Or unrelated scripts would share one global scope.
  moduleDetection: ts.ModuleDetectionKind.Force,
  jsx: ts.JsxEmit.Preserve,
  strict: true,
  allowJs: true,
  allowImportingTsExtensions: true,
  noEmit: true,
  types: [],
};

/** With these, `path.resolve` is known not to be the repository's own `resolve`. */
const NODE_TYPES = createRequire(import.meta.url).resolve("@types/node/index.d.ts");

/** One program of every file, in which each file's imports follow its nearest tsconfig.json. */
export function createFlatProgram({ root, paths }: Sources): ts.Program {
  const host = ts.createCompilerHost(FLAT_OPTIONS, true);
  const optionsByFolder = new Map<string, ts.CompilerOptions>();

  function findOptions(folder: string): ts.CompilerOptions {
    if (!folder.startsWith(root)) return FLAT_OPTIONS;
    const config = join(folder, "tsconfig.json");
    const options =
      optionsByFolder.get(folder) ??
      (ts.sys.fileExists(config) ? readResolutionOptions(config) : findOptions(dirname(folder)));
    optionsByFolder.set(folder, options);
    return options;
  }

  host.resolveModuleNameLiterals = (literals, file) =>
    literals.map(({ text }) => ts.resolveModuleName(text, file, findOptions(dirname(file)), host));
  return ts.createProgram([...paths.map((path) => join(root, path)), NODE_TYPES], FLAT_OPTIONS, host);
}

function readResolutionOptions(config: string): ts.CompilerOptions {
  const host = { ...ts.sys, readDirectory: () => [], onUnRecoverableConfigFileDiagnostic() {} };
  const { paths, pathsBasePath, baseUrl, rootDirs, customConditions } =
    ts.getParsedCommandLineOfConfigFile(config, undefined, host)?.options ?? {};
  return { ...FLAT_OPTIONS, paths, pathsBasePath, baseUrl, rootDirs, customConditions };
}
