import { GromitError } from "@gromit/errors";
import type { Outliner } from "./contract.js";
import { readDefinitions } from "./definitions.js";
import { loadGrammar } from "./grammars.js";
import { languageFor } from "./languages/index.js";

/** Raise this when a grammar, a query or a resolver changes. */
const VERSION = "1";

/** Far more than any real file takes. Error recovery on junk can take minutes. */
const TIME_LIMIT_MS = 10_000;

export function createOutliner(): Outliner {
  return {
    version: VERSION,
    grammarOf: (path) => languageFor(path)?.grammar,

    async outline(path, text) {
      const found = languageFor(path);
      if (!found) return { definitions: [], imports: [] };
      const { language, grammar } = found;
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
        const imports = matches
          .flatMap(({ captures }) => captures.filter(({ name }) => name === "import"))
          .flatMap(({ node }) =>
            language.readImports(node).map((read) => ({ ...read, line: node.startPosition.row + 1 })),
          );
        return { definitions: readDefinitions(matches, language.wrappers), imports };
      } finally {
        tree?.delete();
      }
    },
  };
}
