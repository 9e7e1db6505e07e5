import { checkOutline } from "./check-outline.js";
import type { LanguageOptions, LanguagePack, Outliner } from "./contract.js";
import { createLanguageTable, findPackExtension } from "./language-table.js";
import { parseOutline } from "./parse.js";

/** Raise this when code that all packs share changes. Each pack has a version of its own. */
const VERSION = "5";

export function createOutliner({ languages = [] }: LanguageOptions = {}): Outliner {
  const { version, findPack } = createLanguageTable({ languages });

  return {
    version: `${VERSION}.${version}`,

    grammarOf(path) {
      const pack = findPack(path);
      return pack && `${pack.name}/${chooseGrammar(pack, path)}`;
    },

    async outline(path, text) {
      const pack = findPack(path);
      if (!pack) return { definitions: [], imports: [] };
      const grammar = chooseGrammar(pack, path);
      const outline = await ("scan" in pack ? pack.scan(text, grammar) : parseOutline(pack, text, grammar));
      return languages.includes(pack) ? checkOutline(outline, text) : outline;
    },
  };
}

/** A scanner has no grammars, but may read each extension in its own way. */
function chooseGrammar(pack: LanguagePack, path: string): string {
  const extension = findPackExtension(pack, path);
  return "scan" in pack ? extension : (pack.grammars[extension] ?? extension);
}
