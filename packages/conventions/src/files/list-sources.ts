import { type Dirent, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { compareText, memoize, pathWithin } from "@gromit/text/internal";
import type { RuleSource } from "../contract.js";
import { realPlace } from "./places.js";

const USUAL_EXTENSIONS = [".md", ".mdc"];
const JUNK = /^\.|(?:\.(?:bak|log|lock|old|orig|swp|tmp|pyc|db)|~)$/i;
/** More than this is not a folder of rules, but a link to something else. */
const MAX_ENTRIES = 5000;

export interface Listed {
  /** From the folder that was looked in, as the disk spells it. */
  readonly path: string;
  readonly source: RuleSource;
  /** Why it mustn't be read. */
  readonly problem?: string;
}

/** The files that the sources have in one folder, in order of priority and then of path. */
export function listSources(owner: string, sources: readonly RuleSource[], within: string): Listed[] {
  const listNames = memoize((path: string) => {
    const names = readEntries(join(owner, path)).map((entry) => entry.name);
    return { names, inLowerCase: names.map((name) => name.toLowerCase()) };
  });
  /** `agents.md` works on its author's macOS or Windows, so it should work everywhere. */
  function spelled(name: string): string | undefined {
    let path = "";
    for (const part of name.split("/")) {
      const { names, inLowerCase } = listNames(path);
      const found = names.includes(part) ? part : names[inLowerCase.indexOf(part.toLowerCase())];
      if (!found) return undefined;
      path = path ? `${path}/${found}` : found;
    }
    return path;
  }

  return sources
    .toSorted((left, right) => left.priority - right.priority)
    .flatMap((source): Listed[] => {
      const path = spelled(source.name);
      if (!path || isFolder(join(owner, path)) !== source.isDir) return [];
      if (!source.isDir) return [{ path, source }];
      return listFolder(join(owner, path), source, within).map((each) => ({
        ...each,
        path: `${path}${each.path}`,
      }));
    });
}

/** Each path starts with a slash. Links are followed, each folder once. */
export function listFolder(location: string, source: RuleSource, within?: string): Listed[] {
  const { extensions = USUAL_EXTENSIONS, except = [] } = source;
  const isRule = (name: string) =>
    extensions === "any"
      ? !JUNK.test(name)
      : !name.startsWith("._") && extensions.some((end) => name.toLowerCase().endsWith(end));
  const listed: Listed[] = [];
  const visited = new Set<string>();
  let count = 0;

  function visit(folder: string): void {
    const real = realPlace(location + folder);
    if (visited.has(real)) return;
    visited.add(real);
    if (within !== undefined && pathWithin(within, real) === undefined)
      return void listed.push({ path: folder, source, problem: "it leaves the project" });
    for (const entry of readEntries(real)) {
      const path = `${folder}/${entry.name}`;
      if (++count > MAX_ENTRIES) return;
      if (!(entry.isSymbolicLink() ? isFolder(location + path) : entry.isDirectory())) {
        if (isRule(entry.name)) listed.push({ path, source });
      } else if (!except.includes(path.slice(1)) && entry.name !== ".git") visit(path);
    }
  }
  if (existsSync(location)) visit("");
  if (count > MAX_ENTRIES) return [{ path: "", source, problem: `it has over ${MAX_ENTRIES} entries` }];
  return listed.sort((left, right) => compareText(left.path, right.path));
}

export function readEntries(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((left, right) =>
      compareText(left.name, right.name),
    );
  } catch {
    // The folder of a file that is about to be written may not exist yet.
    return [];
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // A broken link, which reading it will report.
    return false;
  }
}
