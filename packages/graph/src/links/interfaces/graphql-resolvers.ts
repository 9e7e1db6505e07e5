import type { CodeReader } from "../code-reader.js";
import { holdsLine } from "../convention.js";
import { getExtension, isScript } from "../paths.js";
import { findBlocks } from "../source/blocks.js";
import { readArguments } from "../source/calls.js";
import { findLine, findMatches, type Source } from "../source/source.js";

export interface Resolver {
  /** The root type, in any letter case. */
  readonly owner: string;
  /** The field, as the language spells it. */
  readonly field: string;
  readonly line: number;
}

const READERS = new Map([
  ["go", readGoResolvers],
  ["py", readClassResolvers],
  ["rb", readClassResolvers],
]);

export function mayHoldResolvers(path: string): boolean {
  return isScript(path) || READERS.has(getExtension(path));
}

export function readResolvers(code: CodeReader, source: Source): Resolver[] {
  if (isScript(source.path)) return readResolverMaps(source);
  return READERS.get(getExtension(source.path))?.(source, code) ?? [];
}

/** `Query: { books() {} }`, or `const Query = { … }`. */
function readResolverMaps(source: Source): Resolver[] {
  const maps = findBlocks(source, /\b()(Query|Mutation|Subscription)(?::|(?:: \w+)? =) ?\{/g);
  const isType = (open: number) => /\btype \w+ = ?$/.test(source.mask.slice(Math.max(open - 30, 0), open));
  return maps
    .filter(({ open }) => !isType(open))
    .flatMap(({ name: owner, open }) =>
      readArguments(source, open).flatMap(({ text, offset }) => {
        const field = /^(?:async )?(\w+)/.exec(text)?.[1];
        return field ? [{ owner, field, line: findLine(source, offset) }] : [];
      }),
    );
}

/** gqlgen's `func (r *queryResolver) Books(`. */
function readGoResolvers(source: Source): Resolver[] {
  return findMatches(source, /^func \(\w+ \*?(query|mutation|subscription)Resolver\) (\w+)\(/gm).map(
    ({ 1: owner = "", 2: field = "", index }) => ({ owner, field, line: findLine(source, index) }),
  );
}

/** The methods of a class such as `Query` or `QueryType`. Graphene starts their names with `resolve_`. */
function readClassResolvers(source: Source, code: CodeReader): Resolver[] {
  const definitions = code.definitionsOf(source.path);
  const roots = definitions.filter(({ name }) => /^(?:Query|Mutation|Subscription)(?:Type)?$/.test(name));
  if (!/graphene|strawberry|\bfield :/.test(source.code)) return [];
  return roots.flatMap((root) =>
    definitions
      .filter(({ kind, start_line }) => kind === "method" && holdsLine(root, start_line))
      .map(({ name, start_line }) => ({
        owner: root.name.replace(/Type$/, ""),
        field: name.replace(/^resolve_/, ""),
        line: start_line,
      })),
  );
}
