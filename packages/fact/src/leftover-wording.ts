import { abbreviate, inlineCode } from "@gromit/text/internal";
import type { Leftover } from "./contract.js";

const MAX_LINE_LENGTH = 120;

export const LEFTOVER_VERBS: Readonly<Record<Leftover["certainty"], string>> = {
  resolved: "still uses",
  possible: "may still use",
  mention: "still mentions",
};

/** As an item of a list, for an agent that is about to stop. */
export function describeLeftover(
  leftover: Pick<Leftover, "path" | "line" | "name" | "certainty" | "text">,
): string {
  const { path, line, name, certainty, text } = leftover;
  const place = inlineCode(`${path}:${line}`);
  return `- ${place} ${LEFTOVER_VERBS[certainty]} ${inlineCode(name)}: ${inlineCode(abbreviate(text, MAX_LINE_LENGTH))}`;
}
