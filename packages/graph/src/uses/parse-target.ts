import { GromitError } from "@gromit/errors";
import type { Target } from "./targets.js";

/** Turn a path as it was typed into a repository's. */
export interface TypedPaths {
  findFile(typed: string): string | undefined;
  /** Throws the error that names what is wrong with the path. */
  requireFile(typed: string): string;
}

const MAX_LENGTH = 5000;
/** As a packet, a trace or an editor writes them after a path: `:12`, `:12-30` or `:12:4`. */
const LINE = /^(\d+)(?:[-:]\d+)?:?$/;

/** Reads `name`, `Owner.name`, `path`, `path:name` or `path:line`. A file's path wins over a symbol. */
export function parseTarget(typed: string, paths: TypedPaths): Target {
  const text = typed.trim();
  if (text === "" || text.length > MAX_LENGTH || text.includes("\n")) {
    throw new GromitError("INVALID_ARGUMENT", "The target is empty, or more than one name.", {
      remedy: "Give a name, Owner.name, path:name or path:line.",
    });
  }
  const whole = paths.findFile(text);
  if (whole) return { path: whole };

  for (let colon = text.indexOf(":"); colon !== -1; colon = text.indexOf(":", colon + 1)) {
    const path = paths.findFile(text.slice(0, colon));
    if (!path) continue;
    const rest = text.slice(colon + 1).replace(/^:/, "");
    const line = LINE.exec(rest)?.[1];
    return line ? { path, line: Number(line) } : { path, symbol: rest.replaceAll("::", ".") || undefined };
  }
  const [start = "", rest] = text.split(/:(?!:)(?<!::)/);
  const isPath = start.includes("/") || (rest !== undefined && start.includes("."));
  return isPath ? { path: paths.requireFile(start) } : { symbol: text };
}
