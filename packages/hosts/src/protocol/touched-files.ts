import { existsSync, statSync } from "node:fs";
import { basename, isAbsolute, join, resolve, sep } from "node:path";
import { matchOneWord, splitShell } from "@gromit/text/internal";
import { asFields, asText, asTexts, type Fields } from "./fields.js";

/** For each tool, the keys of its input that name files. */
const FILE_TOOLS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^(?:Read|Write|Edit|MultiEdit|read_file|write_file|replace)$/, ["file_path", "path", "absolute_path"]],
  [/^NotebookEdit$/, ["notebook_path"]],
  [/^read_many_files$/, ["include", "paths"]],
];
const SHELL_TOOLS = /^(?:apply_patch|Bash|PowerShell|Shell|run_shell_command)$/;

const READERS = matchOneWord(
  `cat tac nl head tail less more bat sed awk grep rg jq tee type gc Get-Content
  Select-String`,
  "i",
);
/** They run the command that follows their own options. */
const WRAPPERS = /^(?:timeout|time|env|nice|nohup|command|sudo)$/;
const SHELLS = /^(?:ba|z|da)?sh$/;
const IN_PATCH = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+?)\r?$/gm;
const REDIRECTION = /(?<![\d&<>=-])(?:>>?|<(?!<)) *(?:"([^"$\n]+)"|'([^'\n]+)'|([\w./@-]+))/g;
const MAX_FILES = 30;

/** The absolute paths that a tool call, or a batch of them, read or edited. */
export function touchedFiles(payload: Fields, cwd: string, { followsCd = false } = {}): string[] {
  const calls = Array.isArray(payload.tool_calls) ? payload.tool_calls.map(asFields) : [payload];
  return [...new Set(calls.flatMap((call) => touchedBy(call, cwd, followsCd)))].slice(0, MAX_FILES);
}

function touchedBy(
  { tool_name, tool_input, tool_response }: Fields,
  cwd: string,
  followsCd: boolean,
): string[] {
  if (asFields(tool_response).error) return [];
  const [tool, input] = [asText(tool_name) ?? "", asFields(tool_input)];
  const keys = FILE_TOOLS.find(([name]) => name.test(tool))?.[1];
  if (keys) return keys.flatMap((key) => asTexts(input[key])).map((path) => resolve(cwd, path));
  if (!SHELL_TOOLS.test(tool)) return [];

  const folder = resolve(cwd, asText(input.workdir) ?? asText(input.dir_path) ?? ".");
  const command = asTexts(input.command ?? tool_input);
  if (command.length > 1) return inWords(command, folder);
  const [script = ""] = command;
  return inScript(script, followsCd ? readScriptStart(script, folder) : folder);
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

function inScript(script: string, start: string): string[] {
  let folder = start;
  const found: string[] = [];
  const [before = ""] = script.split("*** Begin Patch", 1);
  for (const { words } of splitShell(before)) {
    if (words[0] === "cd") folder = resolve(folder, words[1] ?? ".");
    else found.push(...inWords(words, folder));
  }
  const redirected = [...before.slice(0, 2000).matchAll(REDIRECTION)].map((match) =>
    resolve(folder, match.slice(1).join("")),
  );
  const patched = [...script.matchAll(IN_PATCH)].map(([, path = ""]) => resolve(folder, path));
  return [...found, ...redirected.filter(isFile), ...patched];
}

/** A reader's options and patterns are told from its files by looking at the disk. */
function inWords(words: readonly string[], folder: string): string[] {
  const start = words.findIndex((word) => !/^(?:\w+=|-|[\d.]+[smh]?$)/.test(word) && !WRAPPERS.test(word));
  const [program = "", ...args] = words.slice(Math.max(0, start));
  if (SHELLS.test(basename(program)) || program === "apply_patch") return inScript(args.at(-1) ?? "", folder);
  if (!READERS.test(basename(program))) return [];
  // Left as it is, `src/*.ts` matches the rules that its files would.
  const isGlob = (word: string) =>
    /^[\w./-]*\*[\w.-]*\.\w+$/.test(word) && existsSync(resolve(folder, word, ".."));
  return args
    .filter((word) => !word.startsWith("-") && (isFile(resolve(folder, word)) || isGlob(word)))
    .map((word) => resolve(folder, word));
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
