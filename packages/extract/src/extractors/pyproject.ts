import type { CommandKind, FactDraft } from "@gromit/fact/contract";
import { folderOf, foldersAbove } from "@gromit/text";
import { commandFact } from "../commands/command-fact.js";
import { checkedBy } from "../commands/effects.js";
import { createProjectFiles, type ProjectFiles } from "../commands/project-files.js";
import type { Extractor } from "../contract.js";
import { type Parsed, readParsed, tableAt, textAt, textsAt, valueAt } from "../formats/parsed.js";
import { parseToml } from "../formats/toml.js";
import { keyIn, packageFacts, programFact, toolchainFact } from "./manifest-facts.js";
import { ownFiles } from "./own-files.js";

const MANAGERS = [
  { name: "uv", lockfile: "uv.lock", run: "uv run ", build: "uv build" },
  { name: "poetry", lockfile: "poetry.lock", run: "poetry run ", build: "poetry build" },
  { name: "pdm", lockfile: "pdm.lock", run: "pdm run ", build: "pdm build" },
];

/** Tools that a `[tool.<name>]` table, or a dependency, shows to be in use. */
const TOOLS: readonly { name: string; kind: CommandKind; run(settings: unknown): string }[] = [
  { name: "pytest", kind: "test", run: () => "pytest" },
  // With `fix = true` in its settings, a plain `ruff check` rewrites files.
  {
    name: "ruff",
    kind: "lint",
    run: (settings) => `ruff check${valueAt(settings, "fix") ? " --no-fix" : ""}`,
  },
  { name: "mypy", kind: "lint", run: (settings) => (valueAt(settings, "files") ? "mypy" : "mypy .") },
];

const REQUIREMENT_LISTS = [
  ["dependency-groups"],
  ["project", "optional-dependencies"],
  ["project", "dependencies"],
  ["tool", "uv"],
];

export const pyprojectExtractor: Extractor = {
  name: "pyproject",
  version: "1",
  inputs: ["**/pyproject.toml", `**/{${MANAGERS.map(({ lockfile }) => lockfile).join(",")}}`],

  async extract(context) {
    const project = createProjectFiles(context.repo);
    const facts: FactDraft[] = [];
    for (const path of ownFiles(context.repo, "pyproject.toml")) {
      const manifest = await readParsed(context, path, parseToml);
      if (manifest) facts.push(...identity(manifest), ...commands(manifest, project));
    }
    return facts;
  },
};

function identity(manifest: Parsed): FactDraft[] {
  const keys = textAt(manifest.value, "project", "name") ? ["project"] : ["tool", "poetry"];
  const table = tableAt(manifest.value, ...keys);
  const at = (...more: string[]) => keyIn(manifest, ...keys, ...more);
  const name = textAt(table, "name");
  const python = textAt(table, "requires-python") ?? textAt(table, "dependencies", "python");
  return [
    ...(name
      ? packageFacts({ name, description: textAt(table, "description") }, [at("name"), at("description")])
      : []),
    ...toolchainFact(
      python && `Needs Python ${python}`,
      table["requires-python"] ? at("requires-python") : at("dependencies", "python"),
    ),
    ...Object.entries(tableAt(table, "scripts")).flatMap(([program, target]) =>
      typeof target === "string" ? [programFact(program, target, at("scripts", program))] : [],
    ),
  ];
}

function commands(manifest: Parsed, project: ProjectFiles): FactDraft[] {
  const cwd = folderOf(manifest.path);
  const tools = tableAt(manifest.value, "tool");
  const manager =
    MANAGERS.find(({ lockfile }) =>
      foldersAbove(manifest.path).some((folder) => project.has(folder, lockfile)),
    ) ?? MANAGERS.find(({ name }) => name in tools);
  const facts = toolchainFact(
    manager && `Packages are managed with ${manager.name}`,
    keyIn(manifest, "tool", manager?.name ?? ""),
  );

  for (const { name, kind, run: runWith } of TOOLS) {
    const keys = name in tools ? ["tool", name] : requirementKeys(manifest, name);
    if (!keys) continue;
    const run = (manager?.run ?? "") + runWith(tools[name]);
    const narrow = kind === "test" ? { runner: name, prefix: run } : undefined;
    // The linter comes before the type checker, though its command is longer.
    const bonus = name === "ruff" ? 1 : 0;
    facts.push(
      ...commandFact({
        name,
        run,
        cwd,
        narrow,
        bonus,
        origin: "default",
        effects: [kind, ...checkedBy(name)],
        evidence: keyIn(manifest, ...keys),
      }),
    );
  }
  if (manifest.value["build-system"]) {
    const run = manager?.build ?? "python -m build";
    const evidence = keyIn(manifest, "build-system");
    facts.push(
      ...commandFact({
        name: "build",
        run,
        cwd,
        origin: "default",
        effects: ["build", ...checkedBy("python")],
        evidence,
      }),
    );
  }
  return facts;
}

/** Where the manifest requires a package, if it does. */
function requirementKeys({ value }: Parsed, name: string): string[] | undefined {
  const groups = Object.keys(tableAt(value, "tool", "poetry", "group")).map((group) => [
    "group",
    group,
    "dependencies",
  ]);
  const inPoetry = [["dev-dependencies"], ...groups].map((keys) => ["tool", "poetry", ...keys, name]);
  return (
    REQUIREMENT_LISTS.find((keys) =>
      textsAt(value, ...keys).some((line) => line.toLowerCase().split(/[^\w-]/)[0] === name),
    ) ?? inPoetry.find((keys) => valueAt(value, ...keys))
  );
}
