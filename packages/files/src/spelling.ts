import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { foldSpelling, isAscii } from "@gromit/text/internal";

/**
 * Gives a function that spells an absolute path as its folders list it, on every system alike. A name stays as
 * it is unless exactly one entry fits it. `top` is taken as it is. Each folder is listed once at most.
 */
export function createDiskSpeller(top: string): (path: string) => string {
  const listings = new Map<string, string[]>();

  function findListedName(folder: string, name: string): string {
    const names = listings.get(folder) ?? listNames(folder);
    listings.set(folder, names);
    if (names.includes(name)) return name;
    const folded = foldSpelling(name);
    const [first = name, second] = names.filter((each) => foldSpelling(each) === folded);
    return second === undefined ? first : name;
  }

  return function spell(path): string {
    if (path === top || dirname(path) === path || isSurelyExact(path)) return path;
    const folder = spell(dirname(path));
    return join(folder, findListedName(folder, basename(path)));
  };
}

/** A disk that opens this name, and not the same in another case, is strict. That is cheaper to learn than a listing. */
function isSurelyExact(path: string): boolean {
  const name = basename(path);
  const otherCase = name === name.toUpperCase() ? name.toLowerCase() : name.toUpperCase();
  return isAscii(path) && fs.existsSync(path) && !fs.existsSync(join(dirname(path), otherCase));
}

function listNames(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    // The path may be of a file that is yet to be written, and whoever opens it reports any other fault.
    return [];
  }
}
