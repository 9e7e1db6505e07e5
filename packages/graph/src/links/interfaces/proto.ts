import type { LinkSubject } from "../../contract/links.js";
import type { CodeReader } from "../code-reader.js";
import {
  type Convention,
  createDefinitionEnd,
  type Edge,
  type End,
  isLineOfSubject,
  listSubjectDefinitions,
} from "../convention.js";
import {
  findGeneratedDefinitions,
  findProtoFile,
  getProtoFileName,
  listGeneratedFiles,
} from "./proto-generated.js";
import { findImplementations } from "./proto-implementations.js";
import { type ProtoName, readProtoNames } from "./proto-names.js";

/** A .proto file's names, the code generated for them, and the methods that serve its rpcs. */
export const protoDefinitions: Convention = {
  async listSources(code, subject) {
    const { path } = subject;
    if (path.endsWith(".proto")) return [path];
    if (getProtoFileName(path)) {
      const proto = await findProtoFile(code, path);
      return proto ? [proto] : [];
    }
    if (!code.paths.some((file) => file.endsWith(".proto"))) return [];
    const methods = listSubjectDefinitions(code, subject).filter(({ kind }) => kind === "method");
    return code.listFilesWithAny(methods.map(({ name }) => name)).filter((file) => file.endsWith(".proto"));
  },

  async readEdges(code, path, subject) {
    const isOwn = subject.path === path;
    const all = await readProtoNames(code, path);
    const names = all.filter(({ start_line }) => !isOwn || isLineOfSubject(subject, path, start_line));
    const generated = isOwn ? await listGeneratedFiles(code, path) : [subject.path].filter(getProtoFileName);

    const edges: Edge[] = [];
    for (const file of generated) edges.push(...(await readGeneratedEdges(code, path, names, file, subject)));
    for (const rpc of names.filter(({ kind }) => kind === "rpc")) {
      for (const file of isOwn ? code.listFilesWithAll(rpc.name) : [subject.path]) {
        for (const definition of await findImplementations(code, file, path, rpc))
          edges.push({
            from: createEnd(path, rpc),
            to: createDefinitionEnd({ path: file, definition }, "implementation"),
          });
      }
    }
    return edges;
  },
};

function createEnd(path: string, { name, start_line }: ProtoName): End {
  return { path, line: start_line, relation: "definition", name };
}

/** For a whole file, one link says as much as one for each name. */
async function readGeneratedEdges(
  code: CodeReader,
  path: string,
  names: readonly ProtoName[],
  file: string,
  subject: LinkSubject,
): Promise<Edge[]> {
  if (!subject.definition)
    return [
      { from: { path, line: 1, relation: "definition" }, to: { path: file, line: 1, relation: "generated" } },
    ];
  const edges: Edge[] = [];
  // A service's generated types stand for their many methods.
  const isService = subject.path === path && subject.definition.kind === "service";
  for (const name of names.filter(({ kind }) => !isService || kind !== "rpc")) {
    for (const definition of await findGeneratedDefinitions(code, file, name))
      edges.push({
        from: createEnd(path, name),
        to: createDefinitionEnd({ path: file, definition }, "generated"),
      });
  }
  return edges;
}
