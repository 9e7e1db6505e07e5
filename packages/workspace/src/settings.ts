import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { describeIssues, GromitError, messageOf } from "@gromit/errors";
import { decodeText } from "@gromit/text";
import { parse, TomlError } from "smol-toml";
import * as z from "zod";
import type { Settings, WorkspaceRoot } from "./contract.js";

const budget = z.int().min(0).optional();

// Unknown tables pass: they may belong to a newer Gromit that shares the file.
export const settingsSchema: z.ZodType<Settings> = z.object({
  budget: z.strictObject({ project: budget, spec: budget, task: budget }).default({}),
});

/** With no settings file, gives the defaults. */
export async function loadSettings({ settingsFile }: WorkspaceRoot): Promise<Settings> {
  const invalid = (problem: string, cause?: unknown) =>
    new GromitError("SETTINGS_INVALID", `${settingsFile}: ${problem}`, {
      remedy: "Correct the file, or remove it to use the defaults.",
      cause,
    });

  let table: unknown = {};
  try {
    const decoded = decodeText(await readFile(settingsFile));
    if (!decoded) throw new Error("it is not text");
    table = parse(decoded.text);
  } catch (error) {
    if (error instanceof TomlError)
      throw invalid(`line ${error.line}: ${error.message.split("\n")[0]}`, error);
    // Behind a folder that we may not enter, there is no file to speak of.
    if (existsSync(settingsFile)) throw invalid(messageOf(error), error);
  }
  const parsed = settingsSchema.safeParse(table);
  if (!parsed.success) throw invalid(describeIssues(parsed.error.issues));
  return parsed.data;
}
