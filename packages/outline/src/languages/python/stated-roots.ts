// Where a project's build backend, test runner or type checker says that its packages are.

import { posix } from "node:path";
import { getFolder, getTable, getText, getTexts } from "@gromit/text/internal";
import { parse } from "smol-toml";
import type { IndexedTree } from "../../contract.js";

export interface StatedRoots {
  readonly roots: readonly string[];
  /** Packages whose folder has another name, as setuptools' `package_dir` allows. */
  readonly packages: readonly (readonly [name: string, folder: string])[];
}

/** Below `[tool]`, the keys that list folders which hold top-level packages. */
const ROOT_KEYS = [
  "setuptools.packages.find.where",
  "hatch.build.sources",
  "hatch.build.targets.wheel.sources",
  "pdm.build.package-dir",
  "maturin.python-source",
  "uv.build-backend.module-root",
  "pytest.pythonpath",
  "pytest.ini_options.pythonpath",
  "mypy.mypy_path",
  "pyright.extraPaths",
];
/** And those that list the packages' own folders. */
const PACKAGE_KEYS = [
  "hatch.build.packages",
  "hatch.build.targets.wheel.packages",
  "scikit-build.wheel.packages",
];

const INI_SETTING = /^(pythonpath|python_paths|mypy_path|where|package_dir)[ \t]*[=:](.*(?:\n[ \t].*)*)/gim;
const FIND_PACKAGES = /find_(?:namespace_)?packages\(\s*(?:where ?= ?)?["']([^"']+)["']/g;
const PACKAGE_DIR = /package_dir ?= ?\{([^{}]*)\}/;

const READERS: Readonly<Record<string, (text: string) => StatedRoots>> = {
  "pyproject.toml": (text) => readTools(getTable(parseToml(text), "tool")),
  "pytest.toml": (text) => readTools(parseToml(text)),
  "setup.py": readSetupScript,
  "setup.cfg": readIni,
  "pytest.ini": readIni,
  ".pytest.ini": readIni,
  "tox.ini": readIni,
  "mypy.ini": readIni,
};

/** With paths from the repository's root. */
export async function readStatedRoots(tree: IndexedTree): Promise<StatedRoots> {
  const roots: string[] = [];
  const packages: [string, string][] = [];
  for (const [name, read] of Object.entries(READERS)) {
    for (const path of tree.named(name)) {
      const stated = read(((await tree.readText(path)) ?? "").replaceAll("\r\n", "\n"));
      const place = (folder: string) => posix.join(getFolder(path), folder.replaceAll("\\", "/"), ".");
      roots.push(...stated.roots.map(place));
      for (const [own, folder] of stated.packages) {
        if (own === "") roots.push(place(folder));
        else packages.push([own, place(folder)]);
      }
    }
  }
  return { roots, packages };
}

function readTools(tools: unknown): StatedRoots {
  const readKeys = (keys: readonly string[]) => keys.flatMap((key) => getTexts(tools, ...key.split(".")));
  const ofPoetry = Object.values(getTable(tools, "poetry", "packages")).flatMap(
    (each) => getText(each, "from") ?? [],
  );
  const folders = Object.entries(getTable(tools, "setuptools", "package-dir"));
  return {
    roots: [...readKeys(ROOT_KEYS).flatMap(splitList), ...readKeys(PACKAGE_KEYS).map(getFolder), ...ofPoetry],
    packages: folders.map(([name, folder]) => [name, String(folder)]),
  };
}

function readIni(text: string): StatedRoots {
  const settings = [...text.matchAll(INI_SETTING)].map(([, key = "", value = ""]) => ({
    key: key.toLowerCase(),
    value,
  }));
  const mappings = settings.flatMap(({ key, value }) => (key === "package_dir" ? value.split("\n") : []));
  return {
    roots: settings.flatMap(({ key, value }) => (key === "package_dir" ? [] : splitList(value))),
    packages: mappings.filter((line) => line.includes("=")).map((line) => splitPair(line, "=")),
  };
}

function readSetupScript(text: string): StatedRoots {
  const mappings = PACKAGE_DIR.exec(text)?.[1]?.replace(/["']/g, "").split(",") ?? [];
  return {
    roots: [...text.matchAll(FIND_PACKAGES)].map(([, folder = ""]) => folder),
    packages: mappings.filter((item) => item.includes(":")).map((item) => splitPair(item, ":")),
  };
}

function splitList(value: string): string[] {
  return value.replaceAll("$MYPY_CONFIG_FILE_DIR", ".").match(/[^\s,:"']+/g) ?? [];
}

function splitPair(text: string, separator: string): [string, string] {
  const [name = "", folder = ""] = text.split(separator);
  return [name.trim(), folder.trim()];
}

function parseToml(text: string): unknown {
  try {
    return parse(text);
  } catch {
    // Reporting a malformed manifest is the extractors' job.
    return {};
  }
}
