import { createGlobMatcher } from "@gromit/files/glob";
import { getFileName, getTexts, splitShell } from "@gromit/text/internal";
import { checkedBy } from "./ecosystems.js";
import { NAMES_TEST_DATABASE } from "./hazards.js";
import { fromProgram, positional, withoutLaunchers } from "./launchers.js";
import { readRunnerCall } from "./narrow/runner-call.js";
import { enterFolder, type ProjectFiles } from "./project-files.js";
import { TASK_RUNNERS } from "./runners/index.js";
import { optionValues, type TaskRunner } from "./runners/task.js";
import { findHazardByName, isNeverProof, kindByName } from "./script-names.js";
import { type Effects, effectsOfTool, NEVER_OFFERED } from "./tools.js";

interface CommandContext {
  readonly project: ProjectFiles;
  readonly cwd: string;
  /** The scripts and targets already followed, which may call each other. */
  readonly seen: Set<string>;
  /** How many calls lead here. */
  readonly depth: number;
  /** How many scripts and targets have been followed for this command in all. */
  readonly followed: { count: number };
}

/** Every task is followed on its own, so the work for each is bounded. What lies beyond is unknown. */
const MAX_FOLLOWED = { depth: 20, tasks: 500 };

const PACKAGE_MANAGERS = ["npm", "pnpm", "yarn", "bun"];
const FOLDER_FLAGS = ["-C", "--dir", "--prefix", "--cwd", "--directory"];
const FILTER_FLAGS = ["-F", "--filter", "-w", "--workspace", "workspace"];
const ALL_PACKAGES = /^(?:-r|--recursive|-ws|--workspaces|workspaces|--filter=.*|--workspace=.*)$/;

const INTERPRETERS = /^(?:(?:ba)?sh|python[\d.]*|ruby|pwsh)$/;
const SHELL_SCRIPT = /^#!.*\b(?:ba|z)?sh\b/;
const KINDS: Effects = ["test", "lint", "build"];
const HAZARDS: Effects = [...NEVER_OFFERED, "rewrites"];
const SHIPPING_SCRIPT = /(?:^|\/)(?:deploy|publish|release|upload)(?:[-_][\w-]+)?(?:\.\w+)?$/;
const CHECKS: Effects = [...KINDS, "check-or-build"];

/** All that a script does, following the package scripts, tasks and shell scripts that it calls. */
export function findEffects(script: string, project: ProjectFiles, cwd: string): Promise<Effects> {
  return ofScript(script, { project, cwd, seen: new Set(), depth: 0, followed: { count: 0 } });
}

export function effectsOfTask(
  runner: TaskRunner,
  name: string,
  project: ProjectFiles,
  cwd: string,
): Promise<Effects> {
  return ofTask(runner, name, { project, cwd, seen: new Set(), depth: 0, followed: { count: 0 } });
}

async function ofScript(script: string, start: CommandContext): Promise<Effects> {
  const effects = new Set<Effects[number]>();
  let context = start;
  for (const { words } of splitShell(script)) {
    if (words[0] === "cd")
      context = { ...context, cwd: enterFolder(context.cwd, words[1] ?? "") ?? context.cwd };
    for (const effect of await ofCommand(words, context)) effects.add(effect);
  }
  return [...effects];
}

async function ofCommand(written: readonly string[], context: CommandContext): Promise<Effects> {
  const words = withoutLaunchers(written);
  const [program, ...args] = words;
  if (!program) return [];
  const known = effectsOfTool(words);
  if (known?.includes("database") && NAMES_TEST_DATABASE.test(written.join(" "))) return ["quiet"];
  const file = (INTERPRETERS.test(program) ? positional(args) : fromProgram(written))[0] ?? "";
  if (
    !known &&
    [file, ...(program === "node" ? positional(args) : [])].some(
      (each) => /[./]/.test(each) && SHIPPING_SCRIPT.test(each),
    )
  )
    return ["ships"];
  // `script/test` and `script/build` are not the programs of those names.
  const isFile = /\/|\.(?:sh|py)$/.test(file) && (!known || /^(?:test|build)$/.test(program));
  if (known && !isFile)
    return known.some((effect) => CHECKS.includes(effect)) ? [...known, ...checkedBy(program)] : known;
  if (PACKAGE_MANAGERS.includes(program)) return ofPackageManager(args, context);
  // Such as jest, when Node is given its file.
  const wrapped = readRunnerCall({ words: written, written, dynamic: false });
  if (wrapped) return [...(effectsOfTool(wrapped.bare) ?? []), ...checkedBy(wrapped.bare[0] ?? "")];
  const runner = TASK_RUNNERS.find((each) => each.program === program);
  if (runner) return ofRunner(runner, args, context);
  if (["run-s", "run-p", "npm-run-all"].includes(program)) {
    const names = Object.keys((await context.project.scriptsAt(context.cwd)).scripts);
    const called = names.filter(createGlobMatcher(positional(args)));
    return (await Promise.all(called.map((name) => ofPackageManager([name], context)))).flat();
  }
  if (["turbo", "nx", "lerna"].includes(program)) return listGraphTasks(args).flatMap((task) => byName(task));
  // Arguments may send a script anywhere.
  const isPlain = positional(args).every((arg) => arg === file);
  if (isFile && isPlain) return ofFile(file, context);
  return args.some((arg) => /^--(?:fix|write)$/.test(arg)) ? ["unknown", "rewrites"] : ["unknown"];
}

async function ofPackageManager(args: readonly string[], context: CommandContext): Promise<Effects> {
  const { rest, cwd } = takeFolder(args, context.cwd);
  const filterAt = rest.findIndex((arg) => FILTER_FLAGS.includes(arg));
  const call = (filterAt === -1 ? rest : rest.toSpliced(filterAt, 2)).filter(
    (arg) => !/^run(?:-script)?$/.test(arg),
  );
  const [name = ""] = positional(call.filter((arg) => !ALL_PACKAGES.test(arg)));
  if (filterAt !== -1 || rest.some((arg) => ALL_PACKAGES.test(arg))) return byName(name, "unknown");

  const { folder, scripts } = await context.project.scriptsAt(cwd);
  const extra = call.slice(call.indexOf(name) + 1).filter((arg) => arg !== "--");
  const script = scripts[name];
  // pnpm, yarn and bun also start installed programs by name.
  if (typeof script !== "string") return effectsOfTool([name, ...extra]) ?? ["unknown"];
  const effects = await once(`${folder} script ${name}`, { ...context, cwd: folder }, async (inner) => {
    // Its hooks run too. They can make it unsafe, but don't change what it is for.
    const hooks = await ofScript(getTexts([scripts[`pre${name}`], scripts[`post${name}`]]).join("\n"), {
      ...inner,
      seen: new Set(context.seen),
    });
    return [
      ...(await ofScript([script, ...extra].join(" "), inner)),
      ...hooks.filter((effect) => HAZARDS.includes(effect)),
    ];
  });
  return effects.includes("unknown") || effects.includes("check-or-build")
    ? [...effects, ...byName(name)]
    : effects;
}

async function ofRunner(
  runner: TaskRunner,
  args: readonly string[],
  context: CommandContext,
): Promise<Effects> {
  const { rest, cwd } = takeFolder(args, context.cwd);
  const named = runner.called?.(rest) ?? positional(rest).filter((arg) => !/=|^\d+$/.test(arg));
  const wanted = named.length > 0 ? named : ((await context.project.tasksAt(runner, cwd))?.defaults ?? []);
  return (await Promise.all(wanted.map((name) => ofTask(runner, name, { ...context, cwd })))).flat();
}

async function ofTask(runner: TaskRunner, name: string, context: CommandContext): Promise<Effects> {
  const task = (await context.project.tasksAt(runner, context.cwd))?.findTask(name);
  if (!task) return [];
  return once(`${context.cwd} ${runner.program} ${task.name}`, context, async (inner) => {
    const first = task.prerequisites.slice(0, MAX_FOLLOWED.tasks);
    const before = (await Promise.all(first.map((each) => ofTask(runner, each, inner)))).flat();
    if (first.length < task.prerequisites.length) before.push("unknown");
    const own = task.effects ?? (await ofScript(task.recipe, inner));
    const all = [...before, ...own];
    const isTold =
      all.includes("test") || all.includes("lint") || (all.includes("build") && !all.includes("unknown"));
    const meant = isTold ? undefined : runner.conventions?.get(name);
    if (meant) return [...all, meant];
    // A target that names a file is a step of a build, whatever makes it.
    return own.includes("unknown") && !name.includes("/") ? settle(name, all) : all;
  });
}

/** A shell script is read. Any other has only its name to go by. Only a plain name counts. */
async function ofFile(path: string, context: CommandContext): Promise<Effects> {
  const stem = getFileName(path).replace(/\.\w+$/, "");
  const name = /^(?:(?:run[-_])?(tests?|build|lint)$|(check)(?![a-z]))/.exec(stem)?.slice(1).join("") ?? "";
  const text = (await context.project.textOf(context.cwd, path)) ?? "";
  if (!SHELL_SCRIPT.test(text)) return ["unknown", ...byName(name)];
  const effects = await once(`${context.cwd} file ${path}`, context, (inner) => ofScript(text, inner));
  if (isNeverProof(stem)) return ["unknown", ...effects.filter((effect) => !KINDS.includes(effect))];
  return effects.includes("unknown") ? settle(name, effects) : effects;
}

/**
 * For a script that runs something unknown. If it compiles a helper and then runs it, it is for
 * whatever the helper does. Its name counts only where no known tool says otherwise.
 */
function settle(name: string, effects: Effects): Effects {
  const rest = effects.filter((effect) => effect !== "build");
  const isTold = rest.some((effect) => KINDS.includes(effect)) && kindByName(name) === "lint";
  return isTold ? rest : [...rest, ...byName(name)];
}

async function once(
  key: string,
  context: CommandContext,
  follow: (inner: CommandContext) => Promise<Effects>,
): Promise<Effects> {
  const { seen, depth, followed } = context;
  if (seen.has(key)) return [];
  if (depth >= MAX_FOLLOWED.depth || followed.count >= MAX_FOLLOWED.tasks) return ["unknown"];
  followed.count++;
  seen.add(key);
  return follow({ ...context, depth: depth + 1 });
}

/** The tasks that a call of Turborepo, Nx or Lerna names, without the projects that it names. */
function listGraphTasks(args: readonly string[]): string[] {
  const stated = optionValues(args, /-t|--targets?/);
  const own = args.filter((_, at) => !/^(?:-F|-p|--filter|--scope|--projects?)$/.test(args[at - 1] ?? ""));
  return stated.length > 0 ? stated : positional(own);
}

function byName(name: string, ...otherwise: Effects): Effects {
  const hazard = findHazardByName(name);
  if (hazard) return [hazard];
  if (isNeverProof(name)) return ["unknown"];
  const kind = kindByName(name);
  return kind ? [kind] : otherwise;
}

function takeFolder(args: readonly string[], cwd: string): { rest: readonly string[]; cwd: string } {
  const at = args.findIndex((arg) => FOLDER_FLAGS.includes(arg));
  if (at === -1) return { rest: args, cwd };
  return { rest: args.toSpliced(at, 2), cwd: enterFolder(cwd, args[at + 1] ?? "") ?? cwd };
}
