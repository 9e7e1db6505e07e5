import { posix } from "node:path";
import type { FactDraft } from "@gromit/fact/contract";
import { getFileName, getFolder, getTable, getText, shellQuote } from "@gromit/text/internal";
import { commandFact, defaultCommand } from "../../commands/command-fact.js";
import { checkedBy } from "../../commands/ecosystems.js";
import { findEffects } from "../../commands/effects.js";
import { createProjectFiles, type ProjectFiles, SCRIPT_INPUTS } from "../../commands/project-files.js";
import type { Extractor, RepoReader } from "../../contract.js";
import type { Parsed } from "../../formats/parsed.js";
import { frameworkFacts, readDependencyTable } from "../frameworks.js";
import { citeKey, packageFacts, packageManagerFact, programFact, toolchainFact } from "../manifest-facts.js";
import { ownFiles } from "../own-files.js";
import { configuredScope, narrowScript, RUNNER_INPUTS } from "./narrow-script.js";
import {
  chooseManager,
  MANAGER_INPUTS,
  type PackageManager,
  runScript,
  UNSTATED,
} from "./package-manager.js";
import { readManifests } from "./workspaces.js";

interface Setting {
  readonly repo: RepoReader;
  readonly project: ProjectFiles;
  readonly manager: PackageManager;
}

/** How to run each runner once, and what to add before the names of tests. */
const RUNNERS = [
  { runner: "vitest", program: "vitest", words: "vitest run", before: "" },
  { runner: "jest", program: "jest", words: "jest", before: " --runTestsByPath" },
  {
    runner: "jest",
    program: "react-scripts test",
    words: "react-scripts test --watchAll=false",
    before: " --runTestsByPath",
  },
  { runner: "node:test", program: "node --test", words: "node --test", before: "" },
];

/** Beside one of these, a script that runs nothing we know is taken to be for the front end. */
const OTHER_MANIFESTS = [
  "composer.json",
  "Gemfile",
  "pyproject.toml",
  "manage.py",
  "go.mod",
  "pom.xml",
  "Cargo.toml",
];

export const packageJsonExtractor: Extractor = {
  name: "package-json",
  version: "2",
  inputs: [...SCRIPT_INPUTS, ...MANAGER_INPUTS, ...RUNNER_INPUTS, `**/{${OTHER_MANIFESTS.join(",")}}`],

  async extract(context) {
    const { repo } = context;
    const project = createProjectFiles(repo);
    const own = new Set(ownFiles(repo, "package.json"));
    const manifests = await readManifests(context);
    const manifestsByFolder = new Map(manifests.map((manifest) => [getFolder(manifest.path), manifest]));
    const facts: FactDraft[] = [];
    for (const manifest of manifests) {
      const folder = getFolder(manifest.path);
      const name = getText(manifest.value, "name");
      // A nameless manifest below the root only sets a module type.
      if (name || folder === ".") {
        const identity = { name: name ?? "(unnamed)", description: getText(manifest.value, "description") };
        facts.push(...packageFacts(identity, [citeKey(manifest, "name"), citeKey(manifest, "description")]));
      }
      if (!own.has(manifest.path)) continue;
      const manager = chooseManager(manifest, manifestsByFolder, project);
      facts.push(
        ...toolchain(manifest, manager),
        ...programs(manifest),
        ...(await commands(manifest, { repo, project, manager })),
      );
    }
    const names = manifests.map(({ value }) => getText(value, "name"));
    const dependencies = manifests
      .filter(({ path }) => own.has(path))
      .flatMap((manifest) => readDependencyTable(manifest, "dependencies"));
    return [...facts, ...frameworkFacts("node", dependencies, names)];
  },
};

function toolchain(manifest: Parsed, manager: PackageManager): FactDraft[] {
  const node = getText(manifest.value, "engines", "node");
  const version = /@([^+]+)/.exec(getText(manifest.value, "packageManager") ?? "")?.[1];
  return [
    ...toolchainFact(node && `Needs Node ${node}`, citeKey(manifest, "engines", "node")),
    ...(manager === UNSTATED
      ? []
      : packageManagerFact(
          manager.name,
          citeKey(manifest, "packageManager"),
          `${manager.name} ${version ?? ""}`,
        )),
  ];
}

function programs(manifest: Parsed): FactDraft[] {
  const { bin } = manifest.value;
  const table =
    typeof bin === "string" ? { [getFileName(getText(manifest.value, "name") ?? bin)]: bin } : getTable(bin);
  return Object.entries(table).map(([name, file]) =>
    programFact(name, posix.join(getFolder(manifest.path), String(file)), citeKey(manifest, "bin")),
  );
}

async function commands(manifest: Parsed, { repo, project, manager }: Setting): Promise<FactDraft[]> {
  const cwd = getFolder(manifest.path);
  const scripts = getTable(manifest.value, "scripts");
  const isBeside = OTHER_MANIFESTS.some((name) => project.has(cwd, name));
  const facts: FactDraft[] = [];
  for (const [name, body] of Object.entries(scripts)) {
    const isHook = /^(?:pre|post)/.test(name) && Object.hasOwn(scripts, name.replace(/^(?:pre|post)/, ""));
    if (typeof body !== "string" || isHook) continue;
    const effects = await findEffects(`npm run ${shellQuote(name)}`, project, cwd);
    facts.push(
      ...commandFact({
        name,
        cwd,
        origin: "script",
        run: runScript(manager, name),
        effects: [
          ...effects,
          ...(isBeside && !effects.some((each) => each.startsWith("checks:")) ? checkedBy("vite") : []),
        ],
        narrow: await narrowScript({ name, body, cwd }, manager, repo),
        evidence: citeKey(manifest, "scripts", name),
      }),
    );
  }
  if (facts.some(({ data }) => data?.narrow)) return facts;

  // No script takes file names, but the runner that the package uses does.
  for (const { runner, program, words, before } of RUNNERS) {
    const isDependency = getText(manifest.value, "devDependencies", program);
    if (!isDependency && !getText(scripts, "test")?.startsWith(program)) continue;
    const run = runner === "node:test" ? words : `${manager.exec} ${words}`;
    const narrow = {
      runner,
      prefix: run + before,
      ...(await configuredScope({ runner, body: "", cwd }, repo)),
    };
    const evidence = isDependency
      ? citeKey(manifest, "devDependencies", program)
      : citeKey(manifest, "scripts", "test");
    facts.push(...defaultCommand("test", run, evidence, { name: runner, narrow }));
  }
  return facts;
}
