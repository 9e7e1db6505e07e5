import { checkOutline } from "./check-outline.js";
import { mayBeScript } from "./choose-extension.js";
import type { LanguageOptions, LanguagePack, Outliner } from "./contract.js";
import { createLanguageTable, getPackExtension } from "./language-table.js";
import { parseOutline } from "./parse.js";

/** Raise this when code that all packs share changes. Each pack has a version of its own. */
const VERSION = "6";

export function createOutliner({ languages = [] }: LanguageOptions = {}): Outliner {
  const { version, findPack } = createLanguageTable({ languages });

  return {
    version: `${VERSION}.${version}`,

    grammarOf(path) {
      const pack = findPack(path);
      if (!pack) return mayBeScript(path) ? "script" : undefined;
      return `${pack.name}/${chooseGrammar(pack, getPackExtension(pack, path))}`;
    },

    async outline(path, text) {
      const pack = findPack(path, text);
      if (!pack) return { definitions: [], imports: [] };
      const extension = getPackExtension(pack, path, text);
      const grammar = chooseGrammar(pack, extension);
      const outline = await ("scan" in pack ? pack.scan(text, grammar) : parseOutline(pack, text, grammar));
      if (languages.includes(pack)) return checkOutline(outline, text);
      return pack === findPack(path) ? outline : { ...outline, scope: { ...outline.scope, extension } };
    },
  };
}

/** A scanner has no grammars, but may read each extension in its own way. */
function chooseGrammar(pack: LanguagePack, extension: string): string {
  return "scan" in pack ? extension : (pack.grammars[extension] ?? extension);
}
