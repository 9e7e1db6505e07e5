// The roles that `.gitattributes` gives files, for GitHub's Linguist and for GitLab.

import type { FileRole } from "@gromit/fact/contract";
import { foldersAbove, getFileName, getFolder, indexBy, splitLines } from "@gromit/text/internal";
import { createPatternMatcher } from "../git/patterns.js";

export const ATTRIBUTES_FILE = ".gitattributes";

/** For each role that is spoken of, whether a file has it. Undefined where `!name` took that back. */
export type StatedRoles = Partial<Record<FileRole, boolean>>;

const ROLE_BY_ATTRIBUTE: ReadonlyMap<string, FileRole> = new Map([
  ["linguist-generated", "generated"],
  ["gitlab-generated", "generated"],
  ["linguist-vendored", "vendored"],
  ["linguist-documentation", "docs"],
]);

/** A pattern, which may be quoted, and its attributes. */
const LINE = /^(?:"([^"]+)"|([^\s#]\S*))\s(.*)/;
const MACRO_MARK = "[attr]";
/** `*.css linguist-vendored` is there to change the languages that GitHub shows. It says nothing of who wrote them. */
const WHOLE_LANGUAGE = /^(?:\*\*\/)?\*{1,2}(?:\.(?:\w+|\*))?$/;

interface Rule {
  readonly folder: string;
  readonly roles: StatedRoles;
  matches(path: string): boolean;
}

/** Gives a function from a path to what is stated of it. Later lines, and deeper files, overrule the others. */
export function createStatedRoleLookup(texts: ReadonlyMap<string, string>): (path: string) => StatedRoles {
  const macros = readMacros(texts.get(ATTRIBUTES_FILE) ?? "");
  const rules = [...texts].flatMap(([path, text]) =>
    getFileName(path) === ATTRIBUTES_FILE ? parseRules(getFolder(path), text, macros) : [],
  );
  if (rules.length === 0) return () => ({});
  const rulesByFolder = indexBy(rules, ({ folder }) => [folder]);

  return (path) => {
    const stated: StatedRoles = {};
    for (const folder of foldersAbove(path).reverse()) {
      const inner = folder === "." ? path : path.slice(folder.length + 1);
      for (const { matches, roles } of rulesByFolder.get(folder) ?? []) {
        if (matches(inner)) Object.assign(stated, roles);
      }
    }
    return stated;
  };
}

function splitIntoRules(text: string): { pattern: string; attributes: string[] }[] {
  return splitLines(text).flatMap((line) => {
    const [, quoted, plain, attributes = ""] = LINE.exec(line.trim()) ?? [];
    const pattern = quoted ?? plain;
    return pattern ? [{ pattern, attributes: attributes.split(/\s+/) }] : [];
  });
}

function readMacros(text: string): Map<string, string[]> {
  const macros = splitIntoRules(text).filter(({ pattern }) => pattern.startsWith(MACRO_MARK));
  return new Map(macros.map(({ pattern, attributes }) => [pattern.slice(MACRO_MARK.length), attributes]));
}

function parseRules(folder: string, text: string, macros: ReadonlyMap<string, string[]>): Rule[] {
  return splitIntoRules(text).flatMap(({ pattern, attributes }) => {
    if (pattern.startsWith(MACRO_MARK)) return [];
    const roles = readRoles(attributes.flatMap((attribute) => macros.get(attribute) ?? attribute));
    if (folder === "." && WHOLE_LANGUAGE.test(pattern)) {
      delete roles.vendored;
      delete roles.docs;
      if (pattern.endsWith("*")) delete roles.generated;
    }
    return Object.keys(roles).length > 0 ? [{ folder, roles, matches: createPatternMatcher(pattern) }] : [];
  });
}

function readRoles(attributes: readonly string[]): StatedRoles {
  const roles: StatedRoles = {};
  for (const attribute of attributes) {
    const [name = "", value] = attribute.replace(/^[-!]/, "").split("=");
    const role = ROLE_BY_ATTRIBUTE.get(name);
    if (!role) continue;
    roles[role] = attribute.startsWith("!") ? undefined : !attribute.startsWith("-") && value !== "false";
  }
  return roles;
}
