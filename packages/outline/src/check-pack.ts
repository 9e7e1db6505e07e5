import { GromitError } from "@gromit/errors";
import type { LanguagePack } from "./contract.js";
import { type Check, isFunction, isName, isObject, list, object, optional, record } from "./shapes.js";

type Rule = readonly [field: string, check: Check, expected: string];

const matches =
  (pattern: RegExp): Check =>
  (value) =>
    typeof value === "string" && pattern.test(value);
const isExtension = matches(/^[a-z0-9_+-]+$/);
const isTestPattern = matches(/^[^*/]*\*[^*/]*$/);
const isFileName = matches(/^(?=.)[^*/]*(?:\*[^*/]*)?$/);
const isLanguage: Check = (value) => value === null || isName(value);
const isFileLocation: Check = (value) => value instanceof URL || isName(value);

const isTestNaming = object({
  files: optional(list(isTestPattern)),
  helperFiles: optional(list(isFileName)),
  doubtfulFiles: optional(list(isFileName)),
  stubFiles: optional(list(isFileName)),
  family: optional(isName),
  coverTheirFolder: optional((value) => typeof value === "boolean"),
  prefixes: optional(list(isName)),
  setUpFunctions: optional(list(isName)),
  blockFrameworks: optional(list(isName)),
  inlineNames: optional(list(isName)),
  frameworkWords: optional(list(isName)),
  areFunctions: optional((value) => typeof value === "boolean"),
  lentKinds: optional(list(isName)),
  loadOnlyImports: optional((value) => value === "always" || value === "mostly"),
  reach: optional((value) => value === "file" || value === "folder" || value === "language"),
});

const COMMON_RULES: readonly Rule[] = [
  ["name", matches(/^[\w@][\w@./-]{0,79}$/), "up to 80 letters, digits, dots, dashes and slashes"],
  ["version", isName, "a string"],
  [
    "extensions",
    record(isExtension, isLanguage),
    'like { lua: "Lua" }, with keys in lower case and without dots',
  ],
  [
    "tests",
    optional(isTestNaming),
    'like { files: ["*_spec.lua"], helperFiles: ["setup.lua"] }, with one * in each of `files` and no / in any name',
  ],
  ["createResolver", optional(isFunction), "a function"],
];
const SCANNED_RULES: readonly Rule[] = [["scan", isFunction, "a function"]];
const PARSED_RULES: readonly Rule[] = [
  ["query", isFunction, "a function, unless the pack has `scan`"],
  ["grammars", record(isExtension, isName), 'like { lua: "lua" }'],
  ["grammarFiles", optional(record(isName, isFileLocation)), "a path or a URL for each grammar"],
  ["wrappers", optional(list(isName)), "a list of node types"],
  ["prepare", optional(isFunction), "a function"],
  ["readImports", optional(isFunction), "a function"],
  ["readNames", optional(isFunction), "a function"],
];

/** Plain JavaScript has no compiler to catch a mistake, which would otherwise fail far from its cause. */
export function assertLanguagePack(pack: unknown): asserts pack is LanguagePack {
  const problem = findProblem(pack);
  if (!problem) return;
  throw new GromitError("INVALID_ARGUMENT", `This is not a language pack: ${problem}.`, {
    remedy: "Give { name, version, extensions } with `scan`, or with `grammars` and `query`.",
  });
}

function findProblem(pack: unknown): string | undefined {
  if (!isObject(pack)) return "it is not an object";
  const rules = [...COMMON_RULES, ...("scan" in pack ? SCANNED_RULES : PARSED_RULES)];
  const [field, , expected] = rules.find(([name, check]) => !check(pack[name])) ?? [];
  if (field) return `${field} must be ${expected}`;

  const checked = pack as unknown as LanguagePack;
  const extensions = Object.keys(checked.extensions);
  if (extensions.length === 0) return "extensions is empty";
  const lacking = "scan" in checked ? undefined : extensions.find((each) => !checked.grammars[each]);
  return lacking && `grammars has none for "${lacking}"`;
}
