import { GromitError } from "@gromit/errors";
import type { QueryMatch } from "web-tree-sitter";
import type { Outline, Outliner } from "./contract.js";
import { readDefinitions } from "./definitions.js";
import { loadGrammar } from "./grammars.js";
import { languageFor } from "./languages/index.js";
import type { Captured, Language } from "./languages/language.js";

/** Raise this when a grammar, a query or a resolver changes. */
const VERSION = "4";

/** Far more than any real file takes. Error recovery on junk can take minutes. */
const TIME_LIMIT_MS = 10_000;

export function createOutliner(): Outliner {
  return {
    version: VERSION,
    grammarOf: (path) => languageFor(path)?.grammar,

    async outline(path, source) {
      const found = languageFor(path);
      if (!found) return { definitions: [], imports: [] };
      const { language } = found;
      if ("scan" in language) return language.scan(source);
      const prepared = language.prepare?.(source, found.grammar);
      const { grammar, text } = prepared ?? { grammar: found.grammar, text: source };
      const { parser, query } = await loadGrammar(grammar, () => language.query(grammar));

      const deadline = Date.now() + TIME_LIMIT_MS;
      const progressCallback = () => Date.now() > deadline;
      const tree = parser.parse(text, null, { progressCallback });
      try {
        const matches = tree ? query.matches(tree.rootNode, { progressCallback }) : [];
        if (!tree || progressCallback()) {
          parser.reset();
          throw new GromitError("FILE_UNREADABLE", `${path} took too long to parse.`, {
            remedy: "Check that it is source code, or ignore it in git.",
          });
        }
        return readOutline(matches, language, text);
      } finally {
        tree?.delete();
      }
    },
  };
}

function readOutline(matches: readonly QueryMatch[], language: Language, text: string): Outline {
  const captures = matches.flatMap((match) => match.captures);
  const captured: Captured = (capture) =>
    captures
      .flatMap(({ name, node }) => (name === capture ? [node] : []))
      .sort((left, right) => left.startIndex - right.startIndex);

  const definitions = readDefinitions(matches, language);
  const imports = captured("import").flatMap((node) =>
    language.readImports(node).map((read) => ({ line: node.startPosition.row + 1, ...read })),
  );
  const names = language.readNames?.(captured, text);
  if (!names) return { definitions, imports };
  return { definitions, imports: [...imports, ...names.references], scope: names.scope };
}
