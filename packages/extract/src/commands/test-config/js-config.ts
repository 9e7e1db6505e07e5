import { posix } from "node:path";
import { getFolder, getValue, type Table } from "@gromit/text/internal";
import { objectLiterals } from "../../formats/js-literals.js";
import type { ProjectFiles } from "../project-files.js";

export interface JsConfig {
  readonly folder: string;
  readonly text: string;
  /** Its object literals, outermost first, and then those of the files that it imports. */
  readonly objects: readonly Table[];
}

const EXTENSIONS = ["", ".ts", ".mts", ".cts", ".js", ".mjs", ".cjs", ".json"];
const RELATIVE_IMPORT = /(?:\bfrom |\brequire\(|\bpreset: )["'](\.[^"'\n]{1,200})["']/g;
const MAX_IMPORTS = 4;

/** The first of some files that is there. A name may lack its extension. */
export async function readJsConfig(
  names: readonly string[],
  cwd: string,
  project: ProjectFiles,
): Promise<JsConfig | undefined> {
  const path = findFile(names, cwd, project);
  if (!path) return undefined;
  const folder = getFolder(path);
  const text = (await project.textOf(".", path)) ?? "";
  const imported = [...text.matchAll(RELATIVE_IMPORT)].flatMap(
    ([, name = ""]) => findFile([name, name.replace(/\.[cm]?js$/, "")], folder, project) ?? [],
  );
  const bases = imported.filter((each) => !each.endsWith("package.json")).slice(0, MAX_IMPORTS);
  const texts = [text, ...(await Promise.all(bases.map((each) => project.textOf(".", each))))];
  return {
    folder,
    text,
    objects: texts.flatMap((each) =>
      objectLiterals(each ?? "")
        .map(({ value }) => value)
        .reverse(),
    ),
  };
}

/**
 * A setting that holds one value or a list, as a list. Undefined if it isn't set, and null if any of it is computed.
 */
export function readList(settings: unknown, key: string): unknown[] | undefined | null {
  if (typeof settings !== "object" || settings === null || !Object.hasOwn(settings, key)) return undefined;
  const items = [getValue(settings, key)].flat();
  return items.includes(undefined) ? null : items;
}

/** A runner's glob as ours, from `folder`. To ours, `(*.)` would be a name. */
export function rebaseGlob(glob: string, folder: string): string {
  return posix.join(folder, glob.replace(/(?<![@?!+*])\((\*\.?)\)/g, "$1"));
}

function findFile(names: readonly string[], folder: string, project: ProjectFiles): string | undefined {
  const candidates = names.flatMap((name) => EXTENSIONS.map((extension) => name + extension));
  const found = candidates.find((name) => project.has(folder, name));
  return found && posix.join(folder, found);
}
