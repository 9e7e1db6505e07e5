import type { DeclaredName } from "../../contract/links.js";
import { holdsLine } from "../convention.js";
import { findBlocks } from "../source/blocks.js";
import { findCloser } from "../source/calls.js";
import { findLine, findMatches, type Source } from "../source/source.js";

export interface ProtoName extends DeclaredName {
  /** The messages around it, outermost first, or an rpc's service. */
  readonly owners: readonly string[];
  /** The type that an rpc takes, without its package. */
  readonly request?: string;
}

const RPC = /\brpc\s+(\w+)\s*\(\s*(?:stream\s+)?([\w.]+)[^;{]{0,300}[;{]/g;

export function readProtoNames(source: Source): ProtoName[] {
  const blocks = findBlocks(source, /\b(message|enum|service)\s+(\w+)\s*\{/g);
  const types = blocks.map(({ name, kind, start_line, end_line, open }) => {
    const owners = blocks
      .filter((outer) => outer.open < open && open < outer.close)
      .map((outer) => outer.name);
    return { name, kind, start_line, end_line, owners };
  });
  const rpcs = findMatches(source, RPC).map(({ 0: whole, 1: name = "", 2: request = "", index }) => {
    const start_line = findLine(source, index);
    const service = blocks.find((block) => block.kind === "service" && holdsLine(block, start_line));
    return {
      name,
      kind: "rpc",
      start_line,
      end_line: findLine(source, findCloser(source, index + whole.length - 1)),
      owners: service ? [service.name] : [],
      request: request.slice(request.lastIndexOf(".") + 1),
    };
  });
  return [...types, ...rpcs];
}
