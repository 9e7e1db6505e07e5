import type { Definition } from "@gromit/fact/contract";
import { joinLines } from "@gromit/text/internal";
import type { ProjectView } from "../contract.js";
import type { Chunk } from "./chunks.js";
import type { RelevantFile } from "./relevant-files.js";

type Source = Pick<RelevantFile, "path" | "text">;

/** The type that a method belongs to. */
interface Owner {
  readonly type?: string;
  /** What the method calls its receiver, where it chooses that. */
  readonly self?: string;
  /** The words of the type's heading, among which are the types that it extends. */
  readonly bases?: readonly string[];
}

export interface UsedDefinition {
  readonly path: string;
  readonly definition: Definition;
}

/** A chunk has about a hundred lines at most, so only generated code uses more names than this. */
const MAX_USES = 500;
const RECEIVER = String.raw`(\b\w+|[)\]])(?:\.|->|::)`;
const CALLED_OR_MADE = String.raw`\b([A-Za-z_]\w{2,})(?=!?\(| ?\{)`;
const EXTENDED = String.raw`(?:\bclass \w+\(|\b(?:extends|implements) )(\w+)`;
/** A name that is called, made or extended, and what it is reached through. */
const USE = new RegExp(`(?:${RECEIVER})?${CALLED_OR_MADE}|${EXTENDED}`, "g");
const SELF = /^(?:self|this|cls|Self)$/;
/** A method of Go stands outside its type, and gives `self` a name of its own. */
const RECEIVER_CLAUSE = /^func \((?:(?<self>\w+) )?\*?(?<type>\w+)[)[]/m;

/** The definitions, in a file and in those it imports, that a chunk of it uses. A name that is in doubt is left out. */
export async function findUsedDefinitions(
  view: ProjectView,
  file: Source,
  chunk: Chunk,
): Promise<UsedDefinition[]> {
  const uses = [...joinLines(file.text, chunk.start, chunk.end).matchAll(USE)]
    .slice(0, MAX_USES)
    .map(([, receiver, called, extended]) => ({ receiver, name: called ?? extended ?? "" }));
  if (uses.length === 0) return [];

  const byName = new Map(uses.map(({ name }) => [name, [] as UsedDefinition[]]));
  for (const path of [file.path, ...(await view.importsOf(file.path))]) {
    for (const definition of view.definitionsOf(path)) {
      if (definition.kind !== "impl") byName.get(definition.name)?.push({ path, definition });
    }
  }

  // A small class is one chunk, and has no owner but itself.
  const owner =
    chunk.definition &&
    (findOwner(view, file, chunk.definition) ?? describeType(file.text, chunk.definition));
  return uses.flatMap(({ receiver, name }) => {
    const named = byName.get(name) ?? [];
    const isOnSelf = receiver !== undefined && (SELF.test(receiver) || receiver === owner?.self);
    const possible = isOnSelf
      ? keepMembers(view, file, named, owner)
      : named.filter((each) => mayBeReached(each, file.path, receiver));
    return possible.length === 1 ? possible : [];
  });
}

/** `items.append(x)` says nothing of whose `append` it is. */
function mayBeReached({ path, definition }: UsedDefinition, from: string, receiver?: string): boolean {
  if (receiver === undefined) return definition.depth === 0 || path === from;
  return /_|.[A-Z]/.test(definition.name) || path.includes(`/${receiver}.`);
}

/** The type's own members, or else those of a type in the same file that it extends. */
function keepMembers(view: ProjectView, file: Source, named: readonly UsedDefinition[], owner?: Owner) {
  const members = named
    .filter(({ path }) => path === file.path)
    .map((used) => ({ used, type: findOwner(view, file, used.definition)?.type }));
  // A method with no type around it is one of a prototype or a plain object.
  const own = members.filter(({ used, type }) =>
    type === undefined ? used.definition.kind === "method" : type === owner?.type,
  );
  const inherited = members.filter(({ type }) => type !== undefined && owner?.bases?.includes(type));
  return (own.length > 0 ? own : inherited).map(({ used }) => used);
}

function findOwner(view: ProjectView, { path, text }: Source, member: Definition): Owner | undefined {
  const { depth, start_line, end_line } = member;
  if (depth === 0) return RECEIVER_CLAUSE.exec(joinLines(text, start_line, end_line))?.groups;
  const enclosing = view
    .definitionsOf(path)
    .findLast((each) => each.depth === depth - 1 && each.start_line <= start_line);
  return enclosing && describeType(text, enclosing);
}

function describeType(text: readonly string[], { name, start_line, end_line }: Definition): Owner {
  const heading = text.slice(start_line - 1, end_line).find((line) => line.includes(name));
  return { type: name, bases: heading?.split(/\W+/) };
}
