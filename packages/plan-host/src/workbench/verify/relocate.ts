// Turns paths into the repository into paths into its copy, wherever they would lead a test to the unpatched code.

import { realpathSync } from "node:fs";
import { readFile, stat, writeFile } from "node:fs/promises";
import { delimiter, isAbsolute, sep } from "node:path";
import { decodeExactly } from "@gromit/text/internal";
import type { Machine } from "../../contract.js";

export interface Relocation {
  readonly root: string;
  readonly copy: string;
}

const MAX_BYTES = 1024 * 1024;

/** Files in which installers, build tools or their users write absolute paths. */
const TOOL_FILES = [
  /(?:^|\/)node_modules\/\.bin\//,
  /\.(?:pth|egg-link)$/,
  /(?:^|\/)__editable__/,
  /(?:^|\/)\.?v?env\/(?:bin|Scripts)\//,
  /(?:^|\/)(?:go\.mod|go\.work|Cargo\.toml|pyproject\.toml|\.pdm-python|Gemfile)$/,
  /(?:^|\/)(?:CMakeCache|CMakeLists|requirements)\.txt$/,
];
/** Other people's code, which is too much to read and knows nothing of the repository. */
const DEPENDENCY = /(?:^|\/)(?:node_modules|site-packages)\//;
const PROSE = /\.(?:md|txt|rst|log)$/;

function mayNameRoot(path: string, root: string): boolean {
  if (TOOL_FILES.some((pattern) => pattern.test(path))) return true;
  // In code, a root such as /app can't be told from the start of a URL.
  const isDistinctive = root.split(sep).length > 2;
  return isDistinctive && !DEPENDENCY.test(path) && !PROSE.test(path);
}

/** Tools write a path of Windows with backslashes, with doubled ones in a string, or with forward slashes. */
function listSpellings({ root, copy }: Relocation): Relocation[] {
  if (root.startsWith("/")) return [{ root, copy }];
  return ["\\", "\\\\", "/"].map((separator) => ({
    root: root.replaceAll("\\", separator),
    copy: copy.replaceAll("\\", separator),
  }));
}

export function relocateText(text: string, relocation: Relocation): string {
  return listSpellings(relocation).reduce(replaceRoot, text);
}

function replaceRoot(text: string, { root, copy }: Relocation): string {
  return text.replaceAll(root, (found, at: number) => {
    const before = text.slice(Math.max(0, at - 3), at);
    const startsPath = !/[\w.@~-]$/.test(before) || /^\s?-[A-Za-z]$/.test(before);
    const endsName = !/[\w.-]/.test(text[at + root.length] ?? "");
    return startsPath && endsName ? copy : found;
  });
}

/** `path` is from the root, with forward slashes. */
export async function relocateFile(file: string, path: string, relocation: Relocation): Promise<void> {
  if (!mayNameRoot(path, relocation.root) || (await stat(file)).size > MAX_BYTES) return;
  const bytes = await readFile(file);
  const namesRoot = listSpellings(relocation).some(({ root }) => bytes.includes(root));
  const text = namesRoot ? decodeExactly(bytes) : undefined;
  if (text !== undefined) await writeFile(file, relocateText(text, relocation));
}

/** Such as an activated environment in `PATH`, or a folder of the repository in `PYTHONPATH`. */
export function relocateEnv(env: Machine["env"], relocation: Relocation): Machine["env"] {
  const relocatePart = (part: string) => {
    const relocated = relocateText(part, relocation);
    if (relocated !== part || !isAbsolute(part)) return relocated;
    // It may reach the repository through a link.
    const real = resolveLinks(part);
    const relocatedReal = relocateText(real, relocation);
    return relocatedReal === real ? part : relocatedReal;
  };
  return Object.fromEntries(
    Object.entries(env).map(([name, value]) => [
      name,
      value?.split(delimiter).map(relocatePart).join(delimiter),
    ]),
  );
}

function resolveLinks(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    // Most values are no paths at all.
    return path;
  }
}
