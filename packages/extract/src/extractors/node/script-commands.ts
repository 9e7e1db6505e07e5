import type { FactDraft } from "@gromit/fact/contract";
import { getText, getValue, shellQuote, splitShell } from "@gromit/text/internal";
import { commandFact, defaultCommand } from "../../commands/command-fact.js";
import { checkedBy } from "../../commands/ecosystems.js";
import { findEffects } from "../../commands/effects.js";
import { withoutLaunchers } from "../../commands/launchers.js";
import { describeShellTests } from "../../commands/narrow/describe-tests.js";
import type { Parsed } from "../../formats/parsed.js";
import { citeKey } from "../manifest-facts.js";
import { describeScriptTests, type NodePackage, startInstalled } from "./narrow-script.js";
import { runScript } from "./package-manager.js";
import type { TaskGraph } from "./task-graph.js";

/** In a terminal these wait for changes, unless they are given an option. */
const RUN_ONCE = [
  {
    watches: /^vitest(?! (?:run|watch|dev|bench)\b|.* --(?:run|watch|no-watch|ui)\b)(?: |$)/,
    option: "--run",
  },
  { watches: /^ng test\b(?!.* --(?:no-)?watch\b)/, option: "--watch=false" },
  { watches: /^(?:react-scripts|craco) test\b(?!.* --watchAll\b)/, option: "--watchAll=false" },
  { watches: /^karma start\b(?!.*-(?:single-run|auto-watch))/, option: "--single-run" },
];

/** The usual command of each runner that a package may depend on. */
const RUNNERS = [
  { dependency: "vitest", run: "vitest run" },
  { dependency: "jest", run: "jest" },
  { dependency: "@playwright/test", run: "playwright test" },
  { dependency: "@types/bun", run: "bun test", isBundled: true },
  { dependency: "bun-types", run: "bun test", isBundled: true },
];

/** Beside one of these, a script that runs nothing we know is taken to be for the front end. */
export const OTHER_MANIFESTS = [
  "composer.json",
  "Gemfile",
  "pyproject.toml",
  "setup.py",
  "requirements.txt",
  "Pipfile",
  "manage.py",
  "go.mod",
  "pom.xml",
  "build.gradle",
  "build.gradle.kts",
  "Cargo.toml",
  "mix.exs",
];

export async function listScriptCommands(
  manifest: Parsed,
  own: NodePackage,
  graph: TaskGraph,
): Promise<FactDraft[]> {
  const facts: FactDraft[] = [];
  for (const [name, body] of Object.entries(own.scripts)) {
    const isHook =
      /^(?:pre|post)/.test(name) && Object.hasOwn(own.scripts, name.replace(/^(?:pre|post)/, ""));
    if (typeof body === "string" && !isHook)
      facts.push(...(await describeScript({ name, body, manifest }, own, graph)));
  }
  return [...facts, ...(await listRunnerCommands(manifest, own, facts))];
}

export function listRunOnceOptions(script: string): string[] {
  const lastStep = withoutLaunchers(splitShell(script).at(-1)?.words ?? []).join(" ");
  return RUN_ONCE.filter(({ watches }) => watches.test(lastStep)).map(({ option }) => option);
}

async function describeScript(
  { name, body, manifest }: { name: string; body: string; manifest: Parsed },
  own: NodePackage,
  graph: TaskGraph,
): Promise<FactDraft[]> {
  const { cwd, manager, project } = own;
  if (graph.startsHazard(body)) return [];
  const extra = listRunOnceOptions(body);
  const found = await findEffects(["npm run", shellQuote(name), ...extra].join(" "), project, cwd);
  const isBeside = OTHER_MANIFESTS.some((each) => project.has(cwd, each));
  const effects =
    isBeside && !found.some((each) => each.startsWith("checks:")) ? [...found, ...checkedBy("vite")] : found;

  const throughGraph = effects.includes("test") ? graph.findCommand(manifest, name, manager) : undefined;
  const start = throughGraph ?? runScript(manager, name);
  const whole = [start + (throughGraph ? " --" : manager.beforeArguments), ...extra].join(" ");
  const details = effects.includes("test") ? await describeScriptTests({ name, whole, extra }, own) : {};
  // Only the script itself is run after the tasks that it depends on.
  const skipsGraph = throughGraph !== undefined && !details.narrow?.prefix.startsWith(whole);
  return commandFact({
    name,
    cwd,
    origin: "script",
    run: extra.length > 0 ? whole : start,
    effects,
    ...details,
    ...(throughGraph && { sets_up: true }),
    ...(skipsGraph && { narrow: undefined }),
    evidence: citeKey(manifest, "scripts", name),
  });
}

/** For the tests that no script takes by name, there is still the runner that the package depends on. */
async function listRunnerCommands(
  manifest: Parsed,
  own: NodePackage,
  stated: readonly FactDraft[],
): Promise<FactDraft[]> {
  const { cwd, manager, project } = own;
  const tests = stated.filter(({ data }) => data?.kind === "test" && !data.rewrites);
  const facts: FactDraft[] = [];
  for (const { dependency, run: words, isBundled } of RUNNERS) {
    const isDependency = getText(manifest.value, "devDependencies", dependency) !== undefined;
    // Its only script may be one that watches.
    const isInScript = tests.length === 0 && getText(own.scripts, "test")?.startsWith(`${dependency} `);
    if (!(isDependency || isInScript) || (isBundled && tests.length > 0)) continue;
    const run = startInstalled(words.split(" "), manager);
    const details = await describeShellTests(run, cwd, project);
    const describeScope = (narrow: unknown) =>
      JSON.stringify(["runner", "include", "suites"].map((key) => getValue(narrow, key)));
    if (tests.some(({ data }) => describeScope(data?.narrow) === describeScope(details.narrow))) continue;
    const evidence = citeKey(
      manifest,
      ...(isDependency ? ["devDependencies", dependency] : ["scripts", "test"]),
    );
    facts.push(...defaultCommand("test", run, evidence, { name: words.split(" ")[0], ...details }));
  }
  return facts;
}
