import { GromitError } from "@gromit/errors";
import { qualifyName } from "@gromit/fact/internal/uses";
import { listSome, plural } from "@gromit/text/internal";
import { identifySymbol } from "../binding/declarations.js";
import { findMembers } from "../binding/members.js";
import { collect } from "../binding/values.js";
import { findDeclaredNames } from "../links/declared-names.js";
import type { Explorer } from "./explorer.js";
import { isDetail } from "./format-uses.js";
import { findNearNames } from "./near-names.js";
import { identifySubject, mergeSubjects, type Subject } from "./subjects.js";
import { listWords } from "./words.js";

/** A symbol, a line of a file, or a symbol in a file. The path is from the root. */
export interface Target {
  readonly path?: string;
  readonly line?: number;
  /** `name` or `Owner.name`. */
  readonly symbol?: string;
}

/** A `#` after a dot starts a private name. */
const SEPARATOR = /::|->|[.\\]|(?<!\.)#/;

/** A use that nothing is known of may be of each, so the answer grows as their number times that of the uses. */
const MAX_NAMESAKES = 1500;

/** The definitions that a target stands for. Throws SYMBOL_NOT_FOUND if there is none. */
export async function findTargets(explorer: Explorer, target: Target): Promise<Subject[]> {
  const subjects = await matchTarget(explorer, target);
  if (subjects.length <= MAX_NAMESAKES) return subjects;
  const examples = subjects.slice(0, 3).map(({ path, start_line }) => `${path}:${start_line}`);
  throw new GromitError(
    "INVALID_ARGUMENT",
    `${target.symbol} stands for ${plural(subjects.length, "definition")}, and the limit is 1,500.`,
    {
      remedy: `Give Owner.name, path:name, or a line such as ${examples.join(", ")}.`,
    },
  );
}

async function matchTarget(explorer: Explorer, { path, line, symbol = "" }: Target): Promise<Subject[]> {
  if (path !== undefined && line !== undefined) return findAtLine(explorer, path, line);

  // A route's or a style's name may have the marks that part an owner from a name.
  const whole = await findDefinitions(explorer, symbol, path);
  if (whole.length > 0) return dropDetails(explorer, whole);
  const parts = symbol.replace(/\(\)$/, "").split(SEPARATOR).filter(Boolean);
  const name = parts.at(-1) ?? symbol;
  const named = name === symbol ? [] : await findDefinitions(explorer, name, path);
  const owned = named.filter((subject) => hasQualifiers(subject, parts.slice(0, -1)));
  if (owned.length > 0) return owned;
  const owner = parts.at(-2);
  const inherited = owner === undefined ? [] : await findInherited(explorer, { owner, name, path });
  if (inherited.length > 0) return inherited;
  throw await explainUnknown(explorer, { symbol, name, path });
}

/** A column or a template's block is meant only if nothing else is. */
function dropDetails({ code }: Explorer, found: Subject[]): Subject[] {
  const others = found.filter((subject) => !isDetail(code, subject));
  return others.length > 0 ? others : found;
}

/** Every definition of a name, or those in one file. */
export async function findDefinitions(explorer: Explorer, name: string, inPath?: string): Promise<Subject[]> {
  if (inPath !== undefined) return listDefinitions(explorer, name, [inPath]);
  // A bundled library defines most usual names. Its definition is meant only if the project has none.
  const holders = await explorer.listHolders(name);
  const isVendored = (path: string) => explorer.code.file(path)?.role === "vendored";
  const own = await listDefinitions(
    explorer,
    name,
    holders.filter((path) => !isVendored(path)),
  );
  if (own.some((subject) => !isDetail(explorer.code, subject))) return own;
  return [...own, ...(await listDefinitions(explorer, name, holders.filter(isVendored)))];
}

async function listDefinitions(
  explorer: Explorer,
  name: string,
  paths: readonly string[],
): Promise<Subject[]> {
  const found = await collect(paths, async (path) => [
    ...(await explorer.subjects.findNamed(path, name)),
    ...(await listDeclaredByConvention(explorer, path)).filter((subject) => subject.name === name),
  ]);
  const bodies = found.filter(({ declared }) => declared?.declaration.kind !== "prototype");
  const hasBody = bodies.some((subject) => !isDetail(explorer.code, subject));
  const own = await collect(hasBody ? bodies : found, async (subject) =>
    (await assignsInherited(explorer, subject)) ? [] : [subject],
  );
  return mergeSubjects(own);
}

async function listDeclaredByConvention({ code }: Explorer, path: string): Promise<Subject[]> {
  const declared = findDeclaredNames(path, (await code.readText(path)) ?? "");
  return declared.map((each) => ({ ...each, path, owner: null }));
}

/** `self.x = …` in a subclass defines nothing if a base has the field. */
async function assignsInherited({ binder }: Explorer, { declared, name }: Subject): Promise<boolean> {
  if (!declared?.declaration.isAssignment) return false;
  const { file, declaration } = declared;
  const owner = binder.getScopeValue(file, declaration.scope, true);
  const [first] = await findMembers(binder, owner, { name, wanted: "anything", from: file });
  return first !== undefined && identifySymbol(first) !== identifySymbol(declared);
}

/** Each must be its owner, or a part of its path or its namespace. */
function hasQualifiers({ owner, path, declared }: Subject, qualifiers: readonly string[]): boolean {
  const places = new Set(path.split(/[/.]/));
  for (let scope = declared?.declaration.scope; declared && scope !== undefined; ) {
    const { name = "", namespace = "", parent } = declared.file.getScope(scope);
    for (const part of [name, ...namespace.split(".")]) places.add(part);
    scope = parent;
  }
  const last = qualifiers.at(-1);
  const isOwnerRight = last === undefined || last === owner || (owner === null && places.has(last));
  return isOwnerRight && qualifiers.slice(0, -1).every((each) => places.has(each));
}

async function findInherited(
  explorer: Explorer,
  { owner, name, path }: { owner: string; name: string; path?: string },
): Promise<Subject[]> {
  const { binder, subjects } = explorer;
  const inherited = await collect(await findDefinitions(explorer, owner, path), async ({ declared }) => {
    if (declared?.declaration.kind !== "type") return [];
    const search = { name, wanted: "anything", from: declared.file } as const;
    const members = await collect(await binder.expand([declared]), (type) =>
      findMembers(binder, type, search),
    );
    return collect(members, async (member) =>
      [await subjects.findDeclared(member)].filter((each) => each !== undefined),
    );
  });
  return mergeSubjects(inherited);
}

/** A line of a definition's heading, from its first decorator to its name. */
async function findAtLine(explorer: Explorer, path: string, line: number): Promise<Subject[]> {
  const { subjects, code } = explorer;
  const text = (await code.readText(path))?.split("\n")[line - 1] ?? "";
  const around = await subjects.findAround(path, line);
  const starting = subjects.getOutline(path).filter(({ start_line }) => start_line === line);
  const names = new Set([
    ...listWords(text),
    ...[...starting, ...(around ? [around] : [])].map(({ name }) => name),
  ]);
  const candidates = [
    ...(await collect(names, (name) => subjects.findNamed(path, name))),
    ...(await listDeclaredByConvention(explorer, path)),
  ];
  const inHeading = candidates.filter(
    ({ start_line, declared }) => start_line <= line && line <= (declared?.declaration.line ?? start_line),
  );
  const isOutlined = ({ name, start_line }: Subject) =>
    subjects.getOutline(path).some((each) => each.name === name && each.start_line === start_line);
  const found = dropDetails(explorer, inHeading.some(isOutlined) ? inHeading.filter(isOutlined) : inHeading);
  if (found.length > 0) return [...new Map(found.map((each) => [identifySubject(each), each])).values()];

  throw new GromitError("SYMBOL_NOT_FOUND", `No definition starts at ${path}:${line}.`, {
    remedy: around
      ? `That line is inside ${qualifyName(around)}. For that, give ${path}:${around.start_line}.`
      : "List the file's definitions with `gromit show`.",
  });
}

async function explainUnknown(
  explorer: Explorer,
  { symbol, name, path }: { symbol: string; name: string; path?: string },
): Promise<GromitError> {
  const namesakes = (await findDefinitions(explorer, name)).map(
    (each) => `${each.path}:${qualifyName(each)}`,
  );
  const near = namesakes.length > 0 ? namesakes : findNearNames(explorer.code, name);
  const holders = namesakes.length > 0 ? [] : await explorer.listHolders(name);
  const unread = explorer.code.listUnread([name]);
  const sentences = [
    `${path ?? "This repository"} defines nothing named ${symbol}.`,
    holders.length > 0 ? `The word is in ${plural(holders.length, "file")}: ${listSome(holders, 3)}.` : "",
    unread.length > 0 ? `These couldn't be read: ${listSome(unread, 3)}.` : "",
  ];
  return new GromitError("SYMBOL_NOT_FOUND", sentences.filter(Boolean).join(" "), {
    remedy: near.length > 0 ? `Did you mean ${listSome(near, 5)}?` : "Look for it with `gromit find`.",
  });
}
