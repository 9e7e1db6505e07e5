import type { SimpleCommand } from "./contract.js";

const SUBSTITUTION = /\$\{\{.{0,500}?\}\}|\$\((?:[^()]|\([^()]*\))*\)|`[^`]*`/.source;
const WORD = `(?:${SUBSTITUTION}|"(?:[^"\\\\]|\\\\[^])*"|'[^']*'|\\\\.|[^\\s;&|<>()])+`;
const TOKEN = new RegExp(`#.*|(&?\\d?[<>]+&?[ \\t]*(?:${WORD})?)|(&&|\\|\\||[;&|()\\n])|(${WORD})`, "g");
const HERE_DOCUMENT = /<<-?[ \t]*["']?(\w+)["']?(.*)\n[\s\S]*?^\s*\1$/gm;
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

  const source = `${script.slice(0, MAX_LENGTH).replace(HERE_DOCUMENT, "$2").replaceAll("\\\n", " ")}\n`;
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

function unquote(word: string): string {
  return word.replace(/"((?:[^"\\]|\\.)*)"|'([^']*)'|\\(.)/g, "$1$2$3");
}
