import { posix } from "node:path";
import { getFolder, getTable, getText, getValue, isWithin, type Table } from "@gromit/text/internal";
import { commandLine, findManifest, groupBy } from "./layout.js";
import type { Runner, Selection } from "./runner.js";

export const cargo: Runner = {
  // A source file with a test module of its own is passed to it too.
  runs: /\.rs$/,
  async select(selection) {
    const located = await Promise.all(selection.tests.map((test) => locate(test, selection)));
    return groupBy(located, ({ target }) => commandLine(selection.prefix, target)).map(([command, own]) => {
      // A target's root file has no module path, so all of that target runs.
      const filters = own.every(({ module }) => module) ? own.map(({ module }) => `${module}::`) : [];
      return commandLine(command, filters.length > 1 ? ["--", ...filters] : filters);
    });
  },
};

/** The options that choose the crate and target that hold a file, and the file's module path in that target. */
async function locate(
  test: string,
  { paths, readText }: Selection,
): Promise<{ target: string[]; module: string }> {
  const manifestPath = findManifest(test, paths, /^Cargo\.toml$/) ?? "Cargo.toml";
  const manifest = await parseManifest((await readText(manifestPath)) ?? "");
  const name = getText(manifest, "package", "name");
  const crate = name ? ["-p", name] : [];
  const has = (path: string) => paths.includes(posix.join(getFolder(manifestPath), path));
  const file = posix.relative(getFolder(manifestPath), test);
  const moduleFrom = (folder: string) =>
    posix
      .relative(folder, file)
      .replace(/\.rs$/, "")
      .replace(/(?:^|\/)(?:mod|lib|main)$/, "")
      .replaceAll("/", "::");

  const binary = /^src\/bin\/([^/.]+)/.exec(file)?.[1];
  if (binary) return { target: [...crate, "--bin", binary], module: "" };
  if (file.startsWith("src/")) {
    // With both a library and a program, only their `mod` lines say which has the file.
    return { target: [...crate, ...(has("src/main.rs") ? [] : ["--lib"])], module: moduleFrom("src") };
  }

  if (!file.startsWith("tests/")) {
    const roots = [manifest?.lib, ...Object.values(getTable(manifest, "bin"))].flatMap(
      (each) => getText(each, "path") ?? [],
    );
    const root = roots.map(getFolder).find((folder) => isWithin(file, folder));
    return { target: crate, module: root ? moduleFrom(root) : "" };
  }

  const stated = Object.values(getTable(manifest, "test")).map((each) => ({
    name: getText(each, "name") ?? "",
    path: getText(each, "path"),
  }));
  const exact = stated.find(({ path }) => path === file);
  if (exact) return { target: [...crate, "--test", exact.name], module: "" };
  const holder = stated.find(
    ({ path }) => path && isWithin(file, getFolder(path)) && /(?:lib|main|mod)\.rs$/.test(path),
  );
  if (holder?.path)
    return { target: [...crate, "--test", holder.name], module: moduleFrom(getFolder(holder.path)) };

  const [, first = "", inFolder] = /^tests\/([^/]+?)(?:\.rs$|(\/))/.exec(file) ?? [];
  if (getValue(manifest, "package", "autotests") === false || (inFolder && !has(`tests/${first}/main.rs`))) {
    return { target: [...crate, "--tests"], module: moduleFrom("tests") };
  }
  return { target: [...crate, "--test", first], module: inFolder ? moduleFrom(`tests/${first}`) : "" };
}

/** Undefined if it is malformed, which the extractor has already reported. */
async function parseManifest(text: string): Promise<Table | undefined> {
  // Only Rust's tests need the parser, so no other query loads it.
  const { parse } = await import("smol-toml");
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}
