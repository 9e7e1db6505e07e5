// In Elixir's grammar nearly everything is a call. These say which calls define something.
import { toWordSet } from "../../bindings/expressions.js";
import type { TreeNode } from "../../bindings/tree.js";

export const MODULE_KINDS = new Map([
  ["defmodule", "module"],
  ["defprotocol", "interface"],
  ["defimpl", "impl"],
]);
export const DIRECTIVES = toWordSet("alias import require use");
export const TYPE_ATTRIBUTES = toWordSet("type typep opaque");
export const CALLBACK_ATTRIBUTES = toWordSet("callback macrocallback");
/** The attributes that tell the compiler or ExUnit something, and are no constants. */
export const RESERVED_ATTRIBUTES = toWordSet(`after_compile before_compile behaviour compile deprecated derive
  describetag dialyzer doc enforce_keys external_resource file foreign_key_type impl moduledoc moduletag on_definition
  on_load optional_callbacks primary_key shortdoc spec tag timestamps_opts typedoc vsn`);

const DEFINES_FUNCTION = /^def(?:p|macrop?|guardp?|np?|delegate)?$/;

export interface Heading {
  readonly name: TreeNode;
  readonly parameters: readonly TreeNode[];
  /** Its guard, or the type after `::`. */
  readonly rest: readonly TreeNode[];
}

/** "def" of `def f(a)`. Empty for any node but a call of a plain name. */
export function readCallee(node: TreeNode | undefined): string {
  const target = node?.type === "call" ? node.get("target") : undefined;
  return target?.type === "identifier" ? target.text : "";
}

export const listArguments = (call: TreeNode | undefined) => call?.find("arguments")?.named ?? [];
export const readOperator = (node: TreeNode | undefined) => node?.get("operator")?.type;

/** The value after `key:` among a call's last arguments. */
export function findOption(call: TreeNode, key: string): TreeNode | undefined {
  const pairs = call.find("arguments")?.find("keywords")?.named ?? [];
  return pairs.find((pair) => pair.get("key")?.text.trim() === `${key}:`)?.get("value");
}

/** Reads `f(a, b) when c` or `f(a) :: t`. A name that is computed, as by `unquote`, gives none. */
export function readHeading(written: TreeNode | undefined): Heading | undefined {
  const rest: TreeNode[] = [];
  let node = written;
  for (; readOperator(node) === "when" || readOperator(node) === "::"; node = node?.get("left"))
    rest.push(...(node?.getAll("right") ?? []));
  const name = node?.type === "call" ? node.get("target") : node;
  const isPlain = name?.type === "identifier" && name.text !== "unquote";
  return isPlain ? { name, parameters: listArguments(node), rest } : undefined;
}

export function readClause(call: TreeNode): Heading | undefined {
  return DEFINES_FUNCTION.test(readCallee(call)) ? readHeading(listArguments(call)[0]) : undefined;
}

/** Equal for the clauses of one function. */
export const identifyFunction = ({ name, parameters }: Heading) => `${name.text}/${parameters.length}`;

/** The call in `@name value`. */
export function readAttribute(node: TreeNode): TreeNode | undefined {
  return node.type === "unary_operator" && readOperator(node) === "@" ? node.get("operand") : undefined;
}
