import { type ExactSources, listLikelyHolders, listParts, type ScoredLine } from "./holders.js";
import { isComment } from "./source-lines.js";

const MAX_FILES_READ = 24;
const HINTS = "flag option arg argument argv cli command help";
/** Cobra, clap and others declare a flag without its dashes, in a call with such a name. */
const DECLARING_CALL = /flag|opt|\blong\b|\barg(?:ument)?\b/i;
const SCORES = { code: 2, comment: 1 };

/** The lines that have `--name`, or declare it. */
export async function findFlagLines(sources: ExactSources, name: string): Promise<ScoredLine[]> {
  const { context, readLines } = sources;
  const terms = listParts(name.replace(/^no-/, ""));
  const usualHints = listParts(HINTS);
  const hints = [...usualHints, ...[...context.query.title.keys()].slice(0, usualHints.length * 2)];
  // A flag's name is only letters, digits and hyphens, so nothing in it needs escaping.
  const written = new RegExp(String.raw`(?<![\w-])--(?:\[no-\])?${name}(?![\w-])`);
  const quoted = new RegExp(`["']${name}["']`);
  // A quoted name with a hyphen in it is seldom anything else.
  const isDeclared = (line: string) => quoted.test(line) && (name.includes("-") || DECLARING_CALL.test(line));

  const found: ScoredLine[] = [];
  for (const file of listLikelyHolders(sources, {
    terms,
    least: terms.length,
    hints,
    limit: MAX_FILES_READ,
  })) {
    for (const [at, line] of (await readLines(file)).entries()) {
      if (!line.includes(name)) continue;
      // In a style sheet it is a custom property.
      const isWritten =
        written.test(line) && !line.includes(`var(--${name}`) && !line.trim().startsWith(`--${name}:`);
      if (!isWritten && !isDeclared(line)) continue;
      found.push({
        file,
        line: at + 1,
        text: `--${name}`,
        score: isComment(line) ? SCORES.comment : SCORES.code,
      });
    }
  }
  return found;
}
