import { parse, TomlError } from "smol-toml";
import { Malformed, type Parse } from "./parsed.js";

export const parseToml: Parse = async (text) => {
  try {
    return { value: parse(text), lineOf: (...keys) => findLine(text, keys.join(".")) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new Malformed(
      error.line,
      error.message.split("\n")[0]?.replace("Invalid TOML document: ", "") ?? "",
    );
  }
};

/** The parser keeps no positions, so this finds the header or the assignment that comes nearest to a key. */
function findLine(text: string, wanted: string): number {
  let table = "";
  let nearest = 1;
  for (const [index, line] of text.split("\n").entries()) {
    const [, header, assigned] = /^\s*(?:\[+([\w"'. -]+)\]+\s*(?:#|$)|([\w"'. -]+)=)/.exec(line) ?? [];
    if (header === undefined && assigned === undefined) continue;
    table = header ?? table;
    const key = [table, assigned].filter(Boolean).join(".").replace(/["' ]/g, "");
    if (`${key}.`.startsWith(`${wanted}.`)) return index + 1;
    if (wanted.startsWith(`${key}.`)) nearest = index + 1;
  }
  return nearest;
}
