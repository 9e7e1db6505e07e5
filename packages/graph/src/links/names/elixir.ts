import type { CodeReader } from "../code-reader.js";
import { findNearest } from "../paths.js";
import { findMatches, type Source } from "../source/source.js";

const ALIAS = /\balias ([A-Z][\w.]*\w)(?:\.\{([\w\s,.]*)\}|, as: (\w+))?/g;

const getLastPart = (name: string) => name.slice(name.lastIndexOf(".") + 1);

/** Gives a function from a module's name, as a file writes it, to its whole name. */
export function createAliasExpander(source: Source): (written: string) => string {
  const aliases = new Map<string, string>();
  for (const { 1: start = "", 2: members, 3: renamed } of findMatches(source, ALIAS)) {
    const modules = members?.split(",").map((member) => `${start}.${member.trim()}`) ?? [start];
    for (const whole of modules) aliases.set(renamed ?? getLastPart(whole), whole);
  }
  return (written) => written.replace(/^\w+/, (first) => aliases.get(first) ?? first);
}

/** The file that defines a module under its whole name. */
export async function findModuleFile(
  code: CodeReader,
  from: string,
  module: string,
): Promise<string | undefined> {
  const name = getLastPart(module);
  const defining: string[] = [];
  for (const path of code.listFilesWithAll(module).filter((each) => each.endsWith(".ex"))) {
    if (!code.definitionsOf(path).some((definition) => definition.name === name)) continue;
    if ((await code.readSource(path)).mask.includes(`defmodule ${module} do`)) defining.push(path);
  }
  return findNearest(from, defining);
}
