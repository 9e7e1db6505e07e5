import type { Certainty, Use } from "@gromit/fact/contract";
import { compareText } from "@gromit/text/internal";
import type { BoundFile } from "../binding/code.js";
import { listInScope } from "../binding/declarations.js";
import { type BoundUse, bindUse } from "./bind-use.js";
import type { Explorer } from "./explorer.js";
import { isFormatSubject } from "./format-uses.js";
import { createJudge, type Judge } from "./judge.js";
import { identifySubject, type Subject } from "./subjects.js";
import { findUnaccountedLines } from "./words.js";

/** A word under which a definition may be used, and where. */
interface Spelling {
  readonly word: string;
  /** Without them, every file that holds the word. */
  readonly paths?: readonly string[];
}

interface Search {
  readonly subject: Subject;
  readonly judge: Judge;
  readonly uses: Use[];
}

const CERTAINTIES = ["resolved", "possible"] as const;

/** The uses of each of some definitions that share a name, in order of path and line. */
export async function findUses(explorer: Explorer, subjects: readonly Subject[]): Promise<Use[][]> {
  const inCode = subjects.filter((subject) => !isFormatSubject(explorer.code, subject));
  const inFormats = subjects.filter((subject) => isFormatSubject(explorer.code, subject));
  const bound = await findBoundUses(explorer, inCode);
  const boundBySubject = new Map(inCode.map((subject, at) => [subject, bound[at]]));
  const matched = await findMatchedUses(explorer, inFormats);
  return subjects.map(
    (subject) =>
      boundBySubject.get(subject) ?? keepOneForEachLine(matched.get(identifySubject(subject)) ?? []),
  );
}

/** By the identity of each definition. */
async function findMatchedUses(
  explorer: Explorer,
  subjects: readonly Subject[],
): Promise<Map<string, Use[]>> {
  const uses = new Map(subjects.map((subject): [string, Use[]] => [identifySubject(subject), []]));
  const oneOfEachFormat = new Map(
    subjects.map((subject) => [explorer.code.findFormat(subject.path), subject]),
  );
  for (const { path: home, name: word } of oneOfEachFormat.values()) {
    for (const { path, line, kind, meanings, isCertain } of await explorer.formats.listUses(home, word)) {
      const others = meanings.filter((each) => each.path !== path || each.start_line !== line);
      const lists = others
        .map((each) => uses.get(identifySubject(each)))
        .filter((list) => list !== undefined);
      if (lists.length === 0) continue;
      const use = await describeUse(
        explorer,
        { path, word, line, kind },
        isCertain ? "resolved" : "possible",
      );
      for (const list of lists) list.push(use);
    }
  }
  return uses;
}

async function findBoundUses(explorer: Explorer, subjects: readonly Subject[]): Promise<Use[][]> {
  const searches: Search[] = [];
  for (const subject of subjects)
    searches.push({ subject, judge: await createJudge(explorer.binder, subject), uses: [] });

  const families = new Set<string | undefined>();
  for (const { path } of subjects) families.add(await explorer.code.getFamily(path));
  const spellings: Spelling[] = subjects.slice(0, 1).map(({ name }) => ({ word: name }));
  for (const subject of subjects) spellings.push(...listExportedNames(explorer, subject));

  const searched = new Set<string>();
  for (const { word, paths } of spellings) {
    for (const path of paths ?? (await explorer.listHolders(word))) {
      const family = await explorer.code.getFamily(path);
      if (searched.has(`${word}\n${path}`) || family === undefined || !families.has(family)) continue;
      searched.add(`${word}\n${path}`);
      const ofFamily = families.size === 1 ? searches : await keepFamily(explorer, searches, family);
      spellings.push(...(await searchFile(explorer, { word, path }, ofFamily)));
    }
  }
  return searches.map(({ uses }) => keepOneForEachLine(uses));
}

export function compareLines(left: Pick<Use, "path" | "line">, right: Pick<Use, "path" | "line">): number {
  return left.path === right.path ? left.line - right.line : compareText(left.path, right.path);
}

async function keepFamily(
  { code }: Explorer,
  searches: readonly Search[],
  family: string,
): Promise<Search[]> {
  const kept: Search[] = [];
  for (const search of searches)
    if ((await code.getFamily(search.subject.path)) === family) kept.push(search);
  return kept;
}

/** `export default function a` gives it another name, with no use to show that. */
function listExportedNames({ code }: Explorer, { declared }: Subject): Spelling[] {
  const exports = declared?.file.getScope(0).exports;
  if (!declared || exports === undefined) return [];
  const isDefault = listInScope(declared.file, exports, "default").some(
    ({ value }) => value === declared.name,
  );
  return isDefault ? [{ word: "default", paths: code.importersOf(declared.file.path) }] : [];
}

/** Adds a file's uses to each search, and gives the other names that the file has for what is sought. */
async function searchFile(
  explorer: Explorer,
  { word, path }: { word: string; path: string },
  searches: readonly Search[],
): Promise<Spelling[]> {
  const file = await explorer.code.openBindings(path);
  if (!file) {
    await searchText(explorer, { word, path }, searches);
    return [];
  }

  const spellings: Spelling[] = [];
  for (const use of file.getName(word).uses) {
    const bound = await bindUse(explorer.binder, { file, name: word, use });
    const certainties = judgeForEach(searches, bound);
    const described: Partial<Record<Certainty, Use>> = {};
    for (const certainty of CERTAINTIES) {
      if (!certainties.includes(certainty)) continue;
      described[certainty] = await describeUse(
        explorer,
        { path, word, line: use.line, kind: use.kind },
        certainty,
      );
    }
    certainties.forEach((certainty, at) => {
      const found = certainty && described[certainty];
      if (found) searches[at]?.uses.push(found);
    });
    const isFound = described.resolved ?? described.possible;
    if (isFound && use.as !== undefined) spellings.push(locateAlias(explorer, file, use.as));
  }
  return spellings;
}

function judgeForEach(searches: readonly Search[], bound: BoundUse): (Certainty | undefined)[] {
  return searches.map(({ subject, judge }) => (isOwnDeclaration(subject, bound) ? undefined : judge(bound)));
}

/** The first `self.x = …`, or a prototype that has no body, is the definition and no use of it. */
function isOwnDeclaration({ declared }: Subject, { file, use }: BoundUse): boolean {
  if (declared?.file !== file || declared.declaration.line !== use.line) return false;
  return declared.declaration.isAssignment === true || use.kind === "declaration";
}

function locateAlias({ code }: Explorer, file: BoundFile, alias: string): Spelling {
  if (alias === "default") return { word: alias, paths: code.importersOf(file.path) };
  const { exports = 0 } = file.getScope(0);
  const isSeenOutside = !file.dialect.sharing && listInScope(file, exports, alias).length > 0;
  return isSeenOutside ? { word: alias } : { word: alias, paths: [file.path] };
}

/** Where no bindings tell code from text, any line with the word may be a use. */
async function searchText(
  explorer: Explorer,
  { word, path }: { word: string; path: string },
  searches: readonly Search[],
): Promise<void> {
  const defining = explorer.subjects.getOutline(path).filter(({ name }) => name === word);
  const text = (await explorer.code.readText(path)) ?? "";
  for (const line of findUnaccountedLines(
    text,
    word,
    defining.map(({ start_line }) => start_line),
  )) {
    const use = await describeUse(explorer, { path, word, line, kind: "reference" }, "possible");
    for (const search of searches) search.uses.push(use);
  }
}

export async function describeUse(
  { subjects, openQuoter }: Explorer,
  { path, word, line, kind }: { path: string; word: string; line: number; kind: string },
  certainty: Certainty,
): Promise<Use> {
  const within = await subjects.nameAround(path, line);
  return {
    ...(await openQuoter(path))(line, word),
    kind,
    within,
    certainty,
  };
}

function keepOneForEachLine(uses: Use[]): Use[] {
  const kept: Use[] = [];
  for (const use of uses.sort(compareLines)) {
    const last = kept[kept.length - 1];
    if (last?.line !== use.line || last.path !== use.path) kept.push(use);
    else if (last.certainty === "possible" && use.certainty === "resolved") kept[kept.length - 1] = use;
  }
  return kept;
}
