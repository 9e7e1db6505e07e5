import { posix } from "node:path";
import { foldersAbove, getFileName, getFolder } from "@gromit/text/internal";
import type { IndexedTree } from "../../contract.js";
import { best, groupPaths, nearnessTo } from "../candidates.js";

export interface Project {
  /** The projects whose code it can use, itself included. */
  readonly sees: Set<Project>;
  /** The namespaces that all its files import. */
  readonly opens: Set<string>;
}

const SHARED_FILES = ["Directory.Build.props", "Directory.Build.targets"];
const ITEM = /<(ProjectReference|Using|Compile)\s[^<>]*?\bInclude\s*=\s*["']([^"']+)["']([^<>]*)/g;

/** Gives the function that finds a file's project: that of the nearest folder with a .csproj. */
export async function readProjects(tree: IndexedTree): Promise<(file: string) => Project | undefined> {
  const manifests = tree.withExtensions(".csproj");
  const byName = groupPaths(manifests, (path) => [getFileName(path)]);
  const projects = new Map<string, Project>(
    manifests.map((path) => [getFolder(path), { sees: new Set(), opens: new Set() }]),
  );
  const nearest = new Map<string, Project | undefined>();
  function findProject(file: string): Project | undefined {
    const folder = getFolder(file);
    if (!nearest.has(folder))
      nearest.set(folder, foldersAbove(file).flatMap((above) => projects.get(above) ?? [])[0]);
    return nearest.get(folder);
  }

  /** A path may start with a property, which only MSBuild can expand. Then the file's name has to do. */
  function findReferencedProjects(from: string, written: string): Project[] {
    const path = posix.join(getFolder(from), written.replaceAll("\\", "/"));
    const name = getFileName(path).replace(/^\$\(.*\)/, "");
    const files = written.includes("$(") ? best(byName.get(name) ?? [], nearnessTo(from)) : [path];
    return files.flatMap((file) => findProject(file) ?? []);
  }

  const texts = new Map<string, string>();
  for (const manifest of manifests) {
    const project = findProject(manifest);
    project?.sees.add(project);
    const shared = foldersAbove(manifest).flatMap((folder) =>
      SHARED_FILES.map((name) => posix.join(folder, name)),
    );
    for (const path of [manifest, ...shared.filter(tree.has)]) {
      const text = texts.get(path) ?? ((await tree.readText(path)) ?? "").replace(/<!--.*?(?:-->|$)/gs, "");
      texts.set(path, text);
      for (const [, item, value = "", rest = ""] of text.matchAll(ITEM)) {
        if (item !== "Using")
          for (const other of findReferencedProjects(manifest, value)) project?.sees.add(other);
        else if (!/\b(?:Alias|Static)\b/.test(rest)) project?.opens.add(value);
      }
    }
  }

  // A set's iterator also visits what is added on the way, which makes this transitive.
  for (const { sees } of projects.values()) {
    for (const seen of sees) for (const further of seen.sees) sees.add(further);
  }
  for (const path of tree.withExtensions(".cs")) {
    for (const namespace of tree.scopeOf(path).opensForProject ?? []) findProject(path)?.opens.add(namespace);
  }
  return findProject;
}
