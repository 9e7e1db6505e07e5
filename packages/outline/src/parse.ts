import { GromitError } from "@gromit/errors";
import type { Parser, ParseState, QueryMatch, Tree } from "web-tree-sitter";
import type { Captured, Outline, ParsedPack } from "./contract.js";
import { readDefinitions } from "./definitions.js";
import { loadGrammar } from "./grammars.js";

/** Recovering from errors in junk can take minutes. Steps are counted, so that the content alone decides. */
const MAX_RECOVERY_STEPS = 5000;
/** Far more than any real file takes, even on a busy machine. */
const TIME_LIMIT_MS = 30_000;

/** Outlines a text with tree-sitter and the pack's query. */
export async function parseOutline(pack: ParsedPack, source: string, usualGrammar: string): Promise<Outline> {
  const { grammar, text } = pack.prepare?.(source, usualGrammar) ?? { grammar: usualGrammar, text: source };
  const { parser, getQuery } = await loadGrammar(pack, grammar);
  const query = getQuery();
  return readTree(parser, text, (tree, isLate) => {
    const matches = query.matches(tree.rootNode, { progressCallback: isLate });
    return readOutline(matches, pack, text);
  });
}

/** Lends a text's syntax tree, within limits on its errors and on time. */
export function readTree<Result>(
  parser: Parser,
  text: string,
  read: (tree: Tree, isLate: () => boolean) => Result,
): Result {
  const deadline = Date.now() + TIME_LIMIT_MS;
  const isLate = () => Date.now() > deadline;
  let recoverySteps = 0;
  function shouldStop({ hasError }: ParseState): boolean {
    if (hasError) recoverySteps++;
    return recoverySteps > MAX_RECOVERY_STEPS || isLate();
  }

  // A parse that was stopped, or that failed, would otherwise be resumed.
  parser.reset();
  const tree = parse(parser, text, shouldStop);
  try {
    if (recoverySteps > MAX_RECOVERY_STEPS) throw refuseText("It has too many syntax errors to parse.");
    const result = tree ? read(tree, isLate) : undefined;
    if (result === undefined || isLate()) throw new Error("Parsing took too long.");
    return result;
  } finally {
    tree?.delete();
  }
}

/** The error for a text that can never be outlined. */
export function refuseText(reason: string, cause?: unknown): GromitError {
  const remedy = "Check that it is source code, or ignore it in git.";
  return new GromitError("FILE_UNREADABLE", reason, { remedy, cause });
}

function parse(parser: Parser, text: string, progressCallback: (state: ParseState) => boolean): Tree | null {
  try {
    return parser.parse(text, null, { progressCallback });
  } catch (error) {
    // A grammar whose assertion fails calls `__assert_fail`. The runtime lacks that, so the call is of no function.
    if (error instanceof TypeError) throw refuseText("Its grammar can't parse it.", error);
    throw error;
  }
}

function readOutline(matches: readonly QueryMatch[], pack: ParsedPack, text: string): Outline {
  const captures = matches.flatMap((match) => match.captures);
  const captured: Captured = (capture) =>
    captures
      .flatMap(({ name, node }) => (name === capture ? [node] : []))
      .sort((left, right) => left.startIndex - right.startIndex);

  const definitions = readDefinitions(matches, pack);
  const imports = captured("import").flatMap((node) =>
    (pack.readImports?.(node) ?? []).map((read) => ({ line: node.startPosition.row + 1, ...read })),
  );
  const names = pack.readNames?.(captured, text);
  if (!names) return { definitions, imports };
  return { definitions, imports: [...imports, ...names.references], scope: names.scope };
}
