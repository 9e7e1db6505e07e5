import { toWordSet } from "../../../bindings/expressions.js";
import { createParsedReader } from "../../../bindings/parsed-reader.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rules, Walker } from "../../../bindings/walker.js";
import { NO_QUERY } from "../../walk-tree.js";
import { nameModules } from "../module-names.js";
import { DIRECTIVES, listArguments, MODULE_KINDS, readCallee, readClause, readOperator } from "../syntax.js";
import { readAttribute, readFunction, readModule } from "./definitions.js";
import { readAlias, readImport, readQuote, readUnquote, readUse } from "./directives.js";
import { type ModuleNames, useFunction, useModule, useNamingAtoms } from "./uses.js";

const KERNEL = `abs apply case cond div elem exit for get_in hd if inspect is_atom is_binary is_integer is_list is_map
  is_nil length map_size match? max min put_in raise receive rem round self send spawn tap then throw tl to_string
  trunc try unless unquote update_in with Access Agent Application Atom Base Code Date DateTime Enum File Float
  GenServer IO Integer Kernel Keyword List Logger Macro Map MapSet Module Path Process Range Regex Registry Stream
  String Supervisor System Task Time URI`;

/** `piped` is 1 after `|>`, which passes one more argument. */
function readCall(walker: Walker, modules: ModuleNames, call: TreeNode, piped = 0): void {
  const [callee, list, block] = [readCallee(call), call.find("arguments"), call.find("do_block")];
  const heading = readClause(call);
  if (heading) readFunction(walker, modules, call, heading);
  else if (MODULE_KINDS.has(callee)) readModule(walker, modules, call);
  else if (callee === "import") readImport(walker, modules, call);
  else if (callee === "use") readUse(walker, modules, call);
  else if (DIRECTIVES.has(callee)) readAlias(walker, modules, call);
  else {
    const count = listArguments(call).length + piped + (block ? 1 : 0);
    useFunction(walker, modules, call.get("target"), list || count > 0 ? count : undefined);
    if (list) useNamingAtoms(walker, modules, list, call);
    walker.readAll([list, block].filter((node) => node !== undefined));
  }
}

function createRules(root: TreeNode): Rules {
  const modules = nameModules(root);
  const aroundQuotes: number[] = [];
  return {
    call(node, walker) {
      const [callee, outer] = [readCallee(node), aroundQuotes.at(-1)];
      if (callee === "quote") {
        aroundQuotes.push(walker.scope);
        readQuote(walker, node);
        aroundQuotes.pop();
      } else if (callee.startsWith("unquote") && outer !== undefined) readUnquote(walker, node, outer);
      else readCall(walker, modules, node);
    },
    alias(node, walker) {
      const whole = modules.get(node);
      if (whole) useModule(walker, node, whole);
    },
    tuple(node, walker) {
      useNamingAtoms(walker, modules, node);
      walker.readRest(node);
    },
    unary_operator(node, walker) {
      const operand = node.get("operand");
      const isCapture =
        readOperator(node) === "&" &&
        readOperator(operand) === "/" &&
        operand?.get("right")?.type === "integer";
      const captured = isCapture ? operand.get("left") : undefined;
      if (operand && readOperator(node) === "@") readAttribute(walker, modules, node, operand);
      else if (captured && /^(?:identifier|call)$/.test(captured.type) && !captured.find("arguments"))
        useFunction(walker, modules, captured.get("target") ?? captured, Number(operand?.get("right")?.text));
      else walker.read(operand);
    },
    binary_operator(node, walker) {
      const right = node.get("right");
      walker.read(node.get("left"));
      if (readOperator(node) !== "|>") walker.read(right);
      else if (right?.type === "identifier") useFunction(walker, modules, right, 1);
      else if (right?.type === "call") readCall(walker, modules, right, 1);
      else walker.read(right);
    },
  };
}

/** A name with no brackets is a variable, so only calls, captures, modules and attributes are uses. */
export const elixirReader = createParsedReader({
  pack: { ...NO_QUERY, grammars: { ex: "elixir", exs: "elixir" } },
  dialect: {
    family: "Elixir",
    sharing: "namespace",
    hasImplicitReceiver: true,
    hasHiddenReceivers: true,
    hasOverloads: true,
    separatesMethods: true,
    builtins: toWordSet(KERNEL),
  },
  rules: createRules,
  textTypes: ["atom", "keyword"],
});
