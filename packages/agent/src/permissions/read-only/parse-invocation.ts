import { type OptionGroup, type OptionRole, type Program, READ_ONLY_PROGRAMS } from "./programs.js";

export interface Option {
  readonly name: string;
  readonly role: OptionRole;
  readonly value?: string;
  /** It alone, as the program would be given it. */
  readonly words: readonly string[];
}

/** A command that only reads, with every word understood. */
export interface Invocation {
  /** Such as `rg` or `git log`. */
  readonly name: string;
  readonly options: readonly Option[];
  /** Those before any `--`, without a search's pattern. */
  readonly operands: readonly string[];
  readonly afterDashes: readonly string[];
  /** Every word that may name a file. */
  readonly paths: readonly string[];
}

interface Definition {
  readonly role: OptionRole;
  readonly takes: keyof OptionGroup;
}

type Definitions = ReadonlyMap<string, Definition>;

/** The read-only program that a command starts, whatever its options. */
export function findProgram(words: readonly string[]) {
  const [first = "", ...rest] = words;
  const isGit = first === "git";
  if (isGit && rest[0] === "--no-pager") rest.shift();
  const name = isGit ? `git ${rest.shift()}` : first;
  // A program can't be named `git log`.
  const isListed = Object.hasOwn(READ_ONLY_PROGRAMS, name) && !first.includes(" ");
  const program = isListed ? READ_ONLY_PROGRAMS[name] : undefined;
  return program && { name, program, args: rest };
}

/** Undefined unless the program only reads, and each of its options is known to be harmless. */
export function parseInvocation(words: readonly string[]): Invocation | undefined {
  const found = findProgram(words);
  if (!found) return undefined;
  const { name, program, args } = found;
  if (!program.options) {
    const paths = program.operands === "text" ? [] : args;
    return { name, options: [], operands: args, afterDashes: [], paths };
  }

  const parsed = parseArguments(args, listDefinitions(program));
  if (!parsed) return undefined;
  const { options, operands, afterDashes } = parsed;
  const hasPatternOption = hasRole(parsed, "pattern", "patternFile", "summary");
  if (program.operands === "search" && !hasPatternOption)
    (operands.length > 0 ? operands : afterDashes).shift();

  const patternFiles = options.flatMap(({ role, value }) => (role === "patternFile" && value) || []);
  return { name, ...parsed, paths: [...operands, ...afterDashes, ...patternFiles] };
}

export function hasRole({ options }: Pick<Invocation, "options">, ...roles: OptionRole[]): boolean {
  return options.some(({ role }) => roles.includes(role));
}

/** The options with some roles, as words for the program. */
export function listOptionWords({ options }: Invocation, ...roles: OptionRole[]): string[] {
  return options.flatMap(({ role, words }) => (roles.includes(role) ? words : []));
}

function listDefinitions({ options = {} }: Program): Definitions {
  const definitions = new Map<string, Definition>();
  for (const [role, group] of Object.entries(options) as [OptionRole, OptionGroup][]) {
    for (const takes of ["flags", "valued", "attached"] as const) {
      for (const name of group[takes]?.split(/\s+/) ?? []) definitions.set(name, { role, takes });
    }
  }
  return definitions;
}

function parseArguments(args: readonly string[], definitions: Definitions) {
  const options: Option[] = [];
  const operands: string[] = [];
  const remaining = args.values();
  for (const word of remaining) {
    if (word === "--") break;
    if (word === "-" || !word.startsWith("-")) {
      operands.push(word);
      continue;
    }
    const inWord = parseOptionWord(word, definitions, () => remaining.next().value);
    if (!inWord) return undefined;
    options.push(...inWord);
  }
  return { options, operands, afterDashes: [...remaining] };
}

/** The options in one word, such as `--lines=5`, `-name`, `-20` or `-rnA3`. */
function parseOptionWord(
  word: string,
  definitions: Definitions,
  takeNextWord: () => string | undefined,
): Option[] | undefined {
  /** `rest` is what follows the option's name in the word. */
  function parseOption(name: string, rest: string): Option | undefined {
    const definition = definitions.get(name);
    if (!definition) return undefined;
    const { role, takes } = definition;
    if (takes === "flags") return rest === "" ? { name, role, words: [name] } : undefined;
    if (rest !== "" || takes === "attached")
      return { name, role, value: name.startsWith("--") ? rest.slice(1) : rest, words: [name + rest] };
    const value = takeNextWord();
    return value === undefined ? undefined : { name, role, value, words: [name, value] };
  }

  const count = /^-\d+$/.test(word) && definitions.get("-<n>");
  if (count) return [{ name: word, role: count.role, words: [word] }];

  if (word.startsWith("--") || definitions.has(word)) {
    const [name = ""] = word.split("=", 1);
    const option = parseOption(name, word.slice(name.length));
    return option && [option];
  }

  const options: Option[] = [];
  for (let at = 1; at < word.length; at++) {
    const name = `-${word[at]}`;
    const isFlag = definitions.get(name)?.takes === "flags";
    const option = parseOption(name, isFlag ? "" : word.slice(at + 1));
    if (!option) return undefined;
    options.push(option);
    if (!isFlag) break;
  }
  return options;
}
