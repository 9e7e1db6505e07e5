import type { CommandKind } from "@gromit/fact/contract";
import type { Effects } from "../tools.js";

export interface Task {
  readonly name: string;
  /** The tasks that it runs as well. */
  readonly prerequisites: readonly string[];
  /** What it runs, as a shell script. */
  readonly recipe: string;
  /** The same when it is given arguments, where those take the place of a placeholder at its end. */
  readonly recipeForArguments?: string;
  /** Arguments would go to its other steps too. */
  readonly refusesArguments?: boolean;
  /** What it puts in the environment. */
  readonly variables?: readonly (readonly [name: string, value: unknown])[];
  /** Its recipe relies on something that only its runner gives it, such as a file of variables. */
  readonly needsRunner?: boolean;
  readonly start_line: number;
  readonly end_line?: number;
  /** For a task that isn't a shell script, what it is known to do. */
  readonly effects?: Effects;
  /** For such a task, the runner that can point it at some tests. */
  readonly narrowedBy?: string;
  /** Other names that it answers to. */
  readonly matches?: RegExp;
  /** Other tasks may call it, but it is private or needs arguments. */
  readonly hidden?: boolean;
}

export interface TaskList {
  readonly tasks: readonly Task[];
  /** What runs when none is named. */
  readonly defaults: readonly string[];
}

/** A program that runs named tasks from a file in the repository. */
export interface TaskRunner {
  readonly program: string;
  /** In the order that it looks for them. */
  readonly files: readonly string[];
  /** Whose package manager may have to start it. */
  readonly installedBy?: "python" | "ruby";
  /** What a name means to its users, where the recipe doesn't tell. */
  readonly conventions?: ReadonlyMap<string, CommandKind>;
  /** Its recipes are run by the shell as they stand, so one can be narrowed to some tests. */
  readonly isPlainShell?: boolean;
  /** What goes between a task's name and arguments for it, if it passes them to its last step. */
  readonly beforeArguments?: string;
  /** It passes arguments only to a recipe that has a place for them. */
  readonly hasPlaceholder?: boolean;
  /** It installs the project anew before it runs a task. */
  readonly makesEnvironment?: boolean;
  /** Never runs anything. Throws `Malformed`. */
  parse(text: string, file: string): TaskList | Promise<TaskList>;
  /** The arguments that run a task. Its name alone, if left out. */
  call?(name: string): readonly string[];
  /** The tasks that some arguments run. All that aren't options, if left out. */
  called?(args: readonly string[]): readonly string[];
}

/** The values of an option, as in `-e a,b`, `-ea` or `--env=a`. */
export function optionValues(args: readonly string[], option: RegExp): string[] {
  const values = new RegExp(`(?:^| )(?:${option.source})[ =]?([^-].*?)(?= -|$)`, "gs");
  return [...args.join(" ").matchAll(values)].flatMap(([, found = ""]) => found.trim().split(/[ ,]+/));
}

/** A recipe without the placeholder at its end. Undefined if it has none. */
export function dropPlaceholder(recipe: string, placeholder: RegExp): string | undefined {
  return placeholder.test(recipe) ? recipe.replace(placeholder, "") : undefined;
}

/** The string literals in a line of Python or Ruby. */
export function findLiterals(code: string): string[] {
  return [...code.matchAll(/"([^"\n]*)"|'([^'\n]*)'/g)].map(([, double, single]) => double ?? single ?? "");
}
