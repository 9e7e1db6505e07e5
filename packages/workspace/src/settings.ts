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
  rules: z.strictObject({ global: z.boolean().default(true) }).default({ global: true }),
  extractors: z
    .array(
      z.strictObject({
        name: z.string().min(1),
        path: z.string().min(1),
        hash: z.string().optional(),
        timeout_seconds: z.number().positive().max(3600).optional(),
      }),
    )
    .default([]),
});

/** With no settings file, gives the defaults. */
export async function loadSettings({ settingsFile }: WorkspaceRoot): Promise<Settings> {
  const parsed = settingsSchema.safeParse((await readSettingsFile(settingsFile)).table);
  if (!parsed.success) throw invalidSettings(settingsFile, describeIssues(parsed.error.issues));
  return parsed.data;
}

export async function readSettingsFile(file: string) {
  // Behind a folder that we may not enter, there is no file to speak of either.
  if (!existsSync(file)) return { text: "", table: {}, isLossy: false, usesCrlf: false };
  try {
    const bytes = await readFile(file);
    const decoded = decodeText(bytes);
    if (!decoded) throw new Error("it is not text");
    return {
      text: decoded.text,
      table: parse(decoded.text),
      isLossy: decoded.lossy,
      usesCrlf: bytes.includes("\r"),
    };
  } catch (error) {
    const problem =
      error instanceof TomlError ? `line ${error.line}: ${error.message.split("\n")[0]}` : messageOf(error);
    throw invalidSettings(file, problem, error);
  }
}

export function invalidSettings(file: string, problem: string, cause?: unknown): GromitError {
  return new GromitError("SETTINGS_INVALID", `${file}: ${problem}`, {
    remedy: "Correct the file, or remove it to use the defaults.",
    cause,
  });
}
