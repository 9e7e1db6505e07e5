import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { GromitError } from "@gromit/errors";
import { shortHash } from "@gromit/fact/internal/plain";
import { decodeText } from "@gromit/text";
import type { PluginSource } from "./contract.js";

const MAX_FILES = 300;
const LOCAL_IMPORT = /(?:from|import|require)\s*(?:\(\s*)?["'](\.\.?\/[^"'\n]+)["']/g;
const LOCAL_GRAMMAR = /["'](\.\.?\/[^"'\n]+\.wasm)["']/g;
const SUFFIXES = ["", ".js", ".cjs", ".json", "/index.js"];
const CONDITIONS = [".", "node", "import", "default", "require"];

const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile() === true;

/** The file to load for a path or an installed package. Nothing is downloaded. */
export function resolvePlugin(specifier: string, cwd: string): string {
  const isPath = isAbsolute(specifier) || /^\.\.?(?:[\\/]|$)|\.[cm]?js$/.test(specifier);
  const listInstallPlaces = (from: string | URL) =>
    createRequire(from)
      .resolve.paths(specifier)
      ?.map((folder) => join(folder, specifier)) ?? [];
  // What is installed beside Gromit comes first, so that a repository can't shadow it.
  const packages = isPath
    ? []
    : [...listInstallPlaces(new URL(import.meta.url)), ...listInstallPlaces(join(cwd, "_"))];
  const entry = [...packages, resolve(cwd, specifier)].map(findEntry).find((path) => path !== undefined);
  if (entry) return isPath ? realpathSync.native(entry) : entry;
  throw new GromitError(
    "FILE_NOT_FOUND",
    `${specifier} is neither a JavaScript module nor an installed package.`,
    {
      remedy:
        "Give the path of a .js, .mjs or .cjs file or of a package's folder, or install the package first.",
    },
  );
}

function findEntry(path: string): string | undefined {
  if (isFile(path)) return path;
  const manifest = isFile(join(path, "package.json"))
    ? JSON.parse(decodeText(readFileSync(join(path, "package.json")))?.text ?? "")
    : {};
  let exported = manifest.exports;
  while (exported && typeof exported === "object")
    exported = CONDITIONS.map((key) => exported[key]).find(Boolean);
  const stated = [exported, manifest.main, "index.js", "index.mjs"].filter(
    (name) => typeof name === "string",
  );
  return stated.flatMap((name) => SUFFIXES.map((suffix) => join(path, name + suffix))).find(isFile);
}

/** A hash of a plugin's file, of the modules and .wasm files that it names by relative path, and of the package.json beside it. */
export function readPluginSource(entry: string): PluginSource {
  const texts = new Map([[entry, readFileSync(entry, "utf8")]]);
  const grammars = new Set<string>();
  for (const [file, text] of texts) {
    for (const [, specifier = ""] of text.matchAll(LOCAL_IMPORT)) {
      const imported = SUFFIXES.map((suffix) => resolve(dirname(file), specifier + suffix)).find(isFile);
      if (imported && !texts.has(imported) && texts.size < MAX_FILES)
        texts.set(imported, readFileSync(imported, "utf8"));
    }
    for (const [, specifier = ""] of text.matchAll(LOCAL_GRAMMAR))
      grammars.add(resolve(dirname(file), specifier));
  }
  const manifest = join(dirname(entry), "package.json");
  const sources = [...texts.values()];
  const grammarHashes = [...grammars]
    .filter(isFile)
    .map((file) => createHash("sha256").update(readFileSync(file)).digest("hex"));
  return {
    path: entry,
    hash: shortHash([sources, existsSync(manifest) ? readFileSync(manifest, "utf8") : "", ...grammarHashes]),
    needsKit: sources.some((text) => text.includes("@gromit/extract")),
  };
}
