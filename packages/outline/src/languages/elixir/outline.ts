import type { Definition } from "@gromit/fact/contract";
import type { Draft } from "../../bindings/builder.js";
import type { TreeNode } from "../../bindings/tree.js";
import type { Import, Outline } from "../../contract.js";
import { findLastLine, walkTree } from "../walk-tree.js";
import { nameModules } from "./module-names.js";
import {
  CALLBACK_ATTRIBUTES,
  DIRECTIVES,
  identifyFunction,
  listArguments,
  MODULE_KINDS,
  RESERVED_ATTRIBUTES,
  readAttribute,
  readCallee,
  readClause,
  readHeading,
  TYPE_ATTRIBUTES,
} from "./syntax.js";

/** `clauseOf` is equal for the clauses of one function, which make one definition. */
type Found = Pick<Definition, "name" | "kind"> & { readonly clauseOf?: string };

export function outlineElixir(text: string): Promise<Outline> {
  return walkTree("elixir", text, (root) => {
    const modules = nameModules(root);
    const definitions: Draft<Definition>[] = [];
    const imports = new Map<string, Import>();
    const declares = new Set<string>();
    /** The latest at each depth. */
    const latest: { clauseOf?: string; definition: Draft<Definition> }[] = [];

    function addDefinition(node: TreeNode, { name, kind, clauseOf }: Found, depth: number): void {
      const [previous, end_line] = [latest[depth], findLastLine(node)];
      if (clauseOf !== undefined && previous?.clauseOf === clauseOf) {
        previous.definition.end_line = end_line;
        return;
      }
      const definition = { name, kind, start_line: node.line, end_line, depth };
      definitions.push(definition);
      latest.splice(depth, latest.length, { clauseOf, definition });
    }

    function visit(node: TreeNode, depth: number, isDirective: boolean): void {
      const module = modules.get(node);
      if (module && node.type === "call") declares.add(module);
      else if (module && !imports.has(module))
        imports.set(module, { specifier: module, line: node.line, ...(!isDirective && { implicit: true }) });
      const found = findDefinition(node);
      if (found) addDefinition(node, found, depth);
      const holdsImports = isDirective || DIRECTIVES.has(readCallee(node));
      for (const child of node.named) visit(child, depth + Number(found !== undefined), holdsImports);
    }

    visit(root, 0, false);
    const others = [...imports.values()].filter(({ specifier }) => !declares.has(specifier));
    return { definitions, imports: others, scope: { declares: [...declares] } };
  });
}

function findDefinition(node: TreeNode): Found | undefined {
  const callee = readCallee(node);
  const [kind, written] = [MODULE_KINDS.get(callee), listArguments(node)[0]];
  if (kind && written && /^(?:alias|dot)$/.test(written.type))
    return { name: written.text.slice(written.text.lastIndexOf(".") + 1), kind };
  const clause = readClause(node);
  if (!clause) return findAttribute(readAttribute(node));
  const isMacro = /macro|guard/.test(callee);
  return { name: clause.name.text, kind: isMacro ? "macro" : "function", clauseOf: identifyFunction(clause) };
}

function findAttribute(call: TreeNode | undefined): Found | undefined {
  const name = readCallee(call);
  if (name === "" || RESERVED_ATTRIBUTES.has(name)) return undefined;
  const kind = TYPE_ATTRIBUTES.has(name) ? "type" : CALLBACK_ATTRIBUTES.has(name) ? "callback" : undefined;
  if (!kind) return { name, kind: "constant" };
  const heading = readHeading(listArguments(call)[0]);
  return heading && { name: heading.name.text, kind };
}
