import { foldersAbove } from "@gromit/text/internal";
import type { Item } from "../budget/candidate.js";
import type { ProjectView } from "../contract.js";
import { fileItem } from "./items.js";

/** Where a product that is new to a repository gets written down. */
const PLACES: readonly { readonly says: string; readonly names: readonly string[] }[] = [
  {
    says: "declares the dependencies",
    names: `package.json go.mod pyproject.toml requirements.txt Cargo.toml Gemfile composer.json pom.xml
      build.gradle build.gradle.kts mix.exs pubspec.yaml Package.swift`.split(/\s+/),
  },
  { says: "lists the settings", names: [".env.example", ".env.sample", ".env.template"] },
];
const MAX_PER_PLACE = 2;

/** The manifests and sample settings nearest to a file. */
export function listManifests(view: ProjectView, near = "."): Item[] {
  const folders = [...new Set([...foldersAbove(near), "."])];
  return PLACES.flatMap(({ says, names }) =>
    folders
      .flatMap((folder) => names.map((name) => (folder === "." ? name : `${folder}/${name}`)))
      .filter((path) => view.file(path))
      .slice(0, MAX_PER_PLACE)
      .map((path) => fileItem(path, says)),
  );
}
