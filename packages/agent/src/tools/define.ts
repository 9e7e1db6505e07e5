import { GromitError } from "@gromit/errors";
import type * as z from "zod";
import type { Tool } from "../contract.js";

/** Ties a tool's functions to the type of its schema. The loop checks each input against that first. */
export function defineTool<Input>(
  tool: Omit<Tool<NoInfer<Input>>, "input"> & { readonly input: z.ZodType<Input> },
): Tool {
  return tool as Tool;
}

export const refuse = (message: string, remedy = "") => new GromitError("TOOL_REFUSED", message, { remedy });

/** For a tool that has nothing to work out beforehand. */
export const running =
  <Input>(run: (input: Input, signal?: AbortSignal) => Promise<string>) =>
  (input: Input) => ({ run: async (signal?: AbortSignal) => ({ text: await run(input, signal) }) });
