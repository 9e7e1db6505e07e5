import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { GromitError } from "@gromit/errors";
import { hashOf } from "@gromit/fact";
import { decodeText } from "@gromit/text";

const MAX_FILES = 300;
const LOCAL_IMPORT = /(?:from|import|require)\s*(?:\(\s*)?["'](\.\.?\/[^"'\n]+)["']/g;
const SUFFIXES = ["", ".js", ".cjs", ".json", "/index.js"];
const CONDITIONS = [".", "node", "import", "default", "require"];

const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile() === true;

/** The file to load for a path or an installed package. Nothing is downloaded. */
export function resolvePlugin(specifier: string, cwd: string): string {
  const isPath = isAbsolute(specifier) || /^\.\.?(?:[\\/]|$)|\.[cm]?js$/.test(specifier);
  const installedFor = (from: string | URL) =>
    createRequire(from)
      .resolve.paths(specifier)
      ?.map((folder) => join(folder, specifier)) ?? [];
  // What is installed beside Gromit comes first, so that a repository can't shadow it.
  const packages = isPath ? [] : [...installedFor(new URL(import.meta.url)), ...installedFor(join(cwd, "_"))];
  const entry = [...packages, resolve(cwd, specifier)].map(entryOf).find((path) => path !== undefined);
  if (entry) return isPath ? realpathSync(entry) : entry;
  throw new GromitError(
    "FILE_NOT_FOUND",
    `${specifier} is neither a JavaScript module nor an installed package.`,
    {
      remedy: "Give the path of a .js or .mjs file or of a package's folder, or install the package first.",
    },
  );
}

function entryOf(path: string): string | undefined {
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

/** A hash of a plugin's file, of those that it imports by relative path, and of the package.json beside it. */
export function readPluginSource(entry: string): { hash: string; needsKit: boolean } {
  const texts = new Map([[entry, readFileSync(entry, "utf8")]]);
  for (const [file, text] of texts) {
    for (const [, specifier = ""] of text.matchAll(LOCAL_IMPORT)) {
      const imported = SUFFIXES.map((suffix) => resolve(dirname(file), specifier + suffix)).find(isFile);
      if (imported && !texts.has(imported) && texts.size < MAX_FILES)
        texts.set(imported, readFileSync(imported, "utf8"));
    }
  }
  const manifest = join(dirname(entry), "package.json");
  const sources = [...texts.values()];
  return {
    hash: hashOf([sources, existsSync(manifest) ? readFileSync(manifest, "utf8") : ""]),
    needsKit: sources.some((text) => text.includes("@gromit/extract")),
  };
}
