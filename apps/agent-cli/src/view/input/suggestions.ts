import { compareText, foldersAbove, getFolder } from "@gromit/text/internal";
import fuzzysort from "fuzzysort";

const MAX_SUGGESTIONS = 50;
/** No path is longer, so the start of a mention needn't be looked for further back. */
const MAX_MENTION_LENGTH = 300;
// bounded input: only the last MAX_MENTION_LENGTH characters are searched.
const MENTION = /(?<!\S)@(?:"[^"\n]*|[^\s"]*)$/;
const COMMAND = /^\/[^\s/]*$/;
const COMMAND_ARGUMENT = /^(\/\S+) (\S*)$/;

export interface Suggestion {
  /** Takes the place of the word that is being typed. */
  readonly text: string;
  readonly description?: string;
}

export interface CommandSuggestion extends Suggestion {
  readonly choices?: readonly Suggestion[];
}

/** The word before the cursor, if it is one that can be completed. */
export interface Word {
  readonly kind: "path" | "command" | "argument";
  readonly start: number;
  readonly text: string;
  /** Of an argument. */
  readonly command?: string;
}

export function findWord(text: string, cursor: number): Word | undefined {
  const before = text.slice(0, cursor);
  if (COMMAND.test(before)) return { kind: "command", start: 0, text: before };
  const [mention] = MENTION.exec(before.slice(-MAX_MENTION_LENGTH)) ?? [];
  // A shell would take the @ as a part of the name.
  if (mention && !text.startsWith("!"))
    return { kind: "path", start: cursor - mention.length, text: mention };
  const [, command, argument] = COMMAND_ARGUMENT.exec(before) ?? [];
  if (argument === undefined) return undefined;
  return { kind: "argument", start: cursor - argument.length, text: argument, command };
}

export function suggestCommands(word: Word, commands: readonly CommandSuggestion[]): Suggestion[] {
  const candidates =
    word.kind === "command" ? commands : (commands.find(({ text }) => text === word.command)?.choices ?? []);
  const typed = word.text.toLowerCase();
  const matches = candidates.filter(({ text }) => text.startsWith(typed));
  return [...matches.filter(({ text }) => text === typed), ...matches.filter(({ text }) => text !== typed)];
}

/** The files, and their folders with a slash at the end. */
export function listPaths(files: readonly string[]): string[] {
  const folders = new Set(files.flatMap((file) => foldersAbove(file)));
  folders.delete(".");
  return [...[...folders].map((folder) => `${folder}/`), ...files];
}

/** What a folder holds, once that has been typed. Otherwise the paths that have the typed letters in order. */
export function suggestPaths(word: Word, paths: readonly string[]): Suggestion[] {
  const typed = word.text.replace(/^@"?(?:\.\/)?/, "");
  const isFolder = typed === "" || (typed.endsWith("/") && paths.includes(typed));
  const matches = isFolder
    ? listChildren(typed.slice(0, -1) || ".", paths)
    : fuzzysort.go(typed, paths, { limit: MAX_SUGGESTIONS, threshold: 0 }).map(({ target }) => target);
  return matches.slice(0, MAX_SUGGESTIONS).map((path) => ({ text: formatMention(path) }));
}

function listChildren(folder: string, paths: readonly string[]): string[] {
  return paths.filter((path) => getFolder(path.replace(/\/$/, "")) === folder).sort(compareText);
}

/** Without quotes, a mention ends at a space, and loses punctuation at its end. A folder's quote stays open. */
function formatMention(path: string): string {
  if (!/\s|[.,;:!?)]$/.test(path)) return `@${path}`;
  return path.endsWith("/") ? `@"${path}` : `@"${path}"`;
}
