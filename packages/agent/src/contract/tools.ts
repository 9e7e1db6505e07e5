import type { Image, JsonSchema } from "@gromit/models/contract";
import type { ZodType } from "zod";
import type { Access, EditedText } from "./permissions.js";

export interface ToolOutput {
  readonly text: string;
  readonly failed?: boolean;
  /** Of a shell command. Null if a signal ended it. */
  readonly exitCode?: number | null;
  /** It was redacted by its file's syntax. A second pass, which doesn't know that, could hide ordinary text. */
  readonly isRedacted?: boolean;
  readonly images?: readonly Image[];
  /** Files whose rules should follow the text, if the model doesn't have them. */
  readonly rulesFor?: readonly string[];
}

/** A call that has been worked out, and has changed nothing yet. */
export interface Prepared {
  readonly diff?: string;
  readonly edited?: EditedText;
  /** `onOutput` takes what it prints while it runs, for the user to watch. */
  run(signal?: AbortSignal, onOutput?: (text: string) => void): Promise<ToolOutput>;
  /** Given the result of a call that succeeded as the model gets it, which may be redacted or cut. */
  onDelivered?(text: string): void | Promise<void>;
}

export interface Tool<Input = unknown> {
  readonly name: string;
  readonly description: string;
  readonly input: ZodType<Input> | JsonSchema;
  /** Such calls may run side by side. */
  readonly isReadOnly?: boolean;
  access(input: Input): Omit<Access, "tool">;
  /** Called only once no rule denies the access. It throws a `GromitError` for the model to read. */
  prepare(input: Input): Prepared | Promise<Prepared>;
}
