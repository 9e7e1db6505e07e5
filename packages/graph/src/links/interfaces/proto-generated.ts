import type { Definition } from "@gromit/fact/contract";
import { getFileName } from "@gromit/text/internal";
import type { CodeReader } from "../code-reader.js";
import { holdsLine } from "../convention.js";
import { foldName } from "../names/inflect.js";
import { findNearest, getStem } from "../paths.js";
import type { ProtoName } from "./proto-names.js";

/** What generators add to the name of a .proto file. */
const ENDINGS = [
  ...["_grpc.pb.go", ".pb.go", ".pb.gw.go", ".connect.go", ".twirp.go"],
  ...["_pb2_grpc.py", "_pb2.py", "_pb2.pyi", "_services_pb.rb", "_pb.rb"],
  ...["_grpc_pb.js", "_grpc_pb.d.ts", "_pb.js", "_pb.ts", "_pb.d.ts", "_connect.ts"],
  ...[".grpc.pb.h", ".grpc.pb.cc", ".pb.h", ".pb.cc"],
];
/** What they add to the name of a service. */
const SERVICE_ENDINGS = ["", "Server", "Client", "Handler", "Stub", "Servicer"];
/** How a generated file's header names its source. */
const HEADER = /\b(?:source:|from file) ([\w./-]+\.proto)/i;
const HEADER_LENGTH = 3000;

/** The name of the .proto file that a file would be generated from. */
export function getProtoFileName(path: string): string | undefined {
  const ending = ENDINGS.find((candidate) => path.endsWith(candidate));
  return ending && `${getFileName(path).slice(0, -ending.length)}.proto`;
}

/** The .proto file that a file was generated from. */
export async function findProtoFile(code: CodeReader, generated: string): Promise<string | undefined> {
  const fileName = getProtoFileName(generated);
  if (!fileName) return undefined;
  const header = ((await code.readText(generated)) ?? "").slice(0, HEADER_LENGTH);
  const written = HEADER.exec(header)?.[1] ?? fileName;
  const candidates = code
    .listFilesWithStem(getStem(fileName))
    .filter((path) => `/${path}`.endsWith(`/${written}`));
  return candidates.includes(written) && written.includes("/") ? written : findNearest(generated, candidates);
}

export async function listGeneratedFiles(code: CodeReader, proto: string): Promise<string[]> {
  const names = ENDINGS.map((ending) => getFileName(proto).replace(/\.proto$/, ending));
  const candidates = new Set(names.flatMap((name) => code.listFilesWithStem(getStem(name))));
  const generated: string[] = [];
  for (const path of candidates) if ((await findProtoFile(code, path)) === proto) generated.push(path);
  return generated;
}

/** What a generated file defines for one name of its .proto file. */
export async function findGeneratedDefinitions(
  code: CodeReader,
  path: string,
  { name, kind, owners }: ProtoName,
): Promise<Definition[]> {
  const definitions = code.definitionsOf(path);
  if (kind !== "rpc") {
    const names =
      kind === "service" ? SERVICE_ENDINGS.map((ending) => name + ending) : [[...owners, name].join("_")];
    return definitions.filter((definition) => definition.depth === 0 && names.includes(definition.name));
  }

  // Two services in a file may have rpcs of one name. Go names the owner on the method's own line.
  const methods = definitions.filter(
    (found) => found.kind === "method" && foldName(found.name) === foldName(name),
  );
  const lines = methods.length > 0 ? ((await code.readText(path)) ?? "").split("\n") : [];
  const ownerNames = SERVICE_ENDINGS.map((ending) => foldName(`${owners[0]}${ending}`));
  return methods.filter(({ start_line }) => {
    const receiver = /^func \((?:\w+ )?\*?(?:Unimplemented)?(\w+)/.exec(lines[start_line - 1] ?? "")?.[1];
    const owner = receiver ?? definitions.find((outer) => holdsLine(outer, start_line))?.name;
    return ownerNames.includes(foldName(owner ?? ""));
  });
}
