import { posix } from "node:path";
import { folderOf, foldersAbove } from "@gromit/text";
import type { IndexedTree } from "../language.js";

/** The root file of each library in the repository that a crate's code can name, its own included. */
type Libraries = ReadonlyMap<string, string>;

/** A manifest's keys in full, such as "dependencies.core.path", with their values where those are text. */
type Manifest = ReadonlyMap<string, string>;

const DEPENDENCY = /^((?:target\..+\.)?(?:dev-|build-)?dependencies\.([\w-]+))(?:\.|$)/;

/** The crate in each folder that has a Cargo.toml. */
export async function readCrates(tree: IndexedTree): Promise<Map<string, Libraries>> {
  const manifests = new Map<string, Manifest>();
  for (const path of tree.named("Cargo.toml")) {
    manifests.set(folderOf(path), readManifest((await tree.readText(path)) ?? ""));
  }

  function libraryIn(folder: string, renamed?: string): [name: string, root: string][] {
    const manifest = manifests.get(folder);
    const name = renamed ?? manifest?.get("lib.name") ?? manifest?.get("package.name");
    const root = posix.join(folder, manifest?.get("lib.path") ?? "src/lib.rs");
    return name && tree.has(root) ? [[name.replaceAll("-", "_"), root]] : [];
  }

  /** Only a dependency with a path is ours: a registry's crate may share its name with one here. */
  function dependencyOf(folder: string, key: string, name: string): [name: string, root: string][] {
    const inherited = foldersAbove(`${folder}/Cargo.toml`).flatMap((above) =>
      [`workspace.dependencies.${name}`, `patch.crates-io.${name}`].map((table) => [above, table] as const),
    );
    for (const [home, table] of [[folder, key] as const, ...inherited]) {
      const manifest = manifests.get(home);
      const path = manifest?.get(`${table}.path`);
      if (path === undefined) continue;
      const target = posix.join(home, path).replace(/\/$/, "");
      return libraryIn(target, manifest?.has(`${table}.package`) ? name : undefined);
    }
    return [];
  }

  const crates = new Map<string, Libraries>();
  for (const [folder, manifest] of manifests) {
    const dependencies = [...manifest.keys()].flatMap((full) => {
      const [, key, name] = DEPENDENCY.exec(full) ?? [];
      return key && name ? dependencyOf(folder, key, name) : [];
    });
    crates.set(folder, new Map([...libraryIn(folder), ...dependencies]));
  }
  return crates;
}

/** Reads as much of TOML as names and paths need, and never fails. Reporting faults is the extractors' job. */
function readManifest(text: string): Manifest {
  const values = new Map<string, string>();
  const bare = (key: string) => key.replace(/["'\s]/g, "");
  let table = "";
  for (const line of text.split("\n")) {
    table = bare(/^\s*\[+([^\]]+)\]+\s*(?:#|$)/.exec(line)?.[1] ?? table);
    const [, key, value = ""] = /^([\w"'. \t-]+)=\s*(.*)/.exec(line) ?? [];
    if (!key) continue;
    const full = table === "" ? bare(key) : `${table}.${bare(key)}`;
    values.set(full, /^["']([^"']*)/.exec(value)?.[1] ?? "");
    for (const [, inner, text = ""] of value.matchAll(/[{,]\s*(\w+)\s*=\s*["']([^"']*)/g)) {
      values.set(`${full}.${inner}`, text);
    }
  }
  return values;
}
