import type { SimpleCommand } from "./contract.js";

const SUBSTITUTION = /\$\{\{.{0,500}?\}\}|\$\((?:[^()]|\([^()]*\))*\)|`[^`]*`/.source;
const WORD = `(?:${SUBSTITUTION}|"(?:[^"\\\\]|\\\\[^])*"|'[^']*'|\\\\.|[^\\s;&|<>()])+`;
const TOKEN = new RegExp(`#.*|(&?\\d?[<>]+&?[ \\t]*(?:${WORD})?)|(&&|\\|\\||[;&|()\\n])|(${WORD})`, "g");
const HERE_DOCUMENT = /<<-?[ \t]*["']?(\w+)["']?/g;
const MAX_LENGTH = 20_000;

const OPENERS = ["if", "for", "while", "until", "case", "{"];
const CLOSERS = ["fi", "done", "esac", "}"];
const KEYWORDS = [...OPENERS, ...CLOSERS, "then", "else", "elif", "do", "!"];

/** Splits a script into the commands that it runs. Good enough to classify them, and never used to run one. */
export function splitShell(script: string): SimpleCommand[] {
  const commands: SimpleCommand[] = [];
  let written: string[] = [];
  let depth = 0;
  let dependent = false;

  const source = `${dropHereDocuments(script.slice(0, MAX_LENGTH)).replaceAll("\\\n", " ")}\n`;
  for (const [, , separator, word] of source.matchAll(TOKEN)) {
    if (word && written.length === 0 && KEYWORDS.includes(word)) {
      depth = Math.max(0, depth + Number(OPENERS.includes(word)) - Number(CLOSERS.includes(word)));
    } else if (word) {
      written.push(word);
    } else if (separator) {
      const dynamic =
        dependent ||
        depth > 0 ||
        written.some((each) => /\$\{\{/.test(each) || /[$`]/.test(each.replace(/'[^']*'/g, "")));
      if (written.length > 0) commands.push({ words: written.map(unquote), written, dynamic });
      written = [];
      dependent = separator === "|" || separator === "||";
    }
  }
  return commands;
}

/** `<<word` opens a here-document only if a later line closes it. Otherwise it may be a shift, or in a string. */
function dropHereDocuments(script: string): string {
  const lines = script.split("\n");
  const lastIndexOfLine = new Map(lines.map((line, index) => [line.trim(), index]));
  const kept: string[] = [];
  let closer: string | undefined;
  for (const [index, line] of lines.entries()) {
    if (closer !== undefined) {
      if (line.trim() === closer) closer = undefined;
      continue;
    }
    const isClosedLater = ([, word = ""]: RegExpMatchArray) => (lastIndexOfLine.get(word) ?? 0) > index;
    const opener = [...line.matchAll(HERE_DOCUMENT)].find(isClosedLater);
    closer = opener?.[1];
    kept.push(opener ? line.slice(0, opener.index) + line.slice(opener.index + opener[0].length) : line);
  }
  return kept.join("\n");
}

function unquote(word: string): string {
  return word.replace(/"((?:[^"\\]|\\.)*)"|'([^']*)'|\\(.)/g, "$1$2$3");
}
