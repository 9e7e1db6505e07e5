// What is known of programs that may do more than read.
import { matchOneWord } from "@gromit/text/internal";
import type { Script } from "./parse-shell.js";

/** They run their arguments as a command. */
const WRAPPERS =
  matchOneWord(`env sudo doas nice nohup time timeout xargs command exec builtin setsid stdbuf watch find
  npx`);
/** They run one of their arguments as a script. */
const SHELLS = /^(?:(?:ba|z|da|k)?sh|eval|trap)$/;

/** Commands, each with the options whose value is a message or a pattern, and so is no file that it opens. */
const TEXT_OPTIONS: readonly (readonly [command: RegExp, option: RegExp])[] = [
  [/^git (?:commit|merge|notes|stash|tag) /, /^(?:-a?m|--message)$/],
  [/^find /, /^-i?(?:name|path)$/],
];
/** In any program, these name what it leaves alone. `--exclude-from` and `--ignore-file` don't. */
const EXCLUSION = /^--(?:exclude|exclude-dir|ignore|ignore-glob|ignore-pattern)=/;

/** Commands whose whole purpose is to change files. */
const FILE_CHANGERS = [
  /^(?:chmod|cp|ln|mkdir|mv|patch|rm|rmdir|tee|touch|truncate) /,
  /^git (?:apply|clean|mv|restore|rm) /,
];
/** With a redirection, these are how a file is written from a shell. */
const TEXT_PRINTERS = ["cat", "echo", "printf"];
const STREAM_EDITORS = ["sed", "perl"];
const IN_PLACE = /^(?:-[Enpr]{0,3}i|--in-place)/;

/** Git's commands that can print the text of files which they aren't given by name. */
const GIT_PRINTERS = `archive cat-file diff diff-files diff-index diff-tree fast-export format-patch grep log
  range-diff show whatchanged`.split(/\s+/);
/** Git's own options whose value is the next word. */
const GIT_VALUED_OPTIONS = ["-C", "-c", "--git-dir", "--work-tree", "--namespace"];

export function isGitPrinter([program, ...args]: readonly string[]): boolean {
  const command = args.find(
    (word, at) => !word.startsWith("-") && !GIT_VALUED_OPTIONS.includes(args[at - 1] ?? ""),
  );
  return program === "git" && GIT_PRINTERS.includes(command ?? "");
}

/** The arguments that may be files, of a command whose options aren't all known. */
export function listPossiblePaths(words: readonly string[]): string[] {
  const line = words.join(" ");
  const textOption = TEXT_OPTIONS.find(([command]) => command.test(line))?.[1];
  return words.filter(
    (word, at) => at > 0 && !EXCLUSION.test(word) && !textOption?.test(words[at - 1] ?? ""),
  );
}

/** Whether a script's words say that it is meant to change files. */
export function isMeantToChangeFiles({ commands, writes }: Script): boolean {
  const printsText = commands.some(([name = ""]) => TEXT_PRINTERS.includes(name));
  return (writes.length > 0 && printsText) || commands.some(isFileChanger);
}

function isFileChanger(words: readonly string[]): boolean {
  const editsInPlace = STREAM_EDITORS.includes(words[0] ?? "") && words.some((word) => IN_PLACE.test(word));
  return editsInPlace || FILE_CHANGERS.some((command) => command.test(words.join(" ")));
}

const getProgramName = (word = "") => word.slice(word.lastIndexOf("/") + 1);

/** Every command that these words may stand for, by its program's bare name. */
export function listReadings(words: readonly string[]): string[][] {
  const starts = WRAPPERS.test(getProgramName(words[0])) ? [...words.keys()].slice(0, 50) : [0];
  return starts.map((at) => [getProgramName(words[at]), ...words.slice(at + 1)]);
}

/** The scripts that a command hands to a shell. Undefined if it starts none, and empty if it pipes one in. */
export function findScripts(words: readonly string[]): string[] | undefined {
  const [name, ...args] = listReadings(words).find(([program = ""]) => SHELLS.test(program)) ?? [];
  if (!name) return undefined;
  return name === "eval" ? [args.join(" ")] : args.filter((arg) => !arg.startsWith("-"));
}
