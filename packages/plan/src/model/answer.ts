// Reads what a model replied.

import { describeIssues, isGromitError } from "@gromit/errors/internal";
import { parseLooseJson } from "@gromit/text/internal";
import * as z from "zod";
import type { Operation } from "../contract.js";
import { LIMITS } from "../task/limits.js";
import { refuse } from "../task/refuse.js";
import { OPERATIONS } from "./operations.js";

export type Answer<Name extends Operation> = z.infer<(typeof OPERATIONS)[Name]["schema"]>;

const WITH_LOOKUPS = z.object({ lookups: z.array(z.string()) });

const parseValue = (value: unknown) => (typeof value === "string" ? (parseLooseJson(value) ?? value) : value);

export function readAnswer<Name extends Operation>(operation: Name, value: unknown): Answer<Name> {
  const { schema } = OPERATIONS[operation];
  const [key = ""] = Object.keys(schema.shape);
  const json = parseValue(value);
  // The answer's one part may come bare, or as one item in place of a list.
  const whole = schema.safeParse(json);
  const found = [whole, schema.safeParse({ [key]: json }), schema.safeParse({ [key]: [json] })].find(
    (each) => each.success,
  );
  if (found) return found.data as Answer<Name>;
  throw refuse(
    "INVALID_ARGUMENT",
    describeIssues(whole.error?.issues ?? []),
    "Answer in the form asked for.",
  );
}

/** From the key `lookups`, or from the lines of a text that start with "Lookup:", unless it holds a diff. */
export function readLookups(value: unknown): string[] {
  const json = parseValue(value);
  const isPlainText = typeof json === "string" && !/^@@/m.test(json);
  const given = isPlainText
    ? (json.match(/(?<=^Lookup:).+/gm) ?? [])
    : (WITH_LOOKUPS.safeParse(json).data?.lookups ?? []);
  return [...new Set(given.map((each) => each.trim()).filter(Boolean))].slice(0, LIMITS.lookups);
}

/** A step that refuses the shape of a model's answer has met the model's fault, not the caller's. */
export function blame(operation: Operation, error: unknown): unknown {
  if (!isGromitError(error, "INVALID_ARGUMENT", "PLAN_NODE_INVALID", "PLAN_CANDIDATE_INVALID")) return error;
  return refuse(
    "MODEL_OUTPUT_INVALID",
    `The model's answer to ${operation} is unusable: ${error.message}`,
    "Try again, or use another model. This step changed nothing.",
  );
}
