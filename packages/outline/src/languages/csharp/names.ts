import type { Captured, Names, SyntaxNode } from "../../contract.js";
import { enclosing, fieldText, firstReferences, listPrefixes, qualify } from "../references.js";

const USING = /^(global\s+)?using\s+(?:(static)\s+|(\w+)\s*=\s*)?(?:global::)?([\w.]+)/;
const TYPES = ["class", "record", "struct", "interface", "enum"].map((kind) => `${kind}_declaration`);

/**
 * A generic type is named with its number of parameters, as in "Result`1", since "Result" is another type.
 * Static members are declared too: `Cache.Clear()` names the type only if it has one, and else is a property.
 */
export function readCSharpNames(captured: Captured): Names {
  const [fileNamespace] = captured("namespace.file");
  const outermost = fileNamespace?.text ?? "";
  const findOwner = (node: SyntaxNode) =>
    enclosing(node, ["namespace_declaration", ...TYPES]).reduce(
      (owner, next) => qualify(owner, declaredName(next), "."),
      outermost,
    );

  const types = captured("type");
  const declares = [
    ...types.map((type) => qualify(findOwner(type), declaredName(type), ".")),
    ...captured("member").flatMap((member) =>
      staticNames(member).map((name) => `${findOwner(member)}.${name}`),
    ),
  ];
  const namespaces = [outermost, ...captured("namespace").map(findOwner)].filter((name) => name !== "");
  const within = [...new Set(namespaces.flatMap((name) => listPrefixes(name, ".")))];

  const usings = captured("using").map((node) => {
    const [, isGlobal, isStatic, alias, name = ""] = USING.exec(node.text) ?? [];
    const isNested =
      node.parent?.parent || node.startIndex > (fileNamespace?.startIndex ?? Number.POSITIVE_INFINITY);
    // Inside a namespace, its name may be relative to that.
    const names = [name, ...(isNested ? within.map((namespace) => `${namespace}.${name}`) : [])];
    return { isGlobal, alias, opens: isStatic || alias ? [] : names };
  });
  const opens = usings.flatMap((using) => using.opens);

  const hidden = new Set([
    ...types.map(declaredName),
    ...captured("parameter").map(({ text }) => text),
    ...usings.map(({ alias }) => alias),
  ]);
  const isForeign = (name: string) =>
    /^\p{Lu}/u.test(name) && !hidden.has(name.split(".")[0]) && !opens.includes(name);
  const readReference = (node: SyntaxNode) => [usedName(wholeAccess(node))].find(isForeign);
  const readAttribute = (node: SyntaxNode) =>
    [usedName(node).replace(/(?:Attribute)?$/, "Attribute")].find(isForeign);

  return {
    scope: {
      declares: [...new Set(declares)],
      within: within.sort((left, right) => right.length - left.length),
      opens,
      opensForProject: usings.flatMap((using) => (using.isGlobal ? using.opens : [])),
    },
    references: [
      ...firstReferences(captured("reference"), readReference),
      ...firstReferences(captured("attribute"), readAttribute),
    ],
  };
}

function declaredName(node: SyntaxNode): string {
  return fieldText(node, "name") + formatArity(node, "type_parameter_list");
}

function formatArity(node: SyntaxNode, listType: string): string {
  const list = node.children.find(({ type }) => type === listType);
  return list ? `\`${list.children.filter(({ type }) => type === ",").length + 1}` : "";
}

function staticNames(member: SyntaxNode): string[] {
  const { children, type } = member;
  const modifiers = children.filter((child) => child.type === "modifier").map(({ text }) => text);
  const isStatic = type === "enum_member_declaration" || modifiers.some((word) => /static|const/.test(word));
  if (!isStatic || modifiers.includes("private")) return [];
  const named = type === "field_declaration" ? member.descendantsOfType("variable_declarator") : [member];
  return named.map((node) => fieldText(node, "name"));
}

/** From `A.B`, the whole of `A.B.C`. */
function wholeAccess(node: SyntaxNode): SyntaxNode {
  const isAccess = (part: SyntaxNode | null): part is SyntaxNode => part?.type === "member_access_expression";
  if (!isAccess(node) || !/^\p{Lu}/u.test(node.text)) return node;
  const { parent } = node;
  return isAccess(parent) ? wholeAccess(parent) : node;
}

/** Empty for what is not a name, such as an array type. Its parts are captured on their own. */
function usedName(node: SyntaxNode | null): string {
  switch (node?.type) {
    case "identifier":
      return node.text;
    case "generic_name":
      return (node.firstChild?.text ?? "") + formatArity(node, "type_argument_list");
    case "alias_qualified_name":
      return usedName(node.lastChild);
    case "qualified_name":
      return `${usedName(node.firstChild)}.${usedName(node.lastChild)}`;
    case "member_access_expression":
      // A method's type arguments are no part of its name.
      return `${usedName(node.firstChild)}.${usedName(node.lastChild).replace(/`.*/, "")}`;
    default:
      return "";
  }
}
