import { forTypes } from "../../bindings/common-rules.js";
import { toWordSet } from "../../bindings/expressions.js";
import { createParsedReader } from "../../bindings/parsed-reader.js";
import type { TreeNode } from "../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../bindings/walker.js";
import { shell } from "./shell.js";
import { createPathNamer } from "./sourced-paths.js";

/** These run, or ask about, a function that one of their arguments names. */
const NAME_FUNCTIONS = toWordSet(
  "compdef complete coproc declare eval export run time trap type typeset unset",
);
/** These give values to the variables that their arguments name. */
const NAME_VARIABLES = toWordSet("getopts mapfile read readarray");
const PLAIN_NAME = /^["']?([A-Za-z_][\w:.-]*)["']?$/;

function readPlainName(node: TreeNode | undefined) {
  const text = PLAIN_NAME.exec(node?.text ?? "")?.[1];
  return node && text ? { text, line: node.line } : undefined;
}

function useLoosely(walker: Walker, nodes: readonly TreeNode[]): void {
  for (const name of nodes.flatMap((node) => readPlainName(node) ?? [])) {
    walker.see(name);
    walker.use(name, "reference").isLoose = true;
  }
}

/** Wherever a function is defined, all the script can call it. */
const readFunction: Rule = (node, walker) => {
  const name = node.get("name");
  const scope = walker.enter({ kind: "function" }, () => walker.readRest(node, name));
  if (name) walker.see(name);
  walker.define(node, name, "function", scope, { scope: 0 });
};

/** The first assignment outside a function defines a variable. A later one, or one in a function, is a use. */
const readAssignment: Rule = (node, walker) => {
  const name = node.get("name");
  walker.read(node.get("value"));
  const defines = walker.scope === 0 && name?.type === "variable_name";
  if (!defines || walker.hasVariable(name.text)) walker.read(name);
  if (!defines) return;
  const isImplicit = /[a-z]/.test(name.text) || undefined;
  walker.declareVariable(name, {}, { isImplicit, isAssignment: true, endLine: node.endLine });
};

const readDeclaration: Rule = (node, walker) => {
  const options = node.findAll("word").map(({ text }) => text);
  if (options.some((option) => /^-\w*[fF]/.test(option))) return useLoosely(walker, node.named);
  const isLocal =
    walker.scope !== 0 && node.find("local", "declare", "typeset") && !options.join().includes("g");
  for (const child of node.named) {
    const name = child.type === "variable_assignment" ? child.get("name") : child;
    if (!isLocal || name?.type !== "variable_name") walker.read(child);
    else walker.declareVariable(name, { value: walker.read(child.get("value")) });
  }
  return null;
};

function createRules(root: TreeNode): Rules {
  const namePath = createPathNamer(root.text);
  return {
    function_definition: readFunction,
    variable_assignment: readAssignment,
    ...forTypes("declaration_command unset_command", readDeclaration),
    variable_name: (node, walker) => void walker.useName(node),
    command(node, walker) {
      const [name, values] = [readPlainName(node.get("name")), node.getAll("argument")];
      const program = node.get("name")?.text ?? "";
      if (name) walker.see(name);
      walker.useName(name, "call");
      const specifier =
        /^(?:source|\.|load)$/.test(program) && values[0] && namePath(values[0].text, program === "load");
      if (specifier) walker.inScope(0, () => walker.open({ module: specifier }));
      if (NAME_FUNCTIONS.has(program) || NAME_VARIABLES.has(program)) useLoosely(walker, values);
      // `A=1 program` defines nothing for the script.
      for (const child of node.named)
        walker.readAll(child.type === "variable_assignment" ? child.named : [child]);
    },
  };
}

export const shellReader = createParsedReader({
  pack: shell,
  // Of two functions with one name, only running the script tells which is defined. They count as overloads.
  dialect: { family: "Shell", separatesMethods: true, hasOverloads: true },
  rules: createRules,
  textTypes: ["word", "extglob_pattern"],
});
