import { shortHash } from "@gromit/fact/internal/plain";
import { getFileName } from "@gromit/text/internal";
import { assertLanguagePack } from "./check-pack.js";
import type { LanguageOptions, LanguagePack, LanguageTable, TestNaming } from "./contract.js";
import { BUILT_IN_PACKS } from "./languages/index.js";

/** The version is part of every outline's key, so it is kept short. */
const VERSION_LENGTH = 8;

let builtInTable: LanguageTable | undefined;

/** The built-in packs and the added ones. Throws INVALID_ARGUMENT if one of those is no pack. */
export function createLanguageTable({ languages = [] }: LanguageOptions = {}): LanguageTable {
  for (const pack of languages) assertLanguagePack(pack);
  if (languages.length > 0) return indexPacks([...BUILT_IN_PACKS, ...languages]);
  builtInTable ??= indexPacks(BUILT_IN_PACKS);
  return builtInTable;
}

/** In lower case, without its dot. Empty if the file has none. */
export function readExtension(path: string): string {
  const name = getFileName(path);
  return name.includes(".") ? name.slice(name.lastIndexOf(".") + 1).toLowerCase() : "";
}

/** The key of a pack's `extensions` that a file has. One of two parts, such as "blade.php", comes first. */
export function findPackExtension(pack: LanguagePack, path: string): string {
  const long = readLongExtension(path);
  return Object.hasOwn(pack.extensions, long) ? long : readExtension(path);
}

function readLongExtension(path: string): string {
  const dot = path.lastIndexOf(".", path.lastIndexOf(".") - 1);
  return dot > path.lastIndexOf("/") ? path.slice(dot + 1).toLowerCase() : "";
}

function indexPacks(packs: readonly LanguagePack[]): LanguageTable {
  const packByExtension = new Map<string, LanguagePack>();
  const namingByLanguage = new Map<string, TestNaming | undefined>();
  for (const pack of packs) {
    for (const [extension, language] of Object.entries(pack.extensions)) {
      packByExtension.set(extension, pack);
      if (language) namingByLanguage.set(language, pack.tests);
    }
  }
  const findPack = (path: string) =>
    packByExtension.get(readLongExtension(path)) ?? packByExtension.get(readExtension(path));

  function findTestSubject(path: string): string | undefined {
    const name = getFileName(path);
    for (const pattern of findPack(path)?.tests?.files ?? []) {
      const subject = matchStar(pattern, name);
      if (subject) return subject;
    }
    return undefined;
  }

  return {
    version: shortHash(packs.map(({ name, version }) => [name, version])).slice(0, VERSION_LENGTH),
    findPack,
    findTestSubject,
    getTestNaming: (language) => namingByLanguage.get(language),
    identify(path) {
      const pack = findPack(path);
      const language = pack?.extensions[findPackExtension(pack, path)];
      return language ? { language, isTest: findTestSubject(path) !== undefined } : undefined;
    },
  };
}

/** What the pattern's `*` stands for in a name. Empty if the name doesn't match. */
function matchStar(pattern: string, name: string): string {
  const star = pattern.indexOf("*");
  const [before, after] = [pattern.slice(0, star), pattern.slice(star + 1)];
  if (!name.startsWith(before) || !name.endsWith(after)) return "";
  return name.slice(before.length, name.length - after.length);
}
