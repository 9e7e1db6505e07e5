import type { Definition } from "@gromit/fact/contract";
import { getFolder } from "@gromit/text/internal";
import type { CodeReader } from "../code-reader.js";
import { holdsLine } from "../convention.js";
import { foldName } from "../names/inflect.js";
import { findNearest, isTest } from "../paths.js";
import { readLines } from "../source/blocks.js";
import { getProtoFileName, listGeneratedFiles } from "./proto-generated.js";
import { type ProtoName, readProtoNames } from "./proto-names.js";

/** What generators add to a service's name, for the class that an implementation extends. */
const BASE_ENDINGS = ["Servicer", "ImplBase", "Base", "CoroutineImplBase"];

/** The methods in a file that serve an rpc. */
export async function findImplementations(
  code: CodeReader,
  path: string,
  proto: string,
  rpc: ProtoName,
): Promise<Definition[]> {
  if (getProtoFileName(path) || isTest(path) || path.endsWith(".proto")) return [];
  const definitions = code.definitionsOf(path);
  const named = definitions.filter(
    ({ kind, name }) => kind === "method" && foldName(name) === foldName(rpc.name),
  );
  if (named.length === 0) return [];

  const source = await code.readSource(path);
  const methods = named.filter((method) => {
    if (path.endsWith(".go"))
      return hasGoSignature(readLines(source, method.start_line, method.end_line), rpc);
    const owner = definitions.findLast(
      (outer) => outer.kind === "class" && holdsLine(outer, method.start_line),
    );
    const header = owner ? readLines(source, owner.start_line, owner.start_line + 2) : "";
    const words: string[] = header.match(/\w+/g) ?? [];
    return BASE_ENDINGS.some((ending) => words.includes(`${rpc.owners[0]}${ending}`));
  });
  return methods.length > 0 && (await findServedProto(code, path, rpc)) === proto ? methods : [];
}

/** A server takes the request with a context or a stream, or only the stream. A client takes call options too. */
function hasGoSignature(text: string, { name, owners, request }: ProtoName): boolean {
  const signature = text.split("{", 1)[0] ?? "";
  const types = [...signature.matchAll(/\.(\w+)/g)].map((match) => match[1]);
  if (types.includes("CallOption")) return false;
  if (types.includes(`${owners[0]}_${name}Server`)) return true;
  return types.includes(request) && /\bContext\b|Stream/.test(signature);
}

/** Versions of an API repeat its names, so what the file imports decides between them. */
async function findServedProto(code: CodeReader, path: string, rpc: ProtoName): Promise<string | undefined> {
  const reachable = [getFolder(path), ...code.importsOf(path)];
  const imported: string[] = [];
  const notGenerated: string[] = [];
  for (const proto of code.listFilesWithAll(rpc.name).filter((file) => file.endsWith(".proto"))) {
    const names = await readProtoNames(code, proto);
    if (!names.some(({ name, owners }) => name === rpc.name && owners[0] === rpc.owners[0])) continue;
    const isSameLanguage = (file: string) => file.endsWith(path.slice(path.lastIndexOf(".")));
    const generated = (await listGeneratedFiles(code, proto)).filter(isSameLanguage);
    if (generated.length === 0) notGenerated.push(proto);
    if (generated.some((file) => reachable.includes(file) || reachable.includes(getFolder(file))))
      imported.push(proto);
  }
  return imported.length === 1
    ? imported[0]
    : findNearest(path, imported.length > 0 ? imported : notGenerated);
}
