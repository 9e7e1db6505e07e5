import { existsSync, readFileSync } from "node:fs";
import { GromitError, getErrorMessage } from "@gromit/errors/internal";
import { BINARY, decodeText } from "@gromit/text/internal";
import { parse, TomlError } from "smol-toml";

export function readSettingsFile(file: string) {
  // Behind a folder that we may not enter, there is no file to speak of either.
  if (!existsSync(file)) return { bytes: Buffer.alloc(0), text: "", table: {}, isLossy: false };
  try {
    const bytes = readFileSync(file);
    const decoded = decodeText(bytes);
    if (!decoded) throw new Error(`it is ${BINARY}`);
    return { bytes, text: decoded.text, table: parse(decoded.text), isLossy: decoded.lossy };
  } catch (error) {
    const problem =
      error instanceof TomlError
        ? `line ${error.line}: ${error.message.split("\n")[0]}`
        : getErrorMessage(error);
    // The parser's error quotes the lines around the mistake, which may hold a key.
    throw invalidSettings(file, problem, error instanceof TomlError ? undefined : error);
  }
}

export function invalidSettings(file: string, problem: string, cause?: unknown): GromitError {
  return new GromitError("SETTINGS_INVALID", `${file}: ${problem}`, {
    remedy: "Correct the file, or remove it to use the defaults.",
    cause,
  });
}
