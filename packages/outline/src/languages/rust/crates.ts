import { posix } from "node:path";
import { foldersAbove, getFolder } from "@gromit/text/internal";
import { parse } from "smol-toml";
import type { IndexedTree } from "../../contract.js";
import { asObject, type JsonObject } from "../json-file.js";

/** The root file of each library in the repository that a crate's code can name, its own included. */
type Libraries = ReadonlyMap<string, string>;

const DEPENDENCY_TABLES = ["dependencies", "dev-dependencies", "build-dependencies"];

/** The crate in each folder that has a Cargo.toml. */
export async function readCrates(tree: IndexedTree): Promise<Map<string, Libraries>> {
  const manifests = new Map<string, JsonObject>();
  for (const path of tree.named("Cargo.toml")) {
    manifests.set(getFolder(path), readManifest((await tree.readText(path)) ?? ""));
  }

  function findLibrary(folder: string, renamed?: string): [name: string, root: string][] {
    const { lib, package: own } = manifests.get(folder) ?? {};
    const name = renamed ?? asObject(lib).name ?? asObject(own).name;
    const root = posix.join(folder, String(asObject(lib).path ?? "src/lib.rs"));
    return typeof name === "string" && tree.has(root) ? [[name.replaceAll("-", "_"), root]] : [];
  }

  /** Only a dependency with a path is ours: a registry's crate may share its name with one here. */
  function resolveDependency(folder: string, name: string, stated: unknown): [name: string, root: string][] {
    const inherited = foldersAbove(`${folder}/Cargo.toml`).flatMap((above) => {
      const { workspace, patch } = manifests.get(above) ?? {};
      const tables = [asObject(workspace).dependencies, asObject(patch)["crates-io"]];
      return tables.map((table) => [above, asObject(table)[name]] as const);
    });
    for (const [home, entry] of [[folder, stated] as const, ...inherited]) {
      const { path, package: original } = asObject(entry);
      if (typeof path === "string")
        return findLibrary(posix.join(home, path).replace(/\/$/, ""), original ? name : undefined);
    }
    return [];
  }

  const crates = new Map<string, Libraries>();
  for (const [folder, manifest] of manifests) {
    const dependencies = [manifest, ...Object.values(asObject(manifest.target))]
      .flatMap((holder) =>
        DEPENDENCY_TABLES.flatMap((key) => Object.entries(asObject(asObject(holder)[key]))),
      )
      .flatMap(([name, stated]) => resolveDependency(folder, name, stated));
    crates.set(folder, new Map([...findLibrary(folder), ...dependencies]));
  }
  return crates;
}

function readManifest(text: string): JsonObject {
  try {
    return parse(text);
  } catch {
    // Reporting it is the extractors' job.
    return {};
  }
}
