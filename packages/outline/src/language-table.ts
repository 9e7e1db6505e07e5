import { shortHash } from "@gromit/fact/internal/plain";
import { getFileName, matchStar } from "@gromit/text/internal";
import { assertLanguagePack } from "./check-pack.js";
import { chooseExtension, findConfigAlias, readExtension } from "./choose-extension.js";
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

/** The extension under which a pack reads a file. An added pack has only the files with its own extensions. */
export function getPackExtension(pack: LanguagePack, path: string, text?: string): string {
  const long = readLongExtension(path);
  if (Object.hasOwn(pack.extensions, long)) return long;
  return BUILT_IN_PACKS.includes(pack) ? chooseExtension(path, text) : readExtension(path);
}

export function findBuiltInPack(extension: string): LanguagePack | undefined {
  return BUILT_IN_PACKS.findLast(({ extensions }) => Object.hasOwn(extensions, extension));
}

/** One of two parts, such as "blade.php", comes before the last part alone. */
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

  function findPack(path: string, text?: string): LanguagePack | undefined {
    const byLongExtension = packByExtension.get(readLongExtension(path));
    if (byLongExtension) return byLongExtension;
    const own = readExtension(path);
    const pack = packByExtension.get(own);
    if (pack && text === undefined) return pack;
    const chosen = chooseExtension(path, text);
    return chosen === own || (pack && !BUILT_IN_PACKS.includes(pack)) ? pack : findBuiltInPack(chosen);
  }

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
    identify(path, text) {
      const pack = findPack(path, text);
      if (!pack || (BUILT_IN_PACKS.includes(pack) && findConfigAlias(path))) return undefined;
      const language = pack.extensions[getPackExtension(pack, path, text)];
      return language ? { language, isTest: findTestSubject(path) !== undefined } : undefined;
    },
  };
}
