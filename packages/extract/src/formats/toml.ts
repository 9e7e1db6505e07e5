import { lineOfTomlKey } from "@gromit/text/internal";
import { parse, TomlError } from "smol-toml";
import { Malformed, type Parse } from "./parsed.js";

export const parseToml: Parse = async (text) => {
  try {
    return { value: parse(text), lineOf: (...keys) => lineOfTomlKey(text, keys) ?? 1 };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new Malformed(
      error.line,
      error.message.split("\n")[0]?.replace("Invalid TOML document: ", "") ?? "",
    );
  }
};
