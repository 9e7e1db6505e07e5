import { createRequire } from "node:module";
import type { Node } from "web-tree-sitter";

/** Nothing but these is understood. A list of what is dangerous would always miss something. */
const PLAIN_NODES = new Set(
  "program list pipeline command command_name redirected_statement file_redirect file_descriptor comment word number string string_content raw_string concatenation".split(
    " ",
  ),
);
const PLAIN_TOKENS = new Set(["&&", "||", ";", "|", '"', "<", ">", ">>", ">&", "&>"]);
/** The shell would make something else of a bare word with one of these. */
const EXPANDS = /[\\*?[\]{}$`]|(?:^|[=:])~/;
const ODD_SPACE = /[^\S \t\n]|[^\P{Cc}\t\n]|\\\n/u;
/** The grammar misses backticks in a here-document and in `${a:-…}`, and says nothing. */
const MAY_HIDE = /`/;
const MAX_LENGTH = 100_000;

export interface Script {
  /** Each command's words, wherever it stands. A word that isn't literal is given as it is written. */
  readonly commands: readonly (readonly string[])[];
  /** What joins each command to the one before: `&&`, `|`, or nothing if it is neither or can't be relied on. */
  readonly operators: readonly string[];
  readonly reads: readonly string[];
  readonly writes: readonly string[];
  /** It is made only of plain commands with literal words, so those are all that it does. */
  readonly isPlain: boolean;
  /** It may run a command that isn't listed. */
  readonly mayHideCommands: boolean;
}

export type ParseShell = (script: string) => Script;

export async function loadShellParser(): Promise<ParseShell> {
  const { Language, Parser } = await import("web-tree-sitter");
  await Parser.init();
  const grammar = createRequire(import.meta.url).resolve(
    "@vscode/tree-sitter-wasm/wasm/tree-sitter-bash.wasm",
  );
  const parser = new Parser().setLanguage(await Language.load(grammar));

  return (script) => {
    const tree = script.length > MAX_LENGTH ? null : parser.parse(script);
    if (!tree)
      return { commands: [], operators: [], reads: [], writes: [], isPlain: false, mayHideCommands: true };
    try {
      return read(tree.rootNode, script);
    } finally {
      tree.delete();
    }
  };
}

function read(root: Node, script: string): Script {
  const [commands, reads, writes]: [string[][], string[], string[]] = [[], [], []];
  let isPlain = !root.hasError && !ODD_SPACE.test(script);
  let hasDynamicName = false;
  const operators: string[] = [];
  let operator = "";
  let redirectsInput = false;

  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    waiting.push(...node.children.toReversed());
    isPlain &&= isPlainNode(node);
    if (node.type === "&&" || node.type === "|") operator = node.type;
    if (node.type === "command") {
      const name = node.childForFieldName("name");
      hasDynamicName ||= /[$*?[{]/.test(name?.text ?? "") && name?.text !== "[";
      if (name) {
        commands.push([name, ...node.childrenForFieldName("argument")].map(readLiteral));
        operators.push(operator);
      }
      operator = "";
    }
    if (node.type !== "file_redirect") continue;
    const [target = "", ...more] = node.childrenForFieldName("destination").map(readLiteral);
    const sign = node.children.find((child) => !child.isNamed)?.type ?? "";
    redirectsInput ||= sign === "<" || node.text.startsWith("0");
    // The grammar takes the words after a redirection for more targets, but the shell gives them to the command.
    commands.at(-1)?.push(...more);
    isPlain &&= more.length === 0;
    if (target !== "/dev/null" && !(sign === ">&" && /^\d$/.test(target)))
      (sign === "<" ? reads : writes).push(target);
  }
  const mayHideCommands =
    !isPlain && (root.hasError || hasDynamicName || MAY_HIDE.test(script) || ODD_SPACE.test(script));
  const areReliable = isPlain && !redirectsInput;
  return { commands, operators: areReliable ? operators : [], reads, writes, isPlain, mayHideCommands };
}

function isPlainNode({ type, text, isNamed }: Node): boolean {
  if (!isNamed) return PLAIN_TOKENS.has(type);
  if (type === "word") return !EXPANDS.test(text) && !/\s/.test(text);
  if (type === "string") return !/[$`]|\\["\\]/.test(text);
  return PLAIN_NODES.has(type);
}

function readLiteral(node: Node): string {
  if (node.type === "raw_string" || node.type === "string") return node.text.slice(1, -1);
  if (node.type === "concatenation" || node.type === "command_name")
    return node.children.map(readLiteral).join("");
  return node.type === "word" ? node.text.replace(/\\(.)/g, "$1") : node.text;
}
