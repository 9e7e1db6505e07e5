import type { DeclaredName } from "../../contract/links.js";
import type { CodeReader } from "../code-reader.js";
import { readLines } from "../source/blocks.js";

export interface ProtoName extends DeclaredName {
  /** The messages around it, outermost first, or an rpc's service. */
  readonly owners: readonly string[];
  /** The type that an rpc takes, without its package. */
  readonly request?: string;
}

const KINDS = ["message", "enum", "service", "rpc"];
const REQUEST = /\(\s*(?:stream\s+)?([\w.]+)/;

/** Those of its outline that code is generated for. */
export async function readProtoNames(code: CodeReader, path: string): Promise<ProtoName[]> {
  const source = await code.readSource(path);
  const enclosing: string[] = [];
  return code.definitionsOf(path).flatMap(({ depth, ...definition }) => {
    const { name, kind, start_line, end_line } = definition;
    if (!KINDS.includes(kind)) return [];
    const owners = enclosing.slice(0, depth);
    enclosing[depth] = name;
    if (kind !== "rpc") return [{ ...definition, owners }];
    const lines = readLines(source, start_line, end_line);
    const request = REQUEST.exec(lines.slice(lines.indexOf(name)))?.[1]
      ?.split(".")
      .at(-1);
    return [{ ...definition, owners, request }];
  });
}
