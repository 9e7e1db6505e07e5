// What a shell command did, as far as its text tells.
import { existsSync, statSync } from "node:fs";
import { isAbsolute, join, resolve, sep, win32 } from "node:path";
import { matchAny, matchOneWord, shellQuote, splitShell } from "@gromit/text/internal";

export interface ShellCall {
  /** Absolute paths. */
  readonly read: readonly string[];
  readonly written: readonly string[];
  /** One common reader of one file, with no pipe or redirection. */
  readonly isPlainRead: boolean;
  /** It runs a program that may change files which it doesn't name. */
  readonly mayChangeOthers: boolean;
  /** For each step that runs tests, the words that narrow it to some of them. */
  readonly testRuns: readonly (readonly string[])[];
  readonly commits: boolean;
  /** What a plain read printed of its file: all of it, or a range of lines. */
  readonly shown?: "all" | readonly [start: number, end: number];
}

interface Step {
  readonly program: string;
  readonly args: readonly string[];
  readonly folder: string;
  /** Where it runs if the `cd` before it was in a subshell. */
  readonly outerFolder?: string;
}

const READERS = matchOneWord(
  "cat tac nl head tail less more bat sed awk grep rg jq type gc Get-Content Select-String",
  "i",
);
const PLAIN_READ = /^(?:cat|head|tail|nl|grep|rg|sed -n) [^|&;<>$`\n]+$/;
const HARMLESS = matchOneWord(
  "ls pwd echo printf true false which wc sort uniq cut tr find fd tree diff stat file sleep",
);
const HARMLESS_GIT = matchOneWord(
  "status log diff show blame grep branch add commit push fetch rev-parse ls-files stash",
);
const TEST_WORD = matchAny([
  /^(?:(?:run_?|unit)?tests?(?:[:_-][\w:-]+|\.\w+)?|--test|check|verify)$/,
  /^(?:pytest|vitest|jest|mocha|ava|rspec|phpunit|pest|tox|nox|ctest|nextest|gotestsum|bats|busted)$/,
]);
/** These take a word such as `tests` as a folder. */
const FILE_COMMANDS = matchOneWord(
  "rm mv cp mkdir rmdir touch chmod ln git eslint biome prettier ruff black mypy",
);
const INSTALLERS = matchOneWord("npm pnpm yarn bun pip pip3 uv poetry cargo gem composer");
const INSTALL_WORD = matchOneWord("add install i remove uninstall require");
/** They run the command that follows their own options. */
const WRAPPERS = /^(?:timeout|time|env|nice|nohup|command|sudo)$/;
const SHELLS = /^(?:ba|z|da)?sh$/;
const IN_PLACE = /^(?:-\w{0,3}i|--in-place)/;
const IN_PATCH = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+?)\r?$/gm;
const REDIRECTION = /(?<![\d&<>=-])(>>?|<(?!<)) *(?:"([^"$\n]+)"|'([^'\n]+)'|([\w./\\:@-]+))/g;

/** `command` is one script, or a program and its arguments. */
export function readShellCall(
  command: readonly string[],
  { folder, isWhereItEnded }: { folder: string; isWhereItEnded: boolean },
): ShellCall {
  const [first = ""] = command;
  const script = command.length > 1 ? unwrapShell(command) : first;
  const [before = ""] = script.split("*** Begin Patch", 1);
  const { steps, end } = listSteps(before, isWhereItEnded ? readScriptStart(before, folder) : folder);

  const redirections = [...before.slice(0, 2000).matchAll(REDIRECTION)]
    .map(([, sign, ...forms]) => ({ sign, path: resolve(end, forms.join("")) }))
    .filter(({ path }) => isFile(path));
  const redirected = (isInput: boolean) =>
    redirections.filter(({ sign }) => (sign === "<") === isInput).map(({ path }) => path);
  const read = [...steps.filter(isReader).flatMap(listFiles), ...redirected(true)];
  const patched = [...script.matchAll(IN_PATCH)].map(([, path = ""]) => resolve(end, path));
  const isPlainRead = read.length === 1 && PLAIN_READ.test(script.trim());
  return {
    read,
    written: [...steps.filter(isWriter).flatMap(listFiles), ...redirected(false), ...patched],
    isPlainRead,
    mayChangeOthers: steps.some((step) => !isReader(step) && !isHarmless(step) && !runsTests(step)),
    testRuns: steps.filter(runsTests).map(listTestFilters),
    commits: steps.some(({ program, args }) => program === "git" && args.includes("commit")),
    shown: isPlainRead && steps[0] ? readShownLines(steps[0]) : undefined,
  };
}

function unwrapShell(words: readonly string[]): string {
  return SHELLS.test(getProgramName(words[0] ?? "")) ? (words.at(-1) ?? "") : words.map(shellQuote).join(" ");
}

/** A folder from which the script's `cd`s lead to `end`. If none does, as after a subshell, they didn't last. */
function readScriptStart(script: string, end: string): string {
  const moves = splitShell(script).flatMap(({ words }) => (words[0] === "cd" ? (words[1] ?? []) : []));
  const steps = join(...moves)
    .split(sep)
    .filter((step) => step !== "" && step !== ".");
  const down = steps.filter((step) => step !== "..");
  // The names of the folders that it climbed out of are lost, and any will do to climb out of again.
  const start = resolve(end, ...down.map(() => ".."), ...steps.slice(down.length).map(() => "_"));
  return !moves.some(isAbsolute) && resolve(start, ...steps) === end ? start : end;
}

function listSteps(script: string, start: string): { steps: Step[]; end: string } {
  let folder = start;
  const steps: Step[] = [];
  const outerFolder = /\( ?cd /.test(script) ? start : undefined;
  for (const { words } of splitShell(script)) {
    const at = words.findIndex((word) => !/^(?:\w+=|-|[\d.]+[smh]?$)/.test(word) && !WRAPPERS.test(word));
    const [typed = "", ...args] = words.slice(Math.max(0, at));
    const program = getProgramName(typed);
    if (program === "cd") folder = resolve(folder, args[0] ?? ".");
    else if (SHELLS.test(program) && /^-\w*c$/.test(args.at(-2) ?? ""))
      steps.push(...listSteps(args.at(-1) ?? "", folder).steps);
    else if (program !== "apply_patch") steps.push({ program, args, folder, outerFolder });
  }
  return { steps, end: folder };
}

/** This parser knows both kinds of slash. */
const getProgramName = (typed: string) => win32.basename(typed).replace(/\.exe$/i, "");

function isWriter({ program, args }: Step): boolean {
  return program === "tee" || (/^(?:sed|perl)$/.test(program) && args.some((arg) => IN_PLACE.test(arg)));
}

const isReader = (step: Step) => READERS.test(step.program) && !isWriter(step);

function isHarmless({ program, args }: Step): boolean {
  if (program === "git") return HARMLESS_GIT.test(args[0] ?? "");
  return HARMLESS.test(program) && !args.some((arg) => /^-(?:exec|delete)/.test(arg));
}

function runsTests(step: Step): boolean {
  const { program, args } = step;
  if (
    program === "test" ||
    FILE_COMMANDS.test(program) ||
    isReader(step) ||
    isWriter(step) ||
    isHarmless(step)
  )
    return false;
  if (INSTALLERS.test(program) && args.some((word) => INSTALL_WORD.test(word))) return false;
  if (/^p?npm$/.test(program) && args[0] === "t") return true;
  return [program, ...args].some((word) => TEST_WORD.test(getProgramName(word)));
}

/** A test's file or dotted name, or a folder. A report's file or a configuration narrows nothing. */
function listTestFilters({ args, folder }: Step): string[] {
  const isFolder = (word: string) => existsSync(resolve(folder, word)) && !isFile(resolve(folder, word));
  const namesTest = (word: string) =>
    /test|spec/i.test(word) && !/config|\.(?:ini|toml|xml|json|out)$/i.test(word);
  return args.filter(
    (word) => /[./]/.test(word) && !word.startsWith("-") && (namesTest(word) || isFolder(word)),
  );
}

function readShownLines({ program, args }: Step): ShellCall["shown"] {
  if (program === "cat" || program === "nl") return "all";
  const [, start, end] = (program === "sed" && /^(\d+),(\d+)p$/.exec(args[1] ?? "")) || [];
  return start ? [Number(start), Number(end)] : undefined;
}

/** A program's options and patterns are told from its files by looking at the disk. */
function listFiles({ args, folder, outerFolder }: Step): string[] {
  // Left as it is, `src/*.ts` matches the rules that its files would.
  const isGlob = (word: string) =>
    /^[\w./-]*\*[\w.-]*\.\w+$/.test(word) && existsSync(resolve(folder, word, ".."));
  const locate = (word: string) =>
    [folder, outerFolder ?? folder].map((each) => resolve(each, word)).find(isFile);
  return args
    .filter((word) => !word.startsWith("-"))
    .flatMap((word) => locate(word) ?? (isGlob(word) ? resolve(folder, word) : []));
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
