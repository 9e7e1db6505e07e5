import { GromitError } from "@gromit/errors";
import { createGlobMatcher, type PathMatcher } from "@gromit/files/glob";
import { composeAccents, pathWithin, toForwardSlashes } from "@gromit/text/internal";

const RULE = /^([\w*-]+)(?:\((.+)\))?$/s;
const ABSOLUTE = /^(?:\/|[a-z]:)/i;
/** The tools that take a pattern, and what it is a pattern for. */
const PATTERNED: Readonly<Record<string, "bash" | "read" | "edit">> = {
  bash: "bash",
  edit: "edit",
  write: "edit",
  read: "read",
  list: "read",
  glob: "read",
  grep: "read",
  show: "read",
};

export const RULE_FORM =
  'a rule is a tool\'s name, or such as "bash(npm test *)", "read(docs/)" or "edit(src/**)"';

/** Undefined for a text that could match nothing, which as a deny rule would fail silently. */
function parseRule(text: string): { text: string; tool: string; pattern?: string } | undefined {
  const [, given, pattern] = RULE.exec(text.trim()) ?? [];
  const name = given?.startsWith("mcp__") ? given : given?.toLowerCase();
  // A pattern can't be negated.
  if (!name || /^![^(]/.test(pattern ?? "")) return undefined;
  if (!pattern || name.includes("*")) return { text, tool: getToolFamily(name), pattern };
  return Object.hasOwn(PATTERNED, name) ? { text, tool: PATTERNED[name] ?? name, pattern } : undefined;
}

const getToolFamily = (tool: string) => (tool === "write" ? "edit" : tool);

export const isRule = (text: string) => parseRule(text) !== undefined;

/** `*` stands for any text. It is matched piece by piece, so no pattern can be slow. */
export function matchesWildcard(pattern: string, text: string): boolean {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === undefined) return text === first;
  let at = first.length;
  for (const piece of rest) {
    at = text.indexOf(piece, at);
    if (at === -1) return false;
    at += piece.length;
  }
  return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length;
}

export type RuleSet = ReturnType<typeof readRules>;

/** Rules that deny are read broadly, so that no other spelling of a path or of the rule slips past. */
export function readRules(
  texts: readonly string[],
  { root, home, denies }: { root: string; home: string; denies: boolean },
) {
  const rules = texts.map((text) => {
    const rule = parseRule(text);
    if (rule) return rule;
    throw new GromitError("INVALID_ARGUMENT", `"${text}" can't be used: ${RULE_FORM}.`, {
      remedy: "Correct it.",
    });
  });
  const find = (tool: string, fits: (pattern: string) => boolean) =>
    rules.find(
      (rule) => matchesWildcard(rule.tool, getToolFamily(tool)) && (!rule.pattern || fits(rule.pattern)),
    )?.text;

  /** The globs that a pattern stands for. One with no slash matches at any depth. */
  function toGlobs(given: string): string[] {
    const pattern = given
      .replace(/^(?:~|\$HOME|\$\{HOME\})(?=\/|$)/, () => toForwardSlashes(home))
      .replace(/^\.\//, "")
      .replace(/(?<=.)\/(?:\*\*)?$/, "");
    if (!ABSOLUTE.test(pattern)) return [given.includes("/") ? pattern : `**/${pattern}`];
    const inProject = pathWithin(root, pattern)?.replace(/^\.$/, "**") ?? "";
    // As in .gitignore, a leading slash may mean the project's root.
    return [pattern, inProject, denies ? pattern.slice(1) : ""].filter(Boolean);
  }

  const matchers = new Map<string, PathMatcher>();
  function matchesPath(pattern: string, path: string): boolean {
    const matches = matchers.get(pattern) ?? compilePattern(pattern);
    matchers.set(pattern, matches);
    // No wildcard matches a line end, which a name may have.
    return matches(composeAccents(path).replace(/[\n\r\u2028\u2029]/g, " "));
  }

  function compilePattern(pattern: string): PathMatcher {
    const compile = (globs: readonly string[]) =>
      createGlobMatcher(
        globs.flatMap((glob) => [glob, `${glob}/**`]),
        { ignoreCase: denies },
      );
    const globs = toGlobs(pattern).map(composeAccents);
    const inProject = compile(globs);
    const outside = denies ? inProject : compile(globs.filter((glob) => ABSOLUTE.test(glob)));
    return (path) => (ABSOLUTE.test(path) ? outside(path) : inProject(path));
  }

  return {
    hasCommands: rules.some(({ tool }) => tool === "bash"),
    hasReads: rules.some(({ tool }) => matchesWildcard(tool, "read")),
    forTool: (tool: string) => find(tool, () => false),
    /** `git push *` covers a bare `git push` too, and so does Claude Code's `git push:*`. */
    forCommand: (words: readonly string[]) =>
      find("bash", (pattern) =>
        [pattern, ...["", " *"].map((end) => pattern.replace(/[ :]\*$/, end))].some((each) =>
          matchesWildcard(each, words.join(" ")),
        ),
      ),
    /** `path` is from the project's root, or else absolute. */
    forPath: (tool: string, path: string) => find(tool, (pattern) => matchesPath(pattern, path)),
  };
}

/** Adds to the deny rules the files that the repository's ignore files keep from agents. */
export function withHiddenFiles(deny: RuleSet, findHider?: (path: string) => string | undefined): RuleSet {
  if (!findHider) return deny;
  return {
    ...deny,
    hasReads: true,
    forPath(tool, path) {
      const hider = tool === "read" && path !== "." && !ABSOLUTE.test(path) ? findHider(path) : undefined;
      return deny.forPath(tool, path) ?? (hider && `in ${hider}`);
    },
  };
}
