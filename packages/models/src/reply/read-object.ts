import { describeIssues } from "@gromit/errors/internal";
import { parseLooseJson } from "@gromit/text/internal";
import type { ZodType } from "zod";
import type { Reply } from "../contract.js";
import { ModelError } from "../failures/model-error.js";

/** Always checked, since a server may ignore the schema and say nothing. */
export function readObject<T>({ text, finish, usage }: Reply, schema: ZodType<T>, { id }: { id: string }) {
  const refuse = (problem: string) =>
    new ModelError("MODEL_OUTPUT_INVALID", `The reply of ${id} ${problem}.`, { usage });
  if (finish === "length") throw refuse("reached its limit of tokens");
  const json = parseLooseJson(text);
  if (json === undefined) throw refuse("is not JSON");
  const parsed = schema.safeParse(json);
  if (!parsed.success) throw refuse(`has the wrong shape: ${describeIssues(parsed.error.issues)}`);
  return { value: parsed.data, usage };
}
