// Reads the little of Rust that decides whether a test is compiled, and under which name.
import { matchAny } from "@gromit/text/internal";
import type { Condition } from "../conditions.js";

export interface ModuleDeclaration {
  /** The inline modules around it, then its own name. */
  readonly names: readonly string[];
  /** From its `path` attribute. */
  readonly path?: string;
  readonly conditions: readonly Condition[];
  /** It stands in a macro, which may leave it out. */
  readonly isInMacro: boolean;
}

export interface RustFile {
  /** Those whose code is in another file. */
  readonly modules: readonly ModuleDeclaration[];
  /** Under which the file is compiled at all. */
  readonly conditions: readonly Condition[];
  /** For each test, those of its own and of the modules around it. */
  readonly tests: readonly Condition[];
}

interface Block {
  readonly module?: string;
  readonly conditions: readonly Condition[];
}

const TOKEN = matchAny(
  [
    /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/,
    /\br(#{1,9})"[\s\S]*?(?:"\1|$)|"(?:[^"\\]|\\[\s\S])*"?|'(?:[^'\\]|\\.)'/,
    /#(?<inner>!)?\[(?<attribute>(?:"[^"\n]{0,300}"|[^\]"]){1,1000})\]/,
    /\bmod (?:r#)?(?<module>\w+)\s*(?<opener>[;{])|[{};]/,
  ],
  "g",
);
const TEST_ATTRIBUTE = /^(?:\w+::)*(?:\w*test|test_case|quickcheck)(?:\(|$)/;
const MAX_DEPTH = 20;

export function readRustFile(text: string): RustFile {
  const file = {
    modules: [] as ModuleDeclaration[],
    conditions: [] as Condition[],
    tests: [] as Condition[],
  };
  const blocks: Block[] = [];
  let attributes: string[] = [];

  for (const { 0: token, groups: { inner, attribute, module, opener } = {} } of text.matchAll(TOKEN)) {
    if (attribute && !inner) attributes.push(attribute.trim());
    if (attribute && inner && blocks.length === 0) file.conditions.push(...readConditions([attribute]));
    if (!module && !/^[{};]$/.test(token)) continue;

    const own = readConditions(attributes);
    const around = blocks.slice(0, MAX_DEPTH);
    const listConditions = () => [...around.flatMap((block) => block.conditions), ...own];
    if (attributes.some((each) => TEST_ATTRIBUTE.test(each))) file.tests.push({ all: listConditions() });
    if (module && opener === ";") {
      file.modules.push({
        names: [...around.flatMap((block) => block.module ?? []), module],
        path: attributes.flatMap((each) => /^path\s*=\s*"(.+)"/.exec(each)?.[1] ?? [])[0],
        conditions: listConditions(),
        isInMacro: around.some((block) => block.module === undefined),
      });
    }
    if (opener === "{" || token === "{") blocks.push({ module, conditions: own });
    if (token === "}") blocks.pop();
    attributes = [];
  }
  return file;
}

/** A feature's flag is `feature=name`. */
function readConditions(attributes: readonly string[]): Condition[] {
  return attributes
    .filter((each) => /^cfg\s*\(/.test(each))
    .map((each) => {
      const tokens: string[] = each.replace(/\s/g, "").match(/\w+(?:="[^"]*")?|[()]/g) ?? [];
      return readCondition(tokens);
    });
}

function readCondition(tokens: string[]): Condition {
  const name = tokens.shift() ?? "";
  if (tokens[0] !== "(") return { flag: name.replaceAll('"', "") };
  tokens.shift();
  const parts: Condition[] = [];
  while (tokens.length > 0 && tokens.at(0) !== ")") parts.push(readCondition(tokens));
  tokens.shift();
  if (name === "any") return { any: parts };
  return name === "not" ? { not: { all: parts } } : { all: parts };
}
