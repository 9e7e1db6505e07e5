// What a file's own path and text can't tell: that an ignore file hides it, that `.gitattributes` gives it a role,
// or that its folder only seems to give it one.

import { readdirSync } from "node:fs";
import type { FileRole } from "@gromit/fact/contract";
import { shortHash } from "@gromit/fact/internal/plain";
import { foldersAbove, getFileName } from "@gromit/text/internal";
import type { LanguageNames, RepoFile } from "../contract.js";
import { createRepoFile } from "../repo-file.js";
import { AGENT_IGNORE_FILES, CLAUDE_SETTINGS, createHiderLookup } from "./hidden-files.js";
import { findOwnFolders } from "./own-folders.js";
import { classify, classifyPath } from "./roles.js";
import { readRuleText } from "./rule-text.js";
import { ATTRIBUTES_FILE, createStatedRoleLookup, type StatedRoles } from "./stated-roles.js";

/** Kept between scans, and worked out again only if the listing or one of the rule files changes. */
export interface Overrides {
  /** The listed files that hold rules, by their places. */
  readonly rulePlaces: readonly number[];
  readonly rulesStamp: string;
  readonly roles: readonly (readonly [place: number, role: FileRole])[];
  readonly hidden: readonly (readonly [place: number, hider: string])[];
}

interface Scan {
  readonly root: string;
  /** As each was classified alone. */
  readonly files: readonly RepoFile[];
  readonly languages?: LanguageNames;
}

/** In order of precedence. */
const STATED_ROLES = ["vendored", "generated", "docs"] as const;

/** `known` must be for the same listing. It is given back if it still holds. */
export function findOverrides(scan: Scan, known?: Overrides): Overrides {
  const { files } = scan;
  const rulePlaces = known?.rulePlaces ?? files.flatMap(({ path }, place) => (holdsRules(path) ? place : []));
  const texts = readRuleFiles(scan, rulePlaces);
  const rulesStamp = shortHash([...texts]);
  if (known?.rulesStamp === rulesStamp) return known;

  const findHider = createHiderLookup(texts);
  const findStatedRoles = createStatedRoleLookup(texts);
  const ownFolders = findOwnFolders(files.map(({ path }) => path));
  const roles: [number, FileRole][] = [];
  const hidden: [number, string][] = [];
  for (const [place, file] of files.entries()) {
    const role = chooseRole(file, {
      stated: findStatedRoles(file.path),
      ownFolders,
      languages: scan.languages,
    });
    if (role !== file.role) roles.push([place, role]);
    const hider = findHider(file.path);
    if (hider) hidden.push([place, hider]);
  }
  return { rulePlaces, rulesStamp, roles, hidden };
}

/** A hidden file is listed, so that a lockfile still tells its tool, but nothing that came from its text is kept. */
export function applyOverrides(files: readonly RepoFile[], { roles, hidden }: Overrides): RepoFile[] {
  const result = [...files];
  for (const [place, role] of roles) {
    const file = result[place];
    if (file) result[place] = createRepoFile({ ...file, role });
  }
  for (const [place, hider] of hidden) {
    const file = result[place];
    if (!file) continue;
    const { path, language, role } = file;
    const skipped = `hidden from agents by ${hider}`;
    result[place] = createRepoFile({
      path,
      language,
      role,
      lines: 0,
      size: 0,
      hash: shortHash(skipped),
      skipped,
    });
  }
  return result;
}

/** Gives a function that says whether a path is hidden from agents, though there may be no file at it now. */
export function createHiddenCheck(root: string, files: readonly RepoFile[]): (path: string) => boolean {
  const rulePlaces = files.flatMap(({ path }, place) => (holdsRules(path) ? place : []));
  const findHider = createHiderLookup(readRuleFiles({ root, files }, rulePlaces));
  return (path) => findHider(path) !== undefined;
}

function holdsRules(path: string): boolean {
  const name = getFileName(path);
  return name === ATTRIBUTES_FILE || AGENT_IGNORE_FILES.has(name);
}

function readRuleFiles({ root, files }: Scan, rulePlaces: readonly number[]): Map<string, string> {
  // git often ignores those at the root: aider adds `.aider*` to `.gitignore`.
  const atRoot = readdirSync(root).sort();
  const paths = new Set([
    ...rulePlaces.flatMap((place) => files[place]?.path ?? []),
    ...atRoot.filter((name) => AGENT_IGNORE_FILES.has(name)),
    ...(atRoot.includes(".claude") ? CLAUDE_SETTINGS : []),
  ]);
  const texts = new Map<string, string>();
  for (const path of paths) {
    const text = readRuleText(root, path);
    if (text !== undefined) texts.set(path, text);
  }
  return texts;
}

interface RoleEvidence {
  readonly stated: StatedRoles;
  readonly ownFolders: ReadonlySet<string>;
  readonly languages?: LanguageNames;
}

function chooseRole({ path, role }: RepoFile, { stated, ownFolders, languages }: RoleEvidence): FileRole {
  const given = STATED_ROLES.find((each) => stated[each]);
  // Tests are often marked so only to keep them out of a repository's share of languages.
  if (given && role !== "test") return given;
  const deniedRoles = STATED_ROLES.filter((each) => stated[each] === false);
  const isDenied = stated[role] === false;
  const isInOwnFolder = ownFolders.size > 0 && foldersAbove(path).some((folder) => ownFolders.has(folder));
  // Where the role came from the file's text, the folder's name had no part in it.
  const isMisled = isInOwnFolder && classify(path, "", languages).role === role;
  if (!isDenied && !isMisled) return role;
  return classifyPath(maskOwnFolders(path, ownFolders), { languages, deniedRoles });
}

function maskOwnFolders(path: string, ownFolders: ReadonlySet<string>): string {
  const names = path.split("/");
  return names.map((name, at) => (ownFolders.has(names.slice(0, at + 1).join("/")) ? "own" : name)).join("/");
}
