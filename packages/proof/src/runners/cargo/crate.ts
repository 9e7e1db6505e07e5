import { posix } from "node:path";
import { getFolder, getTable, getText, getTexts, getValue, type Table } from "@gromit/text/internal";
import { findManifest } from "../paths.js";
import type { TestFile } from "../runner.js";

/** A library, program, test, example or benchmark: what is compiled as one. */
export interface CargoTarget {
  /** The options that choose it. */
  readonly options: readonly string[];
  readonly root: string;
  readonly requiredFeatures: readonly string[];
  /** Without the usual harness, it has no names to filter by. */
  readonly hasHarness: boolean;
  /** Whether a plain `cargo test` runs its tests. */
  readonly isTestedByDefault: boolean;
}

export interface Crate {
  readonly folder: string;
  /** The options that choose it there. Mostly none: `-p` is ambiguous if a dependency has a release of it. */
  readonly options: readonly string[];
  readonly hasBuildScript: boolean;
  /** Each with those that it turns on. */
  readonly features: Table;
  /** Those that may hold the file. */
  listTargets(file: string): CargoTarget[];
}

/** Where Cargo looks for each kind by itself, and the setting that stops it. */
const KINDS = [
  { kind: "bin", folder: "src/bin", discovery: "autobins" },
  { kind: "test", folder: "tests", discovery: "autotests" },
  { kind: "example", folder: "examples", discovery: "autoexamples" },
  { kind: "bench", folder: "benches", discovery: "autobenches" },
];

/** Undefined if its manifest is malformed, which the extractor has already reported. */
export async function readCrate(test: TestFile): Promise<Crate | undefined> {
  const manifestPath = findManifest(test, /^Cargo\.toml$/) ?? "Cargo.toml";
  const manifest = await parseManifest((await test.readText(manifestPath)) ?? "");
  if (!manifest) return undefined;
  const name = getText(manifest, "package", "name");
  const inCrate = (...names: string[]) => posix.join(getFolder(manifestPath), ...names);

  function createTarget(options: string[], root: string, settings?: unknown): CargoTarget {
    const isTestedByKind = !/^--(?:example|bench)$/.test(options[0] ?? "");
    return {
      options,
      root,
      requiredFeatures: getTexts(settings, "required-features"),
      hasHarness: getValue(settings, "harness") !== false,
      isTestedByDefault: Boolean(getValue(settings, "test") ?? isTestedByKind),
    };
  }

  function listOfKind({ kind, folder, discovery }: (typeof KINDS)[number], file: string): CargoTarget[] {
    const listUsualRoots = (own: string) => [
      ...(kind === "bin" && own === name ? [inCrate("src/main.rs")] : []),
      inCrate(folder, `${own}.rs`),
      inCrate(folder, own, "main.rs"),
    ];
    const isPresent = (root: string) => root === file || test.has(root);
    const stated = Object.values(getTable(manifest, kind)).map((settings) => {
      const [own = "", path] = [getText(settings, "name"), getText(settings, "path")];
      const root = path ? inCrate(path) : (listUsualRoots(own).find(isPresent) ?? inCrate("src/main.rs"));
      return createTarget([`--${kind}`, own], root, settings);
    });
    if (getValue(manifest, "package", discovery) === false) return stated;

    // Of the folders in it, only the file's own can matter.
    const [first = ""] = posix.relative(inCrate(folder), file).split("/");
    const inFolder = file.startsWith(`${inCrate(folder)}/`)
      ? [first, ...test.listFolder(inCrate(folder))]
      : [];
    const names = new Set([
      ...(kind === "bin" && name ? [name] : []),
      ...inFolder.map((each) => each.replace(/\.rs$/, "")),
    ]);
    const found = [...names].flatMap((own) =>
      listUsualRoots(own)
        .filter(isPresent)
        .slice(0, 1)
        .map((root) => createTarget([`--${kind}`, own], root)),
    );
    return [...stated, ...found.filter(({ root }) => !stated.some((each) => each.root === root))];
  }

  const library = createTarget(
    ["--lib"],
    inCrate(getText(manifest, "lib", "path") ?? "src/lib.rs"),
    manifest.lib,
  );
  return {
    folder: getFolder(manifestPath),
    options: name && getValue(manifest, "workspace", "default-members") ? ["-p", name] : [],
    hasBuildScript: test.has(inCrate(getText(manifest, "package", "build") ?? "build.rs")),
    features: { ...listOptionalDependencies(manifest), ...getTable(manifest, "features") },
    listTargets: (file) => [library, ...KINDS.flatMap((kind) => listOfKind(kind, file))],
  };
}

/** Each is a feature too, unless a feature claims it with `dep:`. */
function listOptionalDependencies(manifest: Table): Table {
  const claimed = getTexts(manifest, "features");
  const optional = Object.entries(getTable(manifest, "dependencies")).filter(
    ([name, settings]) => getValue(settings, "optional") === true && !claimed.includes(`dep:${name}`),
  );
  return Object.fromEntries(optional.map(([name]) => [name, []]));
}

async function parseManifest(text: string): Promise<Table | undefined> {
  // Only Rust's tests need the parser, so no other query loads it.
  const { parse } = await import("smol-toml");
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}
