import type { NamedSpan, Source } from "@gromit/text/internal/source";
import { type Statement, splitStatements } from "../statements.js";

type Name = { readonly name: string; readonly kind: string; readonly offset: number };

/** A class, an id or Sass's placeholder, and what would make it the start of a computed name, or a Less mixin. */
const SELECTOR_NAME = /(?<!\\)([.#%])(-?[a-zA-Z_\u00c0-\uffff](?:[\w\u00c0-\uffff-]|\\.)*)(\(|[#@]\{)?/g;
/** Sass's `&-title`, which continues the class around it. */
const CONTINUATION = /&([\w-]+)([#@]\{)?/g;
const AT_RULE = /^@(?:-\w+-)?(mixin|function|keyframes|utility|property)\s+([^\s(#*]+)(?=[\s(]|$)/;
const VARIABLE = /^((?:\$|@|--)[^\s:(#]+)\s*:/;
const KINDS: Readonly<Record<string, string>> = {
  ".": "class",
  "#": "id",
  "%": "placeholder",
  utility: "class",
  property: "variable",
};

interface Enclosure {
  readonly depth: number;
  /** The class that `&` stands for. */
  readonly className?: string;
}

/** A class is defined by every rule that names it. */
export function readStyleDefinitions(source: Source): NamedSpan[] {
  const spans: NamedSpan[] = [];
  const enclosures = new Map<Statement | undefined, Enclosure>();
  for (const statement of splitStatements(source)) {
    const { depth, className } = enclosures.get(statement.parent) ?? { depth: 0 };
    const names = readNames(statement, className);
    for (const { name, kind, offset } of new Map(
      names.toReversed().map((each) => [each.name, each]),
    ).values())
      spans.push({ name, kind, start: statement.start + offset, end: statement.end, depth });
    if (!statement.hasBody) continue;
    enclosures.set(statement, {
      depth: depth + Number(names.length > 0),
      className: statement.head.startsWith("@")
        ? className
        : names.findLast(({ kind }) => kind === "class")?.name,
    });
  }
  return spans;
}

function readNames({ head, hasBody, parent }: Statement, outerClass: string | undefined): Name[] {
  const variable = VARIABLE.exec(head)?.[1];
  // Sass's and Less's variables are local to a rule, but a custom property is set in one.
  if (variable)
    return variable.startsWith("--") || !parent ? [{ name: variable, kind: "variable", offset: 0 }] : [];
  if (!hasBody) return [];
  if (!head.startsWith("@")) return readSelector(head, outerClass);
  const [, keyword = "", name] = AT_RULE.exec(head) ?? [];
  return name ? [{ name, kind: KINDS[keyword] ?? keyword, offset: 0 }] : [];
}

function readSelector(written: string, outerClass: string | undefined): Name[] {
  const mixin = /^\.([\w-]+) ?\(/.exec(written)?.[1];
  if (mixin) return [{ name: mixin, kind: "mixin", offset: 0 }];
  // An interpolation holds code, and an attribute's value may have a dot.
  const selector = written.replace(/(?<=[#@]\{)[^{}]*|(?<=(?<!\\)\[)[^[\]]*/g, (inside) =>
    " ".repeat(inside.length),
  );
  const continued = (outerClass ? [...selector.matchAll(CONTINUATION)] : [])
    .filter(({ 2: computed }) => !computed)
    .map(({ 1: ending, index }) => ({ name: `${outerClass}${ending}`, kind: "class", offset: index }));
  const named = [...selector.matchAll(SELECTOR_NAME)]
    .filter(({ 3: computed }) => !computed)
    .map(({ 1: mark = "", 2: name = "", index }) => ({
      name: (mark === "%" ? mark : "") + name.replaceAll("\\", ""),
      kind: KINDS[mark] ?? "",
      offset: index,
    }));
  return [...continued, ...named];
}
