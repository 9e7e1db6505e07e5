import { describeIssues, GromitError } from "@gromit/errors/internal";
import * as z from "zod";
import type { Extractor } from "../contract.js";

const extractorSchema = z.object({
  name: z
    .string()
    .regex(/^[\w@][\w@./-]{0,79}$/, "expected up to 80 letters, digits, dots, dashes and slashes"),
  version: z.string().min(1).max(80),
  inputs: z.array(z.string().min(1).max(500)).min(1).max(200),
  extract: z.custom((value) => typeof value === "function", "expected a function"),
});

/** Checks an extractor's shape and gives it back, so that a mistake shows where it was made. */
export function defineExtractor(extractor: Extractor): Extractor {
  const parsed = extractorSchema.safeParse(extractor);
  if (parsed.success) return extractor;
  throw new GromitError(
    "INVALID_ARGUMENT",
    `This is not an extractor: ${describeIssues(parsed.error.issues)}`,
    {
      remedy: "Give { name, version, inputs, extract }, and make it the module's default export.",
    },
  );
}
