import picomatch from "picomatch";
import { splitShell } from "../formats/shell.js";
import { languagesOfProgram } from "./ecosystems.js";
import { enterFolder, type ProjectFiles } from "./project-files.js";
import { isNeverProof, kindByName } from "./script-names.js";
import { type Effect, effectsOfTool, withoutLaunchers } from "./tools.js";

/** `unknown` stands for a program that could do anything, and `checks:Go` for a tool of that language. */
export type Effects = readonly (Effect | "unknown" | `checks:${string}`)[];

interface Place {
  readonly project: ProjectFiles;
  readonly cwd: string;
  /** The scripts and targets already followed, which may call each other. */
  readonly seen: Set<string>;
}

const PACKAGE_MANAGERS = ["npm", "pnpm", "yarn", "bun"];
const FOLDER_FLAGS = ["-C", "--dir", "--prefix", "--cwd", "--directory"];
const FILTER_FLAGS = ["-F", "--filter", "-w", "--workspace", "workspace"];
const ALL_PACKAGES = /^(?:-r|--recursive|-ws|--workspaces|workspaces|--filter=.*|--workspace=.*)$/;

/** All that a script does, following the package scripts and make targets that it calls. */
export function effectsOf(script: string, project: ProjectFiles, cwd: string): Promise<Effects> {
  return ofScript(script, { project, cwd, seen: new Set() });
}

async function ofScript(script: string, start: Place): Promise<Effects> {
  const effects = new Set<Effects[number]>();
  let place = start;
  for (const command of splitShell(script)) {
    const words = withoutLaunchers(command.words);
    if (words[0] === "cd") place = { ...place, cwd: enterFolder(place.cwd, words[1] ?? "") ?? place.cwd };
    if (!words[0]) continue;
    for (const effect of [...(await ofCommand(words, place)), ...checkedBy(words[0])]) effects.add(effect);
  }
  return [...effects];
}

async function ofCommand(words: readonly string[], place: Place): Promise<Effects> {
  const [program = "", ...args] = words;
  const known = effectsOfTool(words);
  if (known) return known;
  if (PACKAGE_MANAGERS.includes(program)) return ofPackageManager(args, place);
  if (program === "make") return ofMake(args, place);
  if (["run-s", "run-p", "npm-run-all"].includes(program)) {
    const names = Object.keys((await place.project.scriptsAt(place.cwd)).scripts);
    const called = names.filter((name) => picomatch.isMatch(name, positional(args)));
    return (await Promise.all(called.map((name) => ofPackageManager([name], place)))).flat();
  }
  if (["turbo", "nx", "lerna"].includes(program)) return positional(args).flatMap((task) => byName(task));
  return ["unknown"];
}

export function checkedBy(program: string): Effects {
  return languagesOfProgram(program).map((language) => `checks:${language}` as const);
}

async function ofPackageManager(args: readonly string[], place: Place): Promise<Effects> {
  const { rest, cwd } = takeFolder(args, place.cwd);
  const filterAt = rest.findIndex((arg) => FILTER_FLAGS.includes(arg));
  const call = (filterAt === -1 ? rest : rest.toSpliced(filterAt, 2)).filter(
    (arg) => !/^run(?:-script)?$/.test(arg),
  );
  const [name = ""] = positional(call.filter((arg) => !ALL_PACKAGES.test(arg)));
  if (filterAt !== -1 || rest.some((arg) => ALL_PACKAGES.test(arg))) return byName(name, "unknown");

  const { folder, scripts } = await place.project.scriptsAt(cwd);
  const extra = call.slice(call.indexOf(name) + 1).filter((arg) => arg !== "--");
  const script = scripts[name];
  // pnpm, yarn and bun also start installed programs by name.
  if (typeof script !== "string") return effectsOfTool([name, ...extra]) ?? ["unknown"];
  const effects = await once(`${folder} script ${name}`, place, () =>
    ofScript([script, ...extra].join(" "), { ...place, cwd: folder }),
  );
  return effects.includes("unknown") || effects.includes("check-or-build")
    ? [...effects, ...byName(name)]
    : effects;
}

async function ofMake(args: readonly string[], place: Place): Promise<Effects> {
  const { rest, cwd } = takeFolder(args, place.cwd);
  const targets = await place.project.targetsAt(cwd);
  const inner = { ...place, cwd };

  async function ofTarget(name: string): Promise<Effects> {
    const target = targets.find((each) => each.name === name);
    if (!target) return [];
    return once(`${cwd} target ${name}`, place, async () => {
      const before = await Promise.all(target.prerequisites.map(ofTarget));
      const own = await ofScript(target.recipe, inner);
      if (!own.includes("unknown")) return [...before.flat(), ...own];
      // A target that compiles a helper and then runs it is for whatever the helper does.
      return [
        ...before.flat().filter((effect) => effect !== "build" || name.includes("/")),
        ...own,
        ...byName(name),
      ];
    });
  }

  const named = positional(rest).filter((arg) => !/=|^\d+$/.test(arg));
  const wanted = named.length > 0 ? named : targets.slice(0, 1).map(({ name }) => name);
  return (await Promise.all(wanted.map(ofTarget))).flat();
}

async function once(key: string, { seen }: Place, follow: () => Promise<Effects>): Promise<Effects> {
  if (seen.has(key)) return [];
  seen.add(key);
  return follow();
}

function byName(name: string, ...otherwise: Effects): Effects {
  if (isNeverProof(name)) return ["unknown"];
  const kind = kindByName(name);
  return kind ? [kind] : otherwise;
}

function takeFolder(args: readonly string[], cwd: string): { rest: readonly string[]; cwd: string } {
  const at = args.findIndex((arg) => FOLDER_FLAGS.includes(arg));
  if (at === -1) return { rest: args, cwd };
  return { rest: args.toSpliced(at, 2), cwd: enterFolder(cwd, args[at + 1] ?? "") ?? cwd };
}

function positional(args: readonly string[]): string[] {
  return args.filter((arg) => arg !== "" && !arg.startsWith("-"));
}
