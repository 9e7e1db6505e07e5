import { lineAt } from "@gromit/text";
import {
  findNodeAtLocation,
  getNodeValue,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { Malformed, type Parse, tableAt } from "./parsed.js";

/** Allows comments and trailing commas, as bun and tsc do. */
export const parseJson: Parse = async (text) => {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (first || !tree) {
    const problem = printParseErrorCode(first?.error ?? 4).replace(/\B[A-Z]/g, " $&");
    throw new Malformed(lineAt(text, first?.offset ?? 0), problem.toLowerCase());
  }
  return {
    value: tableAt(getNodeValue(tree)),
    lineOf: (...keys) => lineAt(text, findNodeAtLocation(tree, [...keys])?.offset ?? 0),
  };
};
