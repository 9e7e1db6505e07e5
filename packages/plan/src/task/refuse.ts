import { describeIssues, type ErrorCode, GromitError } from "@gromit/errors/internal";
import type * as z from "zod";

export function refuse(code: ErrorCode, message: string, remedy: string): GromitError {
  return new GromitError(code, message, { remedy });
}

/** A step's arguments may come from plain JavaScript, a client or a model. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw refuse("INVALID_ARGUMENT", `Invalid ${what}: ${describeIssues(parsed.error.issues)}`, "Correct it.");
}
