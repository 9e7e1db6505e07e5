import { createScopeMatcher, findGlobProblem, type ScopeOptions } from "@gromit/files/glob";
import { abbreviate, isWithin } from "@gromit/text/internal";
import type { Dialect, RuleProblem } from "../contract.js";
import { listSpellings } from "../discover.js";
import { getHeaderText, getHeaderValue, type Header, readYaml } from "../header/header.js";
import type { RuleDocument } from "../rule-file-reader.js";
import { chooseDialect, readActivation, readCondition, readGlobs, readMode } from "../scope/scope.js";
import { SCOPING_KEYS } from "../vendors/dialects.js";

type Found = [problem: string, fix: string];

export function headerProblems(rule: RuleDocument, paths: readonly string[]): RuleProblem[] {
  const { path, header, source } = rule;
  if (!source.dialect) return [];
  const { name, suffix = "" } = source.dialect;
  const found: Found[] = [];
  if (!path.endsWith(suffix))
    found.push([
      `${name} reads only files that end in ${suffix}, though Gromit reads this one.`,
      "Rename it.",
    ]);
  if (header) {
    const dialect = chooseDialect(header, source.dialect);
    found.push(
      ...keyProblems(header, dialect),
      ...modeProblems(header, dialect),
      ...globProblems(rule, paths),
    );
    if (source.dialect.needsYaml && !readYaml(rule.headerSource))
      found.push([
        `Its header isn't valid YAML, so ${name} loads it for every file.`,
        "Put each glob, and any text with a colon in it, in quotes.",
      ]);
  } else if (/^---[ \t]*\n[\w-]+:/.test(rule.text)) {
    found.push([
      "Its header is never closed, so it counts as text and the rule always applies.",
      "End the header with a line of ---.",
    ]);
  }
  return found.map(([problem, fix]) => ({ path, problem, fix }));
}

function keyProblems(header: Header, { name, globsKey, mode, needsList }: Dialect): Found[] {
  const own = [globsKey, mode?.key].filter((key) => key !== undefined);
  const isSet = (key: string) => getHeaderText(header, key) !== "";
  // Where a rule has the vendor's key too, the others are there for another vendor.
  const foreign = own.some(isSet)
    ? []
    : SCOPING_KEYS.filter((key) => !own.includes(key) && isSet(key) && getHeaderText(header, key) !== "true");
  const wrongGlobs = SCOPING_KEYS.slice(0, 4).filter(
    (key) => globsKey && !isSet(globsKey) && key !== globsKey && isSet(key),
  );
  return [
    ...[...new Set([...foreign, ...wrongGlobs])].map(
      (key): Found => [`${name} ignores the key ${key}.`, `Scope it with ${own.join(" and ")}.`],
    ),
    ...own
      .filter((key) => isSet(key) && !header.has(key))
      .map(
        (key): Found => [`${name} ignores its key ${key}, which is spelled another way.`, `Write ${key}.`],
      ),
    ...(needsList && globsKey && isSet(globsKey) && typeof getHeaderValue(header, globsKey) === "string"
      ? [
          [
            `${name} ignores ${globsKey} unless it is a list, so the rule always applies.`,
            `Write ${globsKey}: ["…"].`,
          ] satisfies Found,
        ]
      : []),
  ];
}

function modeProblems(header: Header, dialect: Dialect): Found[] {
  const { name, mode, globsKey } = dialect;
  const [stated, activation, globs] = [
    readMode(header, dialect),
    readActivation(header, dialect),
    readGlobs(header, dialect),
  ];
  const values = Object.entries(mode?.values ?? {});
  const forGlobs = `${mode?.key}: ${values.find(([, meaning]) => meaning === "glob")?.[0].replace("filematch", "fileMatch")}`;
  if (stated && !values.some(([value]) => value === stated))
    return [
      [
        `${name} doesn't know ${mode?.key}: ${abbreviate(stated, 40)}.`,
        `Use one of ${values.map(([value]) => value).join(", ")}.`,
      ],
    ];
  if (activation === "always" && globs.some((glob) => !/^[*/]+$/.test(glob)))
    return [
      [
        `Its ${globsKey} are ignored, since it always applies.`,
        `Write ${forGlobs} to use them, or remove them.`,
      ],
    ];
  // Cursor's rules of this kind are meant to be asked for by name.
  const isByName =
    dialect.otherwise === "glob" && (mode !== undefined || getHeaderText(header, "description") !== "");
  const isRequested =
    mode?.key === "alwaysApply" &&
    dialect.otherwise !== "always" &&
    getHeaderText(header, "description") !== "";
  if (activation === "glob" && globs.length === 0 && !isByName && !isRequested)
    return [
      [`It has no ${globsKey}, so no file can make it apply.`, `Add ${globsKey}, or "**" for every file.`],
    ];
  return [];
}

function globProblems({ header, source, owner, local }: RuleDocument, paths: readonly string[]): Found[] {
  const scope = readCondition(header, source.dialect);
  if (scope.when !== "glob") return [];
  const quoted = (glob: string) => JSON.stringify(abbreviate(glob, 100));
  const refused = scope.globs.filter(findGlobProblem);
  if (refused.length > 0)
    return refused.map((glob) => [
      `Its glob ${quoted(glob)} is refused: ${findGlobProblem(glob)}.`,
      "Write it as several simpler globs.",
    ]);
  // The user's own rules are for other projects too.
  if (!local) return [];

  const below = paths.filter((path) => isWithin(path, owner)).map((path) => listSpellings(path, owner));
  function matchesAnyFile(globs: readonly string[], options?: ScopeOptions): boolean {
    const matches = createScopeMatcher(globs, options);
    return below.some((spellings) => matches(...spellings));
  }
  if (matchesAnyFile(scope.globs, scope)) return [];
  const deeper = scope.globs
    .map((glob) => `**/${glob.replace(/^\.?\//, "")}`)
    .find((glob) => !findGlobProblem(glob) && matchesAnyFile([glob]));
  return [
    [
      `No file matches ${scope.globs.map(quoted).join(" or ")}, so it never applies.`,
      deeper ? `Write ${quoted(deeper)}, which does match.` : "Correct the paths, or remove the rule.",
    ],
  ];
}
