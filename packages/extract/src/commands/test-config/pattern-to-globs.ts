// Runners take regular expressions for paths. One from a repository could take any time to match, so it isn't run.

const TOKEN = /\\.|\[[^\]]{1,40}\]|\.[*+]|\(\?[:=!<]|./gs;
const ANY_TEXT = "\0";
const ANY_LETTER = "\u0001";
const MAX_ALTERNATIVES = 200;
const MAX_GAPS = 3;
const MAX_LENGTH = 300;

/**
 * Globs for the paths in which a pattern is found, where it has only letters, classes, groups, `?` and `.*`.
 * It is taken to be matched against a path that starts with a slash. Undefined for any other pattern.
 */
export function convertPatternToGlobs(pattern: string): string[] | undefined {
  const tokens: string[] = pattern.match(TOKEN) ?? [];
  const spellings = pattern.length > MAX_LENGTH ? undefined : readAlternatives(tokens);
  const globs = tokens.length === 0 ? spellings?.map(toGlobs) : undefined;
  return globs?.every((some) => some.length > 0) ? [...new Set(globs.flat())] : undefined;
}

function readAlternatives(tokens: string[]): string[] | undefined {
  const finished: string[] = [];
  let open = [""];
  while (tokens.length > 0 && tokens[0] !== ")") {
    if (tokens[0] === "|" && tokens.shift()) {
      finished.push(...open);
      open = [""];
      continue;
    }
    const choices = readPiece(tokens);
    if (!choices || (finished.length + open.length) * choices.length > MAX_ALTERNATIVES) return undefined;
    open = open.flatMap((start) => choices.map((choice) => start + choice));
  }
  return [...finished, ...open];
}

function readPiece(tokens: string[]): string[] | undefined {
  const choices = readAtom(tokens);
  return choices && tokens[0] === "?" && tokens.shift() ? ["", ...choices] : choices;
}

function readAtom(tokens: string[]): string[] | undefined {
  const token = tokens.shift() ?? "";
  if (token === "(" || token === "(?:") {
    const inner = readAlternatives(tokens);
    return tokens.shift() === ")" ? inner : undefined;
  }
  if (token === ".*" || token === ".+") return [ANY_TEXT];
  if (token === ".") return [ANY_LETTER];
  if (/^\\[./-]$/.test(token)) return [token.slice(1)];
  if (/^\[[\w./\\]+-?\]$/.test(token)) return [...new Set(token.slice(1, -1).replaceAll("\\", ""))];
  return /^[\w/@^$-]$/.test(token) ? [token] : undefined;
}

function toGlobs(spelling: string): string[] {
  const start = spelling.startsWith("^") ? "" : ANY_TEXT;
  const end = spelling.endsWith("$") ? "" : ANY_TEXT;
  const [first = "", ...rest] = (start + spelling.replace(/^\^|\$$/g, "") + end)
    .replaceAll(ANY_LETTER, "?")
    .split(/\0+/);
  if (rest.length > MAX_GAPS) return [];
  // Any text either stays within a name, or crosses folders.
  const globs = rest.reduce(
    (sofar, part) => sofar.flatMap((glob) => [`${glob}*${part}`, `${glob}*/**/*${part}`]),
    [first],
  );
  // The first name of an absolute path is empty.
  return globs.filter((glob) => /^\*?\//.test(glob)).map((glob) => glob.replace(/^\*?\//, ""));
}
