import { join } from "node:path";
import { compareText, foldersAbove } from "@gromit/text/internal";
import { type BrokenImport, followImports } from "../body/imports.js";
import type { RuleDiscovererOptions, RuleProblem } from "../contract.js";
import { readEntries } from "../files/list-sources.js";
import { createRuleFileReader } from "../rule-discoverer.js";
import type { RuleDocument, RuleFileReader } from "../rule-file-reader.js";
import { headerProblems } from "./header-problems.js";
import { sizeProblems } from "./size-problems.js";

const MAX_FILES = 200_000;
const NOT_THE_PROJECT = /^(?:\.git|node_modules|\.venv|venv|__pycache__)$/;

/** Finds the rules that can never fire, or not as their author meant. `paths` are the project's files; without them, the root is walked. */
export function auditRules(options: RuleDiscovererOptions & { readonly paths?: readonly string[] } = {}): {
  readonly checked: number;
  readonly problems: RuleProblem[];
} {
  const reader = createRuleFileReader(options);
  const paths = options.paths ?? walk(reader.root);
  const folders = new Set([".", ...paths.flatMap((path) => foldersAbove(path))]);
  const all = [...[...folders].flatMap((folder) => reader.readFolder(folder)), ...reader.readGlobal()];
  // `.claude/CLAUDE.md` is found from the folder above, and from its own.
  const found = [...new Map(all.toReversed().map((rule) => [rule.path, rule])).values()];
  const rules = found.filter((rule) => "body" in rule);

  const problems = [
    ...found.flatMap((rule) =>
      "reason" in rule && rule.isFault
        ? {
            path: rule.path,
            problem: `It is not read: ${rule.reason}.`,
            fix: "Make it a text file inside the project, or remove it.",
          }
        : [],
    ),
    ...rules.flatMap((rule) => [...headerProblems(rule, paths), ...importProblems(reader, rule)]),
    ...sizeProblems(rules),
  ];
  const distinct = new Map(problems.map((each) => [`${each.path}\0${each.problem}`, each]));
  return {
    checked: found.length,
    problems: [...distinct.values()].sort((left, right) => compareText(left.path, right.path)),
  };
}

function importProblems(reader: RuleFileReader, rule: RuleDocument): RuleProblem[] {
  return followImports(reader, rule).broken.map((broken) => ({
    path: broken.path,
    problem: `Its import of ${broken.written} is broken: ${broken.problem}.`,
    fix: suggestImportFix(broken),
  }));
}

function suggestImportFix({ isAbsent, isIgnored }: BrokenImport): string {
  if (isAbsent) return "Give the path from this file's folder, or put it in backticks if it is no import.";
  if (isIgnored)
    return "Put it in backticks if it is no import, since a host may still read it. Otherwise import it from an ignored file, such as CLAUDE.local.md.";
  return "Copy what it says into this file, or into one beside it.";
}

function walk(root: string): string[] {
  const paths: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    if (paths.length > MAX_FILES) break;
    for (const entry of readEntries(join(root, folder))) {
      if (!entry.isDirectory()) paths.push(folder + entry.name);
      else if (!NOT_THE_PROJECT.test(entry.name)) folders.push(`${folder}${entry.name}/`);
    }
  }
  return paths;
}
