import type { Expression } from "@gromit/fact/internal";
import { cutTokens, isWord, skipPath, splitTokens, type Tokens } from "../../tokens/token-lists.js";
import type { TokenWalker } from "../../tokens/token-walker.js";
import { skipPrefix, skipType } from "../syntax.js";

/** After `var` or `final`, or with a type, a plain name is new. Otherwise it is a constant. */
export function readPattern(
  walker: TokenWalker,
  written: Tokens,
  binds: boolean,
  value: Expression = null,
): void {
  const alternatives = splitTokens(written, "||").flatMap((part) => splitTokens(part, "&&"));
  for (const alternative of alternatives) {
    const isBinding = binds || /^(?:var|final)$/.test(alternative[0]?.text ?? "");
    const [uncast, cast] = cutTokens(alternative, "as");
    const start = uncast.findIndex(
      ({ kind, text }) => kind !== "mark" && !/^(?:var|final|const)$/.test(text),
    );
    const tokens = uncast.slice(Math.max(0, start));
    const typeEnd = isWord(tokens[skipType(tokens, 0)]) ? skipType(tokens, 0) : 0;
    const pathEnd = skipPath(tokens, 0);
    const group = tokens[pathEnd]?.kind === "group" ? tokens[pathEnd] : undefined;
    walker.readType(cast);
    if (typeEnd > 0)
      walker.declareVariable(tokens[typeEnd], { type: walker.readType(tokens.slice(0, typeEnd)) });
    else if (group)
      readFields(
        walker,
        group.children,
        isBinding,
        group.text === "(" ? walker.readType(tokens.slice(0, pathEnd)) : undefined,
      );
    else if (isBinding && pathEnd === 1) walker.declareVariable(tokens[0], { value: cast ? null : value });
    else
      walker.usePath(
        tokens.slice(0, pathEnd).filter(isWord),
        "reference",
        uncast[start - 1]?.text === "." ? null : undefined,
      );
  }
}

/** In `Cart(total: a, :count)`, each field is a getter of the type. A list or a map has no `owner`. */
function readFields(
  walker: TokenWalker,
  tokens: Tokens,
  binds: boolean,
  owner: Expression | undefined,
): void {
  for (const field of splitTokens(tokens)) {
    const [label, pattern] = cutTokens(field, ":");
    const getter = owner && pattern ? (label[0] ?? pattern.findLast(isWord)) : undefined;
    readPattern(walker, pattern ?? label, binds, getter ? walker.useMember(owner ?? null, getter) : null);
  }
}

type ReadDefault = (walker: TokenWalker, tokens: Tokens | undefined) => unknown;

export function declareParameters(walker: TokenWalker, list: Tokens, readDefault: ReadDefault): void {
  for (const parameter of splitTokens(list)) {
    const [first] = parameter;
    if (first?.text === "{" || first?.text === "[") {
      declareParameters(walker, first.children, readDefault);
      continue;
    }
    const [head, fallback] = cutTokens(parameter.slice(skipPrefix(parameter)), "=");
    readDefault(walker, fallback);
    const at = head.findLastIndex(isWord);
    const [name, owner] = [head[at], head[at - 1]?.text === "." ? head[at - 2]?.text : undefined];
    const type = at > 0 ? walker.readType(head.slice(0, owner ? at - 2 : at)) : undefined;
    // `this.total` gives the field its value, and the name stays the field's.
    if (owner) walker.useMember(walker.receiver, name);
    else walker.declareVariable(name, { type: head[at + 1] ? null : type });
  }
}
