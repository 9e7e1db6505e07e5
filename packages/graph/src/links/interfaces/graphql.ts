import type { CodeReader } from "../code-reader.js";
import {
  type Convention,
  createDefinitionEnd,
  type End,
  isLineOfSubject,
  listSubjectDefinitions,
} from "../convention.js";
import { foldName, toSnakeCase } from "../names/inflect.js";
import { findNearest, getExtension, isScript, isTest } from "../paths.js";
import { GRAPHQL_EXTENSIONS, type GraphqlName, mayHoldGraphql, readGraphqlNames } from "./graphql-names.js";
import { mayHoldResolvers, readResolvers } from "./graphql-resolvers.js";

const GENERATED = /generated|_gen\.go$|(?:^|\/)(?:gql\/graphql|resolvers-types)\.ts$/;
const TYPE_KINDS = ["type", "interface", "struct", "enum", "class"];

/** A schema's types with the code generated for them, and its root fields with their resolvers. */
export const graphqlDefinitions: Convention = {
  async listSources(code, subject) {
    const { path } = subject;
    if (GRAPHQL_EXTENSIONS.includes(getExtension(path))) return [path];
    if (!mayHoldResolvers(path)) return [];
    const source = await code.readSource(path);
    const words = GENERATED.test(path)
      ? listSubjectDefinitions(code, subject).map(({ name }) => name)
      : readResolvers(code, source).flatMap(({ field }) => [field, foldName(field)]);
    return [...(mayHoldGraphql(path, source.text) ? [path] : []), ...listSchemas(code, words)];
  },

  async readEdges(code, path, subject) {
    const edges = [];
    for (const declared of readGraphqlNames(await code.readSource(path))) {
      const isOwn = isLineOfSubject(subject, path, declared.start_line);
      const from = { path, line: declared.start_line, relation: "definition", name: declared.name };
      for (const file of isOwn ? listCandidates(code, declared) : [subject.path]) {
        const ends = await findEnds(code, file, declared);
        if (ends.length > 0 && (await findSchema(code, file, declared)) === path)
          edges.push(...ends.map((to) => ({ from, to })));
      }
    }
    return edges;
  },
};

function listSchemas(code: CodeReader, words: readonly string[]): string[] {
  if (words.length === 0) return [];
  const embedding = new Set(code.listFilesWithAny(["gql", "graphql"]).filter(isScript));
  return code
    .listFilesWithAny(words)
    .filter((path) => embedding.has(path) || GRAPHQL_EXTENSIONS.includes(getExtension(path)));
}

function listCandidates(code: CodeReader, { name, owner }: GraphqlName): readonly string[] {
  if (!owner) return code.listFilesWithAll(name).filter((path) => GENERATED.test(path));
  const withOwner = new Set(code.listFilesWithAny([owner, `${owner}Resolver`, `${owner}Type`]));
  const spellings = [name, toSnakeCase(name), `resolve_${toSnakeCase(name)}`];
  return code.listFilesWithAny(spellings).filter((path) => withOwner.has(path));
}

async function findEnds(code: CodeReader, path: string, { name, owner }: GraphqlName): Promise<End[]> {
  if (!mayHoldResolvers(path) || isTest(path)) return [];
  if (GENERATED.test(path)) {
    return code
      .definitionsOf(path)
      .filter((found) => !owner && found.name === name && TYPE_KINDS.includes(found.kind))
      .map((definition) => createDefinitionEnd({ path, definition }, "generated"));
  }
  if (!owner) return [];
  return readResolvers(code, await code.readSource(path))
    .filter((found) => foldName(found.owner) === foldName(owner) && foldName(found.field) === foldName(name))
    .map(({ line }) => ({ path, line, relation: "implementation" }));
}

/** Of the schemas that declare a name, the nearest to a file. */
async function findSchema(
  code: CodeReader,
  from: string,
  { name, owner }: GraphqlName,
): Promise<string | undefined> {
  const declaring: string[] = [];
  for (const path of listSchemas(code, [name])) {
    const names = readGraphqlNames(await code.readSource(path));
    if (names.some((other) => other.name === name && other.owner === owner)) declaring.push(path);
  }
  return declaring.includes(from) ? from : findNearest(from, declaring);
}
