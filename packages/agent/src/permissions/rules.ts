import picomatch from "picomatch";

const RULE = /^([\w*-]+)(?:\((.+)\))?$/s;
/** A rule for one of these is a rule for what they all do. */
const FAMILIES: Readonly<Record<string, string>> = { write: "edit" };

export const isRule = (text: string) => RULE.test(text.trim());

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

/** `nocase` is for deny rules, which another spelling of a path mustn't slip past. */
export function readRules(texts: readonly string[], { nocase = false } = {}) {
  const rules = texts.flatMap((text) => {
    const [, tool, pattern] = RULE.exec(text.trim()) ?? [];
    const name = tool?.startsWith("mcp__") ? tool : tool?.toLowerCase();
    return name ? { text, tool: FAMILIES[name] ?? name, pattern } : [];
  });
  const find = (tool: string, fits: (pattern: string) => boolean) =>
    rules.find(
      (rule) => matchesWildcard(rule.tool, FAMILIES[tool] ?? tool) && (!rule.pattern || fits(rule.pattern)),
    )?.text;

  return {
    hasCommands: rules.some(({ tool }) => tool === "bash"),
    forTool: (tool: string) => find(tool, () => false),
    /** `git push *` covers a bare `git push` too. */
    forCommand: (words: readonly string[]) =>
      find("bash", (pattern) =>
        [pattern, pattern.replace(/ \*$/, "")].some((each) => matchesWildcard(each, words.join(" "))),
      ),
    /** `path` is from the project's root, or else absolute. A pattern with no slash matches at any depth. */
    forPath: (tool: string, path: string) =>
      find(tool, (given) => {
        const pattern = given.replace(/^\.\//, "").replace(/(?<=.)\/(?:\*\*)?$/, "");
        const isOutside = /^(?:\/|[a-z]:)/i.test(path);
        if (isOutside && !nocase && !/^(?:\/|[a-z]:)/i.test(pattern)) return false;
        const glob = given.includes("/") ? pattern : `**/${pattern}`;
        return picomatch.isMatch(path, [glob, `${glob}/**`], { dot: true, nocase });
      }),
  };
}
