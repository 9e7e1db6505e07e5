import { GromitError } from "@gromit/errors";
import type { ParseState, QueryMatch } from "web-tree-sitter";
import type { Outline, Outliner } from "./contract.js";
import { readDefinitions } from "./definitions.js";
import { loadGrammar } from "./grammars.js";
import { languageFor } from "./languages/index.js";
import type { Captured, Language } from "./languages/language.js";

/** Raise this when a grammar, a query or a resolver changes. */
const VERSION = "4";

/** Recovering from errors in junk can take minutes. Steps are counted, so that the content alone decides. */
const MAX_RECOVERY_STEPS = 5000;
/** Far more than any real file takes, even on a busy machine. */
const TIME_LIMIT_MS = 30_000;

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
      const isLate = () => Date.now() > deadline;
      let recoverySteps = 0;
      function shouldStop({ hasError }: ParseState): boolean {
        if (hasError) recoverySteps++;
        return recoverySteps > MAX_RECOVERY_STEPS || isLate();
      }

      // A parse that was stopped, or that failed, would otherwise be resumed.
      parser.reset();
      const tree = parser.parse(text, null, { progressCallback: shouldStop });
      try {
        if (recoverySteps > MAX_RECOVERY_STEPS) {
          throw new GromitError("FILE_UNREADABLE", "It has too many syntax errors to parse.", {
            remedy: "Check that it is source code, or ignore it in git.",
          });
        }
        const matches = tree ? query.matches(tree.rootNode, { progressCallback: isLate }) : [];
        if (!tree || isLate()) throw new Error("Parsing took too long.");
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
