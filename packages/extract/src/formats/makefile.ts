export interface Target {
  readonly name: string;
  readonly prerequisites: readonly string[];
  /** With the file's own variables filled in. */
  readonly recipe: string;
  /** What is exported to its recipe. */
  readonly variables: readonly (readonly [name: string, value: string])[];
  readonly start_line: number;
  readonly end_line: number;
}

export const MAKEFILE_NAMES = ["GNUmakefile", "makefile", "Makefile"];

const ASSIGNMENT = /^(?:export\s+|override\s+)?([\w.-]+)\s*(\+|\?|:{1,3}|!)?=\s*(.*)$/s;
const RULE = /^([^\s:=#][^:=#]*)::?(?![:=])([^;#]*)(?:;(.*))?/;
const MAX_EXPORTED = 50;
const MAX_EXPANDED_LENGTH = 20_000;

/** The explicit targets, in order, so the first is the default one. Nothing is run: `$(shell …)` stays as it is. */
export function parseMakefile(text: string): Target[] {
  const variables = new Map([
    ["MAKE", "make"],
    ["CURDIR", "."],
    ["PWD", "."],
  ]);
  const exported = new Set<string>();
  const exportedTo = new Map<string, [string, string][]>();
  const rules: {
    names: string;
    prerequisites: string;
    recipe: string[];
    start_line: number;
    end_line: number;
  }[] = [];
  let current: (typeof rules)[number] | undefined;
  let inDefine = false;

  for (const { line, start_line, end_line } of logicalLines(text)) {
    if (inDefine || /^define\s/.test(line)) {
      inDefine = !/^\s*endef\b/.test(line);
    } else if (line.startsWith("\t") && current) {
      current.recipe.push(line.replace(/^[\s@+-]+/, ""));
      current.end_line = end_line;
    } else if (ASSIGNMENT.test(line.trim())) {
      const [, name = "", operator, value = ""] = ASSIGNMENT.exec(line.trim().replace(/\s#.*/, "")) ?? [];
      // The first of several conditional values is as good a guess as any.
      if (operator === "+") variables.set(name, `${variables.get(name) ?? ""} ${value}`);
      else if (!variables.has(name)) variables.set(name, value);
      if (line.startsWith("export")) exported.add(name);
      current = undefined;
    } else if (/^export [\w ]+$/.test(line)) {
      for (const name of splitWords(line).slice(1)) exported.add(name);
    } else {
      const [, names, prerequisites = "", inline] = RULE.exec(line) ?? [];
      const [, own, , ownValue = ""] = /^ ?export /.test(prerequisites)
        ? (ASSIGNMENT.exec(prerequisites.trim()) ?? [])
        : [];
      if (names && own)
        exportedTo.set(names.trim(), [...(exportedTo.get(names.trim()) ?? []), [own, ownValue]]);
      if (!names || prerequisites.includes("=")) continue;
      current = { names, prerequisites, recipe: inline ? [inline] : [], start_line, end_line };
      rules.push(current);
    }
  }

  const fill = ([name, value]: readonly [string, string]) =>
    [name, expand(value.replaceAll("$(shell pwd)", ".").replaceAll(`$(${name})`, ""), variables)] as const;
  const shared = [...exported].slice(0, MAX_EXPORTED).map((name) => fill([name, variables.get(name) ?? ""]));
  const targets = new Map<string, Target & { prerequisites: string[] }>();
  for (const { names, prerequisites, recipe, ...lines } of rules) {
    const ownPrerequisites = splitWords(expand(prerequisites, variables));
    const ownRecipe = expand(recipe.join("\n"), variables).replaceAll("$$", "$");
    for (const name of splitWords(expand(names, variables)).filter((word) => !/^\.|[%$()]/.test(word))) {
      const earlier = targets.get(name);
      const allPrerequisites = earlier?.prerequisites ?? [];
      for (const prerequisite of ownPrerequisites) allPrerequisites.push(prerequisite);
      targets.set(name, {
        name,
        prerequisites: allPrerequisites,
        variables: [...shared, ...(exportedTo.get(name) ?? []).slice(0, MAX_EXPORTED).map(fill)],
        recipe: ownRecipe || (earlier?.recipe ?? ""),
        ...(earlier?.recipe ? { start_line: earlier.start_line, end_line: earlier.end_line } : lines),
      });
    }
  }
  return [...targets.values()];
}

function* logicalLines(text: string) {
  let pending: string[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    pending.push(line.replace(/\\$/, ""));
    if (line.endsWith("\\")) continue;
    yield { line: pending.join(" "), start_line: index + 2 - pending.length, end_line: index + 1 };
    pending = [];
  }
}

/** Bounded in depth and length, because variables may refer to themselves. */
function expand(text: string, variables: ReadonlyMap<string, string>, depth = 0): string {
  if (depth > 4 || text.length > MAX_EXPANDED_LENGTH) return text;
  const once = text.replace(
    /(?<!\$)\$[({]([\w.-]+)[)}]/g,
    (_, name: string) => variables.get(name)?.slice(0, 500) ?? "",
  );
  return once === text ? text : expand(once, variables, depth + 1);
}

function splitWords(text: string): string[] {
  return text.split(/\s+/).filter((word) => word !== "" && word !== "|");
}
