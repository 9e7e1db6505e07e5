import { lstatSync, readlinkSync } from "node:fs";
import { dirname, isAbsolute, join, parse, sep } from "node:path";

const MAX_LINKS = 40;

/** Where the system would go, even through a link to nothing, or a `..` after a link. The end need not exist. */
export function resolveRealPath(from: string, path: string): string {
  const splitPath = (text: string) => text.slice(parse(text).root.length).split(sep === "/" ? "/" : /[\\/]/);
  let current = isAbsolute(path) ? parse(path).root : from;
  const parts = splitPath(path);
  for (let links = 0, part = parts.shift(); part !== undefined; part = parts.shift()) {
    const next = part === ".." ? dirname(current) : join(current, part);
    if (!isLink(next) || ++links > MAX_LINKS) current = next;
    else {
      const target = readlinkSync(next);
      if (isAbsolute(target)) current = parse(target).root;
      parts.unshift(...splitPath(target));
    }
  }
  return current;
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    // What can't be reached is judged by its name.
    return false;
  }
}
