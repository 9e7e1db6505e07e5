import type { Answer, Question } from "@gromit/agent";
import { askPermission, tell } from "@gromit/terminal";

/** All of what is asked about, since a cut could hide the part that matters. */
export function describeRequest({ diff, command, reads, writes, input, isOpaque }: Question): string {
  const plain = diff ?? (isOpaque ? undefined : (command ?? reads)) ?? JSON.stringify(input, null, 2);
  return writes !== undefined && !diff ? `${writes}\n${plain}` : plain;
}

/** For a single prompt that is run from a terminal. */
export async function askOnce(question: Question): Promise<Answer> {
  tell(describeRequest(question).replaceAll("\r\n", "\n"));
  const consent = await askPermission(`Allow this ${question.tool}?`);
  if (typeof consent === "object") return consent;
  return consent ? "yes" : "no";
}
