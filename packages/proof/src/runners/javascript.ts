import { matchAny } from "@gromit/text/internal";
import { locateByPath } from "./paths.js";
import type { Runner } from "./runner.js";

/** But for Cypress's, which only it can run. */
const files = /(?<!\.cy)\.[cm]?[jt]sx?$/;
const DOTTED_NAMES = /\.(?:test|spec)\.[cm]?[jt]sx?$/;
const ANY_NAMES = matchAny(
  [
    /[._-](?:test|spec)\.[cm]?[jt]sx?$/,
    /(?:^|\/)(?:test|__tests__)\/(?![^/]*(?:fixture|helper|support|util|setup|mock))[^/]+\.[cm]?[jt]sx?$/,
  ],
  "i",
);
const BUN_AND_DENO_NAMES = /[._](?:test|spec)\.[cm]?[jt]sx?$|(?:^|\/)test\.m?[jt]sx?$/;

/** From version 21, Node reads each path as a glob. A test that is started as a program runs on every version. */
const nodeTest: Runner = {
  files,
  usualNames: ANY_NAMES,
  importedAs: /\b(?:test|describe|it|suite)\b[^;"']{0,200}["']node:test["']/,
  locate(test) {
    if (!/[[\]{}()*?!]/.test(test.path)) return locateByPath(test);
    const withoutFlag = test.prefix.replace(/ --test(?= |$)/, "");
    const prefix = withoutFlag === test.prefix ? undefined : withoutFlag;
    return prefix ? { ...locateByPath(test), prefix, isAlone: true } : undefined;
  },
};

export const JAVASCRIPT_RUNNERS: Readonly<Record<string, Runner>> = {
  vitest: { files, usualNames: DOTTED_NAMES, importedAs: /\bfrom ["']vitest["']/, locate: locateByPath },
  jest: { files, usualNames: ANY_NAMES, importedAs: /\bfrom ["']@jest\/globals["']/, locate: locateByPath },
  mocha: { files, usualNames: ANY_NAMES, locate: locateByPath },
  ava: {
    files,
    usualNames: ANY_NAMES,
    importedAs: /(?:\bfrom |\brequire\()["']ava["']/,
    locate: locateByPath,
  },
  "node:test": nodeTest,
  playwright: {
    files,
    usualNames: DOTTED_NAMES,
    importedAs: /\btest\b[^;"']{0,200}["']@playwright\/test["']/,
    isLastChoice: true,
    // It reads each path as a regular expression. A dot matches itself anyway.
    locate: ({ path }) => locateByPath({ path: path.replace(/[\\^$*+?()[\]{}|]/g, "\\$&") }),
  },
  // Without the dot, it takes a path for a part of one.
  bun: {
    files,
    usualNames: BUN_AND_DENO_NAMES,
    importedAs: /["']bun:test["']/,
    locate: ({ path }) => ({ names: [`./${path}`] }),
  },
  deno: { files, usualNames: BUN_AND_DENO_NAMES, importedAs: /^Deno\.test\b/m, locate: locateByPath },
  angular: {
    files,
    usualNames: /\.spec\.ts$/,
    locate: locateByPath,
    formatNames: (names) => names.map((name) => `--include=${name}`),
  },
};
