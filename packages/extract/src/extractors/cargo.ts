import { posix } from "node:path";
import type { FactDraft } from "@gromit/fact/contract";
import { getFolder, getTable, getText, getTexts } from "@gromit/text/internal";
import { defaultCommand } from "../commands/command-fact.js";
import type { Extractor } from "../contract.js";
import type { Parsed } from "../formats/parsed.js";
import { parseToml } from "../formats/toml.js";
import { frameworkFacts, readDependencyTable } from "./frameworks.js";
import { citeKey, packageFacts, packageManagerFact, programFact, toolchainFact } from "./manifest-facts.js";
import { readMembers } from "./members.js";
import { ownFiles } from "./own-files.js";

const NARROW = { runner: "cargo", prefix: "cargo test" };

export const cargoExtractor: Extractor = {
  name: "cargo",
  version: "2",
  inputs: ["**/Cargo.toml", "**/src/main.rs"],

  async extract(context) {
    const manifests = await readMembers(context, {
      name: "Cargo.toml",
      parse: parseToml,
      membersOf: ({ value }) => ({
        include: getTexts(value, "workspace", "members"),
        exclude: getTexts(value, "workspace", "exclude"),
      }),
    });
    const own = ownFiles(context.repo, "Cargo.toml");
    const mains = new Set(context.repo.files.map(({ path }) => path));
    const products = manifests.filter(({ path }) => own.includes(path));
    return [
      ...manifests.flatMap((manifest) => [...identity(manifest), ...commands(manifest)]),
      ...products.flatMap((manifest) => programs(manifest, mains)),
      ...frameworkFacts(
        "rust",
        products.flatMap((manifest) => readDependencyTable(manifest, "dependencies")),
        manifests.map(({ value }) => getText(value, "package", "name")),
      ),
    ];
  },
};

function identity(manifest: Parsed): FactDraft[] {
  // A workspace may state these once, for its members to inherit.
  const [description, rust] = ["description", "rust-version"].map((key) =>
    [
      ["package", key],
      ["workspace", "package", key],
    ]
      .map((keys) => ({ text: getText(manifest.value, ...keys), at: citeKey(manifest, ...keys) }))
      .find(({ text }) => text),
  );
  const name = getText(manifest.value, "package", "name");
  const at = name ? citeKey(manifest, "package", "name") : citeKey(manifest, "workspace");
  return [
    ...(name ? packageFacts({ name, description: description?.text }, [at, description?.at ?? at]) : []),
    ...(rust ? toolchainFact(`Needs Rust ${rust.text}`, rust.at) : []),
    ...packageManagerFact("cargo", at, "Cargo"),
  ];
}

function commands(manifest: Parsed & { workspace?: string }): FactDraft[] {
  // A dependency by path is a member too, without being listed.
  const hasPathDependency = /"path":/.test(
    JSON.stringify([manifest.value.dependencies, manifest.value["dev-dependencies"]]),
  );
  const isWorkspace =
    getTexts(manifest.value, "workspace", "members").length > 0 ||
    (manifest.value.workspace !== undefined && hasPathDependency);
  const at = citeKey(manifest, isWorkspace ? "workspace" : "package");
  const all = isWorkspace ? " --workspace" : "";
  const test = defaultCommand("test", `cargo test${all}`, at, { narrow: NARROW });
  if (manifest.workspace) return test;
  return [
    ...test,
    ...defaultCommand("lint", `cargo clippy${all} --all-targets`, at),
    ...defaultCommand("build", `cargo build${all}`, at),
  ];
}

function programs(manifest: Parsed, paths: ReadonlySet<string>): FactDraft[] {
  const inFolder = (path: string) => posix.join(getFolder(manifest.path), path);
  const main = inFolder("src/main.rs");
  const stated = Object.values(getTable(manifest.value, "bin")).flatMap((bin) => {
    const [name, path] = [getText(bin, "name"), getText(bin, "path")];
    return name && path ? [{ name, path: inFolder(path) }] : [];
  });
  const name = getText(manifest.value, "bin", 0, "name") ?? getText(manifest.value, "package", "name");
  const implied = name && stated.length === 0 && paths.has(main) ? [{ name, path: main }] : [];
  const at = citeKey(manifest, stated.length > 0 ? "bin" : "package");
  return [...stated, ...implied].map((program) => programFact(program.name, program.path, at));
}
